//! The program works out a Fibonacci number by adding one at a time, which takes millions of steps.
//!
//! The [computer](crate::assembunny) takes each adding loop in one step, which leaves a few hundred.

use aoc_core::prelude::*;

use crate::assembunny::Computer;

day! { day: 12, title: "Leonardo's Monorail", samples: "../samples/day12.toml" }

fn parse(text: &str) -> Result<Computer> {
    Computer::parse(text)
}

fn part1(computer: &Computer) -> Result<i64> {
    Ok(computer.with([0, 0, 0, 0]).finish()?[0])
}

fn part2(computer: &Computer) -> Result<i64> {
    Ok(computer.with([0, 0, 1, 0]).finish()?[0])
}
