//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1("adds the extra step of a rotation by letter only above position 4", |text| {
        scramble(text, |operation, password| {
            by_letter(operation, password, |at| at + 1 + usize::from(at > 4))
        })
    }),
    Mistake::part1(
        "does not rotate at all when the steps are more than the password is long",
        |text| {
            scramble(text, |operation, password| {
                by_letter(operation, password, |at| (at + 1 + usize::from(at >= 4)).min(8))
            })
        },
    ),
    Mistake::part1("leaves the last position out of a reversal", |text| {
        scramble(text, |operation, _| match operation {
            Operation::Reverse(first, last) => Operation::Reverse(first, last - 1),
            other => other,
        })
    }),
    Mistake::part1("swaps the two positions of a move", |text| {
        scramble(text, |operation, _| match operation {
            Operation::Move(from, to) => Operation::SwapPositions(from, to),
            other => other,
        })
    }),
    Mistake::part1("rotates left where it should rotate right, and right where left", |text| {
        DAY.answer(Part::One, &swap_rotations(text))
    }),
    Mistake::part2("undoes a move by making it again", |text| {
        unscramble(text, |operation, _| {
            matches!(operation, Operation::Move(..)).then_some(operation)
        })
    }),
    Mistake::part2("undoes a rotation by letter with a left rotation by the same rule", |text| {
        unscramble(text, |operation, password| {
            let Operation::RotateByLetter(letter) = operation else { return None };
            let at = position_of(letter, password);
            Some(Operation::RotateLeft(at + 1 + usize::from(at >= 4)))
        })
    }),
    Mistake::part2("undoes a rotation by making it again", |text| {
        DAY.answer(Part::Two, &swap_rotations(text))
    }),
    Mistake::part2("undoes the operations from the first to the last", |text| {
        DAY.answer(Part::Two, &text.lines().rev().collect::<Vec<_>>().join("\n"))
    }),
    Mistake::part2("scrambles the scrambled password once more", |text| {
        DAY.answer_with(Part::One, text, &["--password=fbgdceah"])
    }),
];

fn scramble(text: &str, instead: fn(Operation, &Password) -> Operation) -> Result<String> {
    let mut password = b"abcdefgh".to_vec();
    for step in parse(text)? {
        instead(step.operation, &password).apply(&mut password);
    }
    Ok(String::from_utf8(password)?)
}

/// `wrong_undo` is `None` for an operation that is undone rightly.
fn unscramble(
    text: &str,
    wrong_undo: fn(Operation, &Password) -> Option<Operation>,
) -> Result<String> {
    let mut password = b"fbgdceah".to_vec();
    for step in parse(text)?.iter().rev() {
        match wrong_undo(step.operation, &password) {
            Some(operation) => operation.apply(&mut password),
            None => step.operation.undo(&mut password),
        }
    }
    Ok(String::from_utf8(password)?)
}

fn by_letter(operation: Operation, password: &Password, steps: fn(usize) -> usize) -> Operation {
    match operation {
        Operation::RotateByLetter(letter) => {
            Operation::RotateRight(steps(position_of(letter, password)))
        }
        other => other,
    }
}

fn swap_rotations(text: &str) -> String {
    text.replace("left", "LEFT").replace("right", "left").replace("LEFT", "right")
}
