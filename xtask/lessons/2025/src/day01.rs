//! # [Secret Entrance](https://adventofcode.com/2025/day/1)
//!
//! A dial has the numbers 0 to 99, and starts at 50. Each line turns it left or right by some
//! clicks. Part 1 counts the turns that end on 0. Part 2 counts every click that lands on 0, also
//! in the middle of a turn.
//!
//! Going round a dial is modular arithmetic. A real turn can be several laps long, and in many
//! languages the remainder of a negative number is negative, so we use `rem_euclid`.
//!
//! Part 2 is full of off-by-one traps: a turn that starts on 0 does not count it, and one that ends
//! there does. We avoid them by asking how many clicks it takes to land on 0 for the first time.
//! Every 100 clicks after that land there again:
//!
//! ```text
//! at 50, L250     the first 0 is 50 clicks away, and the 200 that are left make two more
//! at  0, L7       the first 0 is 100 clicks away, so there is none
//! ```

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 1,
    title: "Secret Entrance",
    samples: "../samples/day01.toml",
    fast: fast,
    generator: generate::input,
    cuts: aoc_core::generate::any_lines,
    mistakes: mistakes::ALL,
}

const NUMBERS: i64 = 100;
const START: i64 = 50;

/// Each turn is its clicks, which are negative to the left.
fn parse(text: &str) -> Result<Vec<i64>> {
    parse::lines(text, |line| {
        let sign = line.choice([("L", -1), ("R", 1)])?;
        let clicks: u32 = line.integer()?;
        Ok(sign * i64::from(clicks))
    })
}

fn part1(turns: &[i64]) -> usize {
    let mut at = START;
    let mut zeros = 0;
    for turn in turns {
        at = (at + turn).rem_euclid(NUMBERS);
        debugln!("turning by {turn} ends on {at}");
        if at == 0 {
            zeros += 1;
        }
    }
    zeros
}

fn part2(turns: &[i64]) -> i64 {
    let mut at = START;
    let mut zeros = 0;
    for &turn in turns {
        debugln!("from {at}, a turn by {turn} adds {} to the count", landings(at, turn));
        zeros += landings(at, turn);
        at = (at + turn).rem_euclid(NUMBERS);
    }
    zeros
}

/// How many clicks of a turn land on 0.
fn landings(from: i64, turn: i64) -> i64 {
    let to_the_first = if from == 0 {
        NUMBERS
    } else if turn < 0 {
        from
    } else {
        NUMBERS - from
    };

    let left_over = turn.abs() - to_the_first;
    if left_over < 0 { 0 } else { 1 + left_over / NUMBERS }
}
