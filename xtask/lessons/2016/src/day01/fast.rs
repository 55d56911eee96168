//! The lesson's time and memory grow with the blocks that are walked. Here they grow with the moves.
//!
//! Each move is kept as a stretch: a range of columns and a range of rows, one of which is a single
//! block wide. Two stretches share blocks where both their columns and their rows overlap.

use std::ops::Range;

use aoc_core::prelude::*;
use aoc_core::ranges;

use super::Move;

struct Stretch {
    columns: Range<i64>,
    rows: Range<i64>,
}

pub fn parse(text: &str) -> Option<Vec<Move>> {
    super::parse(text).ok()
}

pub fn part1(moves: &[Move]) -> Option<i64> {
    let end = moves.iter().fold(Point::ORIGIN, |at, step| at + step.heading * step.blocks);
    Some(end.manhattan(Point::ORIGIN))
}

pub fn part2(moves: &[Move]) -> Option<i64> {
    let mut at = Point::ORIGIN;
    let mut visited = vec![Stretch::between(at, at)];

    for step in moves.iter().filter(|step| step.blocks > 0) {
        // The block that we stand on belongs to the move before.
        let end = at + step.heading * step.blocks;
        let stretch = Stretch::between(at + step.heading, end);

        // One move may cross several old ones, and it meets the nearest first.
        let crossings = visited.iter().filter_map(|old| stretch.nearest_shared_block(old, at));
        if let Some(twice) = crossings.min_by_key(|block| block.manhattan(at)) {
            return Some(twice.manhattan(Point::ORIGIN));
        }

        visited.push(stretch);
        at = end;
    }
    None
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
