//! Part 2 for a password that has not eight letters, such as the example's.
//!
//! Then no password or two may lead to what a rotation by letter gives, so we keep every candidate.

use aoc_core::prelude::*;

use super::{Operation, Password, Step};

const MOST_CANDIDATES: usize = 10_000;

pub fn unscramble(steps: &[Step], scrambled: Password) -> Result<String> {
    let mut candidates = vec![scrambled.clone()];
    for &Step { operation, line } in steps.iter().rev() {
        if let Operation::RotateByLetter(_) = operation {
            candidates = candidates
                .iter()
                .flat_map(|after| operation.rotations_that_lead_to(after))
                .collect();
        } else {
            candidates.iter_mut().for_each(|password| operation.undo(password));
        }
        parse::at_most(MOST_CANDIDATES, "passwords that fit", candidates.len(), line)?;
    }

    let count = candidates.len();
    ensure!(count == 1, "{count} passwords scramble to {}, and not one", scrambled.escape_ascii());
    Ok(String::from_utf8(candidates.remove(0))?)
}
