//! The program works out a factorial by adding one at a time, which takes billions of steps.
//!
//! The [computer](crate::assembunny) takes each multiplying loop in one step, those that `tgl` makes
//! included.

use aoc_core::prelude::*;

use crate::assembunny::Computer;

day! {
    day: 23,
    title: "Safe Cracking",
    samples: "../samples/day23.toml",
    params: {
        /// The eggs of part 1.
        eggs: i64 = 7,
        /// The eggs of part 2.
        more_eggs: i64 = 12,
    },
}

fn parse(text: &str, _: &Params) -> Result<Computer> {
    Computer::parse(text)
}

fn part1(computer: &Computer, params: &Params) -> Result<i64> {
    Ok(computer.with([params.eggs, 0, 0, 0]).finish()?[0])
}

fn part2(computer: &Computer, params: &Params) -> Result<i64> {
    Ok(computer.with([params.more_eggs, 0, 0, 0]).finish()?[0])
}
