//! A capsule dropped at time `t` meets disc `n` at `t + n`, when that disc must be at position 0.
//!
//! So each disc fixes the remainder of `t` by its size, and the Chinese remainder theorem gives the
//! first time that suits them all. The sizes need not be prime.

use aoc_core::prelude::*;

day! { day: 15, title: "Timing is Everything", samples: "../samples/day15.toml" }

struct Disc {
    size: i64,
    position: i64,
}

fn parse(text: &str) -> Result<Vec<Disc>> {
    let mut number = 0;
    parse::lines(text, |line| {
        number += 1;
        line.expect("Disc #")?;
        line.integer_in(number..=number)?;
        line.expect("has")?;
        let size = line.integer_in(1..=i64::MAX)?;
        line.expect("positions; at time=0, it is at position")?;
        let position = line.integer_in(0..=size - 1)?;
        line.expect(".").map(|()| Disc { size, position })
    })
}

fn part1(discs: &[Disc]) -> Result<i64> {
    first_time(discs.iter())
}

fn part2(discs: &[Disc]) -> Result<i64> {
    first_time(discs.iter().chain([&Disc { size: 11, position: 0 }]))
}

fn first_time<'a>(discs: impl Iterator<Item = &'a Disc>) -> Result<i64> {
    let remainders =
        (1..).zip(discs).map(|(fall, disc)| ((disc.size - disc.position) - fall, disc.size));
    let (time, _) = math::chinese_remainder(remainders)?.context("the discs never line up")?;
    Ok(time)
}
