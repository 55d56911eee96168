//! Both games have a closed form, which the tests hold against playing them.
//!
//! Stealing from the left, elf 1 wins when the elves are a power of two, and each further elf moves
//! the winner on by two. Stealing across, the last elf wins when they are a power of three. Each
//! further elf then moves the winner on by one, and by two once their number has doubled.

use aoc_core::prelude::*;

day! { day: 19, title: "An Elephant Named Joseph", samples: "../samples/day19.toml" }

fn parse(text: &str) -> Result<u64> {
    let elves = number(text)?;
    ensure!(elves > 0, ParseError::at(text, "there must be at least one elf"));
    Ok(elves)
}

fn part1(elves: &u64) -> u64 {
    2 * (elves - (1 << elves.ilog2())) + 1
}

fn part2(elves: &u64) -> u64 {
    let Some(power) = (elves - 1).checked_ilog(3).map(|exponent| 3_u64.pow(exponent)) else {
        return 1;
    };
    let further = elves - power;
    further + further.saturating_sub(power)
}
