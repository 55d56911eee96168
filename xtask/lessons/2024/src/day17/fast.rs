//! The lesson's time goes on running the whole program for every candidate.
//!
//! A candidate's higher digits have passed already, so only its first round is in doubt. Here just
//! that round is run.

use super::{Computer, OUT, Registers, shape};

/// A program with more is left to the lesson.
const MOST_CANDIDATES: usize = 1000;

pub fn parse(text: &str) -> Option<Computer> {
    super::parse(text).ok()
}

pub fn part1(computer: &Computer) -> Option<Vec<u8>> {
    super::part1(computer).ok()
}

pub fn part2(Computer { program, .. }: &Computer) -> Option<u64> {
    shape::must_be_the_usual_loop(program).ok()?;

    let mut candidates = vec![0];
    for &wanted in program.iter().rev() {
        let mut longer = Vec::with_capacity(8);
        for high_digits in candidates {
            // With an A of 0, the loop would have ended a round sooner.
            for a in (8 * high_digits).max(1)..8 * high_digits + 8 {
                if first_output(program, a)? == wanted {
                    longer.push(a);
                }
            }
        }
        candidates = Some(longer).filter(|longer| longer.len() <= MOST_CANDIDATES)?;
    }
    candidates.first().copied()
}

fn first_output(program: &[u8], a: u64) -> Option<u8> {
    let mut registers = Registers { a, b: 0, c: 0 };
    let mut output = None;
    for &[opcode, operand] in program.as_chunks().0 {
        let result = registers.carry_out(opcode, operand).ok()?;
        if opcode == OUT {
            output = result;
        }
    }
    output
}
