//! # Firewall Rules
//!
//! Each line blocks a range of addresses, with both its ends. Part 1 wants the lowest address that
//! is allowed, and part 2 how many are.
//!
//! There are four billion addresses but only a thousand ranges, so we work with whole ranges. They
//! overlap, which makes them hard to count, so we first merge them. `ranges::merge` sorts them by
//! their starts, and joins each to the one before if the two overlap or touch. What lies between
//! the merged ranges is allowed, and so is what lies after the last:
//!
//! ```text
//! address   0 1 2 3 4 5 6 7 8 9
//! 0-2       # # #
//! 4-7               # # # #
//! 5-8                 # # # #
//! merged    # # # . # # # # # .    3 and 9 are allowed
//! ```

mod fast;
mod generate;

use std::ops::Range;

use aoc_core::prelude::*;
use aoc_core::ranges;

day! {
    day: 20,
    title: "Firewall Rules",
    samples: "../samples/day20.toml",
    params: {
        /// The highest address.
        highest: u32 = 4_294_967_295,
    },
    fast: fast,
    generator: generate::input,
}

fn parse(text: &str, params: &Params) -> Result<Vec<Range<u64>>> {
    let highest = u64::from(params.highest);
    parse::lines(text, |line| {
        let first = line.integer_in(0..=highest)?;
        line.expect("-")?;
        let last = line.integer_in(first..=highest)?;

        // A `Range` leaves its end out. One past the highest address needs more than 32 bits.
        Ok(first..last + 1)
    })
}

fn part1(blocked: &[Range<u64>], params: &Params) -> Result<u64> {
    let merged = ranges::merge(blocked.to_vec());

    // Merged ranges do not touch, so the address after one is never blocked.
    let lowest = match merged.first() {
        Some(range) if range.start == 0 => range.end,
        _ => 0,
    };
    ensure!(lowest <= u64::from(params.highest), "every address is blocked");
    Ok(lowest)
}

fn part2(blocked: &[Range<u64>], params: &Params) -> u64 {
    let merged = ranges::merge(blocked.to_vec());
    let blocked_addresses: u64 = merged.iter().map(|range| range.end - range.start).sum();

    let all_addresses = u64::from(params.highest) + 1;
    all_addresses - blocked_addresses
}
