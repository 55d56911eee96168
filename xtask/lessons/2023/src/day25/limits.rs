//! Checks what the lesson assumes, and bounds its work.

use aoc_core::fast::TooMuchWork;
use aoc_core::prelude::*;

use super::Diagram;

/// Each try looks at every wire a few times. This bounds the tries multiplied by the wires.
const MOST_WORK: usize = 40_000_000;

/// How many components may be tried against the first.
pub fn tries(diagram: &Diagram) -> Result<usize> {
    let connected = distances([0], |&component| diagram[component].clone());
    ensure!(connected.len() == diagram.len(), "the components are not all connected");

    let wires: usize = diagram.iter().map(Vec::len).sum();
    Ok((MOST_WORK / wires.max(1)).min(diagram.len() - 1))
}

pub fn no_cut_after(tries: usize, diagram: &Diagram) -> Error {
    if tries < diagram.len() - 1 {
        TooMuchWork::new(format!("the limit is {tries} tries")).into()
    } else {
        Error::msg("no three wires divide the components")
    }
}
