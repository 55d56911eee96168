//! Checks that a program is the loop which part 2's search needs.

use aoc_core::prelude::*;

use super::{ADV, BDV, BST, BXC, BXL, CDV, JNZ, OUT};

/// Each number takes three bits of A.
const MOST_NUMBERS: usize = 20;
const MOST_CANDIDATES: usize = 10_000;

pub fn if_few_enough(candidates: Vec<u64>) -> Result<Vec<u64>> {
    ensure!(
        candidates.len() <= MOST_CANDIDATES,
        "more than the limit of {MOST_CANDIDATES} starts fit"
    );
    Ok(candidates)
}

pub fn must_be_the_usual_loop(program: &[u8]) -> Result<()> {
    ensure!(program.len() <= MOST_NUMBERS, "part 2's limit is a program of {MOST_NUMBERS} numbers");

    let instructions = program.as_chunks::<2>().0;
    let with =
        |opcode| Vec::from_iter(instructions.iter().filter(|it| it[0] == opcode).map(|it| it[1]));
    ensure!(
        with(JNZ) == [0] && program.ends_with(&[JNZ, 0]),
        "part 2 needs a program whose only jump is from its end to its start"
    );
    ensure!(
        with(ADV) == [3] && with(OUT).len() == 1,
        "part 2 needs a loop that divides A by 8 once, and outputs once"
    );

    // Otherwise a round would depend on the rounds before it.
    let mut has_set_b = false;
    let mut has_set_c = false;
    for &[opcode, operand] in instructions {
        let is_combo = matches!(opcode, BST | OUT | BDV | CDV);
        let reads_b = matches!(opcode, BXL | BXC) || (is_combo && operand == 5);
        let reads_c = opcode == BXC || (is_combo && operand == 6);
        ensure!(
            (has_set_b || !reads_b) && (has_set_c || !reads_c),
            "part 2 needs a loop that sets B and C before it reads them"
        );

        has_set_b |= matches!(opcode, BST | BDV);
        has_set_c |= opcode == CDV;
    }
    Ok(())
}
