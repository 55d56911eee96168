//! # [Timing is Everything](https://adventofcode.com/2016/day/15)
//!
//! A capsule falls past a stack of discs, one each second. Each disc turns by one position a
//! second, and lets the capsule through only at position 0. We want the first time at which to drop
//! it. Part 2 adds one more disc at the bottom.
//!
//! A capsule that is dropped at time `t` meets disc `n` at `t + n`. By then the disc has turned to
//! `position + t + n`, which must be a multiple of its size.
//!
//! Trying every time in turn works for a real input, but there is a better way. Once a time suits
//! the first disc, the next that does is one whole turn of that disc later. So from then on, skip
//! ahead by whole turns until the second disc fits too:
//!
//! ```text
//! disc 1 has 5 positions and starts at 4    try 0             it fits, and will every 5 seconds
//! disc 2 has 2 positions and starts at 1    try 0, 5          both fit, and will every 10 seconds
//! disc 3 has 3 positions and starts at 2    try 5, 15, 25     all fit, and will every 30 seconds
//! ```
//!
//! The stride is the least common multiple of the sizes so far, so each disc takes only a few
//! tries. This is the sieve for the Chinese remainder theorem. Next time,
//! `math::chinese_remainder` does it for you.

mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 15,
    title: "Timing is Everything",
    samples: "../samples/day15.toml",
    generator: generate::input,
    mistakes: mistakes::ALL,
}

const MOST_POSITIONS: i64 = 10_000_000;
/// This leaves room for the disc of part 2.
const LONGEST_PERIOD: i64 = i64::MAX / 16;

#[derive(Clone, Copy)]
struct Disc {
    size: i64,
    position: i64,
}

fn parse(text: &str) -> Result<Vec<Disc>> {
    let mut number = 0;
    let mut period = 1;
    parse::lines(text, |line| {
        // The discs must be listed from the top, as their order says when the capsule meets them.
        number += 1;
        line.expect("Disc #")?;
        line.integer_in(number..=number)?;

        line.expect("has")?;
        let size = line.integer_in(1..=MOST_POSITIONS)?;
        let longer = math::lcm(period, size).filter(|&longer| longer <= LONGEST_PERIOD);
        period =
            longer.ok_or_else(|| line.error("with this disc, the time does not fit in 64 bits"))?;

        line.expect("positions; at time=0, it is at position")?;
        let position = line.integer_in(0..=size - 1)?;
        line.expect(".")?;
        Ok(Disc { size, position })
    })
}

fn part1(discs: &[Disc]) -> Result<i64> {
    first_time(discs)
}

fn part2(discs: &[Disc]) -> Result<i64> {
    let mut discs = discs.to_vec();
    discs.push(Disc { size: 11, position: 0 });
    first_time(&discs)
}

fn first_time(discs: &[Disc]) -> Result<i64> {
    let mut time = 0;
    let mut stride = 1;

    for (seconds_to_fall, disc) in (1..).zip(discs) {
        // After this long, the discs so far are all back where they were, so no later time is new.
        let period = stride / math::gcd(stride, disc.size) * disc.size;

        let mut tries = (time..period).step_by(stride as usize);
        time = tries
            .find(|&time| disc.is_open(time, seconds_to_fall))
            .context("the discs never line up")?;
        stride = period;
        debugln!(
            "time {time} suits the discs down to {seconds_to_fall}, and so does every {stride} after it"
        );
    }
    Ok(time)
}

impl Disc {
    fn is_open(self, dropped_at: i64, seconds_to_fall: i64) -> bool {
        (self.position + dropped_at + seconds_to_fall) % self.size == 0
    }
}
