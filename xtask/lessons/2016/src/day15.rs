//! # Timing is Everything
//!
//! A capsule falls past a stack of discs, one each second. Each disc turns by one position a
//! second, and lets the capsule through only at position 0. We want the first time at which to drop
//! it. Part 2 adds one more disc at the bottom.
//!
//! A capsule that is dropped at time `t` meets disc `n` at `t + n`. By then the disc has turned to
//! `position + t + n`, which must be a multiple of its size. So each disc demands one remainder:
//!
//! ```text
//! disc 1 has 5 positions and starts at 4:    t leaves 0 when divided by 5    0, 5, 10, …
//! disc 2 has 2 positions and starts at 1:    t leaves 1 when divided by 2    1, 3, 5, …
//! both:                                      t leaves 5 when divided by 10   5, 15, 25, …
//! ```
//!
//! Trying every time in turn works for a real input, but there is a better way. The times that suit
//! disc 1 come every 5 seconds, so try only those on disc 2. The times that suit both come every 10
//! seconds, so try only those on disc 3, and so on. Joining remainders like that is known as the
//! Chinese remainder theorem, and `math::chinese_remainder` does it.

mod generate;

use aoc_core::prelude::*;

day! {
    day: 15,
    title: "Timing is Everything",
    samples: "../samples/day15.toml",
    generator: generate::input,
}

#[derive(Clone, Copy)]
struct Disc {
    size: i64,
    position: i64,
}

fn parse(text: &str) -> Result<Vec<Disc>> {
    let mut number = 0;
    parse::lines(text, |line| {
        // The discs must be listed from the top, as their order says when the capsule meets them.
        number += 1;
        line.expect("Disc #")?;
        line.integer_in(number..=number)?;

        line.expect("has")?;
        let size = line.integer_in(1..=i64::MAX)?;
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
    let mut demands = Vec::new();
    for (seconds_to_fall, disc) in (1..).zip(discs) {
        let seconds_to_zero = disc.size - disc.position;
        let remainder = (seconds_to_zero - seconds_to_fall).rem_euclid(disc.size);
        demands.push((remainder, disc.size));
    }

    let (time, _period) = math::chinese_remainder(demands)?.context("the discs never line up")?;
    Ok(time)
}
