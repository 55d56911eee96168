//! Two Steps Forward.
//!
//! The doors depend on the whole path so far, so no two paths ever meet in the same state: the
//! search is a tree, and a visited set would be useless. Every node costs one MD5. [`mod@reference`]
//! walks the tree a path at a time. The default solver takes a level at a time, where all paths
//! have the same length and can be hashed side by side in vectors.

mod draw;
mod lanes;
mod model;
mod options;
pub mod reference;

use aoc_core::prelude::*;
use aoc_core::runner::Solver;
pub use model::{Floor, LimitReached, Passcode};
pub use options::Options;

day! {
    day: 17,
    title: "Two Steps Forward",
    samples: "../samples/day17.toml",
    options: Options,
    show: draw::draw,
}

const NO_ROUTE: &str = "no route: every path ends at closed doors before the vault";

/// Reads the passcode.
pub fn parse(text: &str) -> Result<Passcode> {
    Passcode::parse(text)
}

/// The shortest path to the vault, as letters.
pub fn part1(passcode: &Passcode, options: &Options) -> Result<String> {
    let path = shortest_path(passcode, options.floor, options.solver)?.context(NO_ROUTE)?;
    Ok(path.into_iter().map(Direction::letter).collect())
}

/// The length of the longest path to the vault.
pub fn part2(passcode: &Passcode, options: &Options) -> Result<usize> {
    longest_path(passcode, options.floor, options.solver)?.context(NO_ROUTE)
}

/// The shortest path, or `None` if none reaches the vault. Ties go by the order U, D, L, R.
pub fn shortest_path(
    passcode: &Passcode,
    floor: Floor,
    solver: Solver,
) -> Result<Option<Vec<Direction>>, LimitReached> {
    match solver {
        Solver::Reference => reference::shortest_path(passcode, floor),
        Solver::Vector(level) => lanes::shortest_path(level, passcode, floor),
    }
}

/// The length of the longest path, or `None` if none reaches the vault.
pub fn longest_path(
    passcode: &Passcode,
    floor: Floor,
    solver: Solver,
) -> Result<Option<usize>, LimitReached> {
    match solver {
        Solver::Reference => reference::longest_path(passcode, floor),
        Solver::Vector(level) => lanes::longest_path(level, passcode, floor),
    }
}

#[cfg(test)]
mod tests;
