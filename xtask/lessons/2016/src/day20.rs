//! # [Firewall Rules](https://adventofcode.com/2016/day/20)
//!
//! Each line blocks a range of addresses, with both its ends. Part 1 wants the lowest address that
//! is allowed, and part 2 how many are.
//!
//! There are four billion addresses but only a thousand ranges, so we work with whole ranges. They
//! overlap, so adding up their lengths would count some addresses twice.
//!
//! Instead, sort them by their starts, and sweep upwards. All that we need to remember is the
//! lowest address that no range so far blocks. If the next range starts above that, nothing later
//! can block the addresses in between, so they are a gap:
//!
//! ```text
//! address   0 1 2 3 4 5 6 7 8 9    the lowest that may be free
//! 0-2       # # #                  3
//! 4-8               # # # # #      9, and 3 is a gap
//! 5-6                 # #          still 9: a range inside another must not pull it back
//! ```
//!
//! What is left above the last range, here 9, is a gap too. This is known as merging intervals, and
//! next time `ranges::merge` does it for you.

mod fast;
mod generate;
mod mistakes;

use std::ops::Range;

use aoc_core::prelude::*;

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
    cuts: generate::keeps_promises,
    mistakes: mistakes::ALL,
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
    let gaps = gaps(blocked, params);
    let lowest = gaps.first().context("every address is blocked")?;
    Ok(lowest.start)
}

fn part2(blocked: &[Range<u64>], params: &Params) -> u64 {
    gaps(blocked, params).iter().map(|gap| gap.end - gap.start).sum()
}

/// The ranges of allowed addresses, from the lowest up.
fn gaps(blocked: &[Range<u64>], params: &Params) -> Vec<Range<u64>> {
    let mut sorted = blocked.to_vec();
    sorted.sort_by_key(|range| range.start);

    let mut gaps = Vec::new();
    let mut lowest_free = 0;
    for range in sorted {
        if range.start > lowest_free {
            debugln!("{lowest_free}-{} is allowed", range.start - 1);
            gaps.push(lowest_free..range.start);
        }
        lowest_free = lowest_free.max(range.end);
        debugln!(
            "after {}-{}, the lowest that may be free is {lowest_free}",
            range.start,
            range.end - 1
        );
    }

    let end = u64::from(params.highest) + 1;
    if lowest_free < end {
        gaps.push(lowest_free..end);
    }
    gaps
}
