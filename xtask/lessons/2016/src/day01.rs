//! # [No Time for a Taxicab](https://adventofcode.com/2016/day/1)
//!
//! We start facing north, and each move turns left or right and then walks some blocks. Part 1
//! asks how far from the start we end, going only along the streets. Part 2 asks the same of the
//! first block that we visit twice.
//!
//! The trap in part 2 is that every block on the way counts, and not only the corners:
//!
//! ```text
//!   |
//! S-X-+    R4, R1, R2, R2
//!   +-+    No corner comes twice, but the last move passes X, 2 blocks from the start.
//! ```
//!
//! So we walk one block at a time, and keep a set of the blocks that we have visited. Asking a set
//! "have I seen this?" is the usual way to find the first repeat of anything.

mod fast;
mod generate;
mod mistakes;

use aoc_core::fast::TooMuchWork;
use aoc_core::prelude::*;

day! {
    day: 1,
    title: "No Time for a Taxicab",
    samples: "../samples/day01.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

const MOST_MOVES: usize = 10_000;
/// A real walk has about a thousand.
const MOST_BLOCKS: usize = 1_000_000;

struct Move {
    heading: Direction,
    blocks: i64,
}

fn parse(text: &str) -> Result<Vec<Move>> {
    let mut scanner = Scanner::new(text);
    let mut heading = Direction::Up;
    let mut moves = Vec::new();

    while scanner.has_more() {
        parse::at_most(MOST_MOVES, "moves", moves.len() + 1, scanner.rest())?;
        heading = scanner.choice([("L", heading.turn_left()), ("R", heading.turn_right())])?;
        let blocks = scanner.integer::<u32>()?.into();
        moves.push(Move { heading, blocks });

        let has_comma = scanner.eat(",");
        ensure!(has_comma || !scanner.has_more(), scanner.error("expected a comma"));
    }
    Ok(moves)
}

fn part1(moves: &[Move]) -> i64 {
    let mut at = Point::ORIGIN;
    for step in moves {
        at += step.heading * step.blocks;
        debugln!("{} blocks {:?} lead to {at}", step.blocks, step.heading);
    }
    at.manhattan(Point::ORIGIN)
}

fn part2(moves: &[Move]) -> Result<i64> {
    let mut visited = FastSet::from_iter([Point::ORIGIN]);
    let mut at = Point::ORIGIN;

    for heading in each_block(moves).take(MOST_BLOCKS) {
        at += heading;
        debugln!("one block {heading:?} leads to {at}");

        let is_new = visited.insert(at);
        if !is_new {
            return Ok(at.manhattan(Point::ORIGIN));
        }
    }
    bail!(TooMuchWork::new(format!("no block is visited twice, within the limit of {MOST_BLOCKS}")))
}

/// The heading of each single block of the walk.
fn each_block(moves: &[Move]) -> impl Iterator<Item = Direction> {
    moves.iter().flat_map(|step| std::iter::repeat_n(step.heading, step.blocks as usize))
}

#[cfg(test)]
mod tests;
