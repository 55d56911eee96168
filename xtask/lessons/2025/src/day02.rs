//! # [Gift Shop](https://adventofcode.com/2025/day/2)
//!
//! We get ranges of IDs, and add up the invalid ones in them. In part 1, an ID is invalid if it is
//! some digits written twice, like 6464. In part 2, they may be written twice or more, like 646464.
//!
//! Testing every ID of the ranges works, but it is quicker to build the invalid ones. Writing a
//! block of digits several times is just a multiplication:
//!
//! ```text
//! 64 twice           64 × 101     = 6464
//! 64 three times     64 × 10101   = 646464
//! ```
//!
//! So for each length of block and number of times, dividing the ends of a range by that multiplier
//! tells which blocks land in it. Making the answers, where one could search for them, is often
//! called constructive enumeration.
//!
//! The trap in part 2 is that one ID can be built in several ways. 222222 is 2 six times, 22 three
//! times and 222 twice. So we collect the IDs in a set.

mod fast;
mod generate;
mod mistakes;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use aoc_core::prelude::*;

day! {
    day: 2,
    title: "Gift Shop",
    samples: "../samples/day02.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

/// Real IDs have up to 10. There are about a million invalid ones with up to 12.
const MOST_DIGITS: u32 = 12;

type Ids = RangeInclusive<u64>;

fn parse(text: &str) -> Result<Vec<Ids>> {
    let mut scanner = Scanner::new(text);
    let mut ranges = Vec::new();

    // The example is wrapped after its commas.
    while scanner.has_more() {
        let first = scanner.integer_in(1..=10_u64.pow(MOST_DIGITS) - 1)?;
        scanner.expect("-")?;
        let last = scanner.integer_in(first..=10_u64.pow(MOST_DIGITS) - 1)?;
        ranges.push(first..=last);

        let has_comma = scanner.eat(",");
        ensure!(has_comma || !scanner.has_more(), scanner.error("expected a comma"));
    }

    ranges.sort_by_key(|range| *range.start());
    let are_apart = ranges.windows(2).all(|pair| pair[0].end() < pair[1].start());
    ensure!(are_apart, ParseError::at(text, "two of these ranges overlap"));
    Ok(ranges)
}

fn part1(ranges: &[Ids]) -> u64 {
    ranges.iter().flat_map(|range| invalid_ids(range, 2)).sum()
}

fn part2(ranges: &[Ids]) -> u64 {
    ranges.iter().flat_map(|range| invalid_ids(range, MOST_DIGITS)).sum()
}

fn invalid_ids(range: &Ids, most_times: u32) -> BTreeSet<u64> {
    let mut ids = BTreeSet::new();
    for times in 2..=most_times {
        for digits in 1..=MOST_DIGITS / times {
            ids.extend(repeated_blocks(range, digits, times));
        }
    }
    debugln!("{range:?} has the invalid IDs {ids:?}");
    ids
}

/// The IDs in `range` that are a block of so many `digits`, written so many `times`.
fn repeated_blocks(range: &Ids, digits: u32, times: u32) -> impl Iterator<Item = u64> {
    let shift = 10_u64.pow(digits);
    let multiplier: u64 = (0..times).map(|copy| shift.pow(copy)).sum();

    // A block has no leading zero, so with two digits it is from 10 to 99.
    let lowest = (shift / 10).max(range.start().div_ceil(multiplier));
    let highest = (shift - 1).min(range.end() / multiplier);
    (lowest..=highest).map(move |block| block * multiplier)
}
