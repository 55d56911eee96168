//! # Two Steps Forward
//!
//! We walk from the top left of 4 × 4 rooms to the vault at the bottom right. Which doors are open
//! depends on the way that we came: we take the MD5 hash of a passcode followed by our moves so
//! far. Its first four hex digits stand for up, down, left and right, and `b` to `f` mean open.
//! Part 1 wants the shortest path to the vault, and part 2 the length of the longest.
//!
//! ```text
//! hijkl        ced9   up, down and left are open, but only down has a door
//! └ hijklD     f2bc   up, left and right are open, but left is a wall
//!   ├ hijklDU  528e   right: back in the first room, with other doors open
//!   └ hijklDR  5745   all closed, so this path ends
//! ```
//!
//! A search of a maze usually skips the rooms that it has seen. That would be wrong here, since a
//! room is different each time we come to it. No two paths ever meet, so they form a tree, and we
//! follow them all. That ends because most doors are closed: sooner or later each path is shut in,
//! or reaches the vault. Part 1 goes breadth first, so that the first path to arrive is the
//! shortest. Part 2 must see every path.
//!
//! That walk is in [`mod@reference`], so read `day17/reference.rs` next. This file only chooses
//! between it and the fast solver in `day17/lanes.rs`, which hashes many paths side by side.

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
    generator: lessons_2016::day17::generate::input,
    test_cost: 10,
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
