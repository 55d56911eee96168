//! # [Plutonian Pebbles](https://adventofcode.com/2024/day/11)
//!
//! Each blink changes every stone. A 0 becomes a 1, a number with an even count of digits splits
//! into its two halves, and any other is multiplied by 2024. We count the stones after 25 blinks,
//! and then after 75.
//!
//! By then there are hundreds of trillions, so no list can hold them. But a stone never looks at
//! its neighbours, so their order does not matter, and equal stones do equal things. So we keep
//! only how many stones have each number:
//!
//! ```text
//! blinks   the stones        as counts
//! 0        2020 20           2020: 1, 20: 1
//! 1        20 20 2 0         20: 2, 2: 1, 0: 1
//! 2        2 0 2 0 4048 1    2: 2, 0: 2, 4048: 1, 1: 1
//! ```
//!
//! Splitting keeps the numbers small, so only some 4,000 different ones ever turn up. A collection
//! of counts like this is called a multiset.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 11,
    title: "Plutonian Pebbles",
    samples: "../samples/day11.toml",
    params: {
        /// The blinks of part 1.
        blinks: u8 = 25,
        /// The blinks of part 2.
        more_blinks: u8 = 75,
    },
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
    test_cost: 4,
}

/// A stone grows by at most seven digits before it splits, so it stays within 64 bits.
const LARGEST_STONE: u64 = 999_999_999_999;
const MOST_STONES: usize = 10_000;
/// Each blink makes about half as many stones again, so this keeps the count within 128 bits.
const MOST_BLINKS: u8 = 150;

/// How many stones have each number.
type Counts = FastMap<u64, u128>;

fn parse(text: &str, params: &Params) -> Result<Vec<u64>> {
    ensure!(
        params.blinks.max(params.more_blinks) <= MOST_BLINKS,
        "the limit is {MOST_BLINKS} blinks"
    );
    let stones =
        parse::line(text, |line| line.rest_of_line(|line| line.integer_in(0..=LARGEST_STONE)))?;
    parse::at_most(MOST_STONES, "stones", stones.len(), text)?;
    Ok(stones)
}

fn part1(stones: &[u64], params: &Params) -> u128 {
    after_blinking(stones, params.blinks).values().sum()
}

fn part2(stones: &[u64], params: &Params) -> u128 {
    after_blinking(stones, params.more_blinks).values().sum()
}

fn after_blinking(stones: &[u64], blinks: u8) -> Counts {
    let mut counts = Counts::default();
    for &stone in stones {
        *counts.entry(stone).or_default() += 1;
    }

    for blink in 1..=blinks {
        // The new counts go into a new map, so that no stone changes twice in one blink.
        let mut next = Counts::default();
        for (stone, count) in counts {
            for new_stone in changed(stone) {
                *next.entry(new_stone).or_default() += count;
            }
        }
        counts = next;
        debugln!(
            "after {blink} blinks, {} stones have {} different numbers",
            counts.values().sum::<u128>(),
            counts.len()
        );
    }
    counts
}

/// What one blink makes of one stone.
fn changed(stone: u64) -> Vec<u64> {
    if stone == 0 {
        return vec![1];
    }

    let digits = stone.ilog10() + 1;
    if digits.is_multiple_of(2) {
        let half = 10_u64.pow(digits / 2);
        vec![stone / half, stone % half]
    } else {
        vec![stone * 2024]
    }
}
