//! # No Time for a Taxicab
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
//! A set of all the visited blocks would do for short moves. To allow any length, we keep each
//! move as a stretch: a range of columns and a range of rows, one of which is a single block wide.
//! Two stretches share blocks where both their columns and their rows overlap.

mod generate;

use std::ops::Range;

use aoc_core::prelude::*;
use aoc_core::ranges;

day! {
    day: 1,
    title: "No Time for a Taxicab",
    samples: "../samples/day01.toml",
    generator: generate::input,
}

/// Part 2 compares every move with all the earlier ones.
const MOST_MOVES: usize = 10_000;

struct Move {
    heading: Direction,
    blocks: i64,
}

struct Stretch {
    columns: Range<i64>,
    rows: Range<i64>,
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
    }
    at.manhattan(Point::ORIGIN)
}

fn part2(moves: &[Move]) -> Result<i64> {
    let mut at = Point::ORIGIN;
    let mut visited = vec![Stretch::between(at, at)];

    for step in moves.iter().filter(|step| step.blocks > 0) {
        // The block that we stand on belongs to the move before.
        let end = at + step.heading * step.blocks;
        let stretch = Stretch::between(at + step.heading, end);

        // One move may cross several old ones, and it meets the nearest first.
        let crossings = visited.iter().filter_map(|old| stretch.nearest_shared_block(old, at));
        if let Some(twice) = crossings.min_by_key(|block| block.manhattan(at)) {
            return Ok(twice.manhattan(Point::ORIGIN));
        }

        visited.push(stretch);
        at = end;
    }
    bail!("no block is visited twice")
}

impl Stretch {
    /// The blocks from `first` to `last`, with both of those.
    fn between(first: Point, last: Point) -> Self {
        let columns = first.x.min(last.x)..first.x.max(last.x) + 1;
        let rows = first.y.min(last.y)..first.y.max(last.y) + 1;
        Self { columns, rows }
    }

    /// Of the blocks that are in both stretches, the one that is nearest to `at`.
    fn nearest_shared_block(&self, other: &Self, at: Point) -> Option<Point> {
        let columns = ranges::intersect(&self.columns, &other.columns)?;
        let rows = ranges::intersect(&self.rows, &other.rows)?;

        let x = at.x.clamp(columns.start, columns.end - 1);
        let y = at.y.clamp(rows.start, rows.end - 1);
        Some(Point::new(x, y))
    }
}

#[cfg(test)]
mod tests;
