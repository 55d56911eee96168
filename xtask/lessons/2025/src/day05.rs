//! # [Cafeteria](https://adventofcode.com/2025/day/5)
//!
//! We get ranges of fresh IDs, with both their ends, and then some IDs. Part 1 counts those that
//! are in any range. Part 2 counts all the IDs that the ranges cover.
//!
//! The ranges hold trillions, so we cannot list them. And they overlap, so adding up their lengths
//! counts some IDs twice. So we merge them first: sort them by their starts, and go through them,
//! joining each to the one before if the two overlap.
//!
//! ```text
//! 10-14    # # # # #
//! 12-18        # # # # # # #
//! 13-15          # # #            this one must not pull the end back
//! 18-20                    # # #  this one shares only the 18
//! merged   10-20, which is 11 IDs
//! ```
//!
//! This is known as merging intervals, and next time `ranges::merge` does it for you.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 5,
    title: "Cafeteria",
    samples: "../samples/day05.toml",
    fast: fast,
    generator: generate::input,
    cuts: aoc_core::generate::any_lines,
    mistakes: mistakes::ALL,
}

const LARGEST_ID: u64 = u64::MAX / 2;
/// Part 1 tries every ID on every range.
const MOST_LINES: usize = 50_000;

#[derive(Clone, Copy, Debug)]
struct Fresh {
    first: u64,
    last: u64,
}

struct Database {
    ranges: Vec<Fresh>,
    ids: Vec<u64>,
}

fn parse(text: &str) -> Result<Database> {
    parse::at_most(MOST_LINES, "lines", text.lines().count(), text)?;
    let mut scanner = Scanner::new(text);
    scanner.skip_blank_lines();

    let ranges = scanner.block(|line| {
        let first = line.integer_in(0..=LARGEST_ID)?;
        line.expect("-")?;
        let last = line.integer_in(first..=LARGEST_ID)?;
        Ok(Fresh { first, last })
    })?;
    ensure!(scanner.has_more(), scanner.error("expected a blank line, and then the IDs"));

    let ids = parse::lines(scanner.rest(), Scanner::integer)?;
    Ok(Database { ranges, ids })
}

fn part1(database: &Database) -> usize {
    let mut count = 0;
    for id in &database.ids {
        let is_fresh = database.ranges.iter().any(|range| (range.first..=range.last).contains(id));
        debugln!("{id} is {}", if is_fresh { "fresh" } else { "spoiled" });
        count += usize::from(is_fresh);
    }
    count
}

fn part2(database: &Database) -> u64 {
    merged(&database.ranges).iter().map(Fresh::count).sum()
}

fn merged(ranges: &[Fresh]) -> Vec<Fresh> {
    let mut sorted = ranges.to_vec();
    sorted.sort_by_key(|range| range.first);

    let mut merged: Vec<Fresh> = Vec::new();
    for range in sorted {
        match merged.last_mut() {
            Some(before) if range.first <= before.last => before.last = before.last.max(range.last),
            _ => merged.push(range),
        }
        debugln!(
            "with {}-{}, the last merged range is {:?}",
            range.first,
            range.last,
            merged[merged.len() - 1]
        );
    }
    merged
}

impl Fresh {
    fn count(&self) -> u64 {
        self.last - self.first + 1
    }
}
