//! # [An Elephant Named Joseph](https://adventofcode.com/2016/day/19)
//!
//! Elves, numbered from 1, sit in a circle and take turns to put another elf out. In part 1 it is
//! the next elf, and in part 2 the one straight across, or the left of two that are. We want the
//! elf who is left. Part 1 is known as the Josephus problem.
//!
//! There are three million elves, and taking each from the middle of a list is too slow. So we play
//! small games with a plain list, as this day's test does, and look for a pattern in the winners:
//!
//! ```text
//! elves    1  2  3  4  5  6  7  8  9  10 11 12 … 18 19 20 … 27 28
//! part 1   1  1  3  1  3  5  7  1  3  5  7  9  … 5  7  9  … 23 25
//! part 2   1  1  3  1  2  3  5  7  9  1  2  3  … 9  11 13 … 27 1
//! ```
//!
//! In part 1, elf 1 wins when the elves are a power of two, since each lap halves the circle and
//! comes back to elf 1. With more elves than that, play until a power of two is left. Each turn
//! passes two elves, the thief and the victim, and whoever is next then wins.
//!
//! In part 2, the count starts again after each power of three. The winner goes up by one for each
//! further elf until the circle has doubled, and by two from there on. With 20 elves, the power is
//! 9 and there are 11 further elves. The first 9 count once and the other 2 twice, which makes 13.

mod generate;
mod mistakes;
#[cfg(test)]
mod tests;

use aoc_core::prelude::*;

day! {
    day: 19,
    title: "An Elephant Named Joseph",
    samples: "../samples/day19.toml",
    generator: generate::input,
    mistakes: mistakes::ALL,
}

fn parse(text: &str) -> Result<u64> {
    parse::line(text, |line| line.integer_in(1..=u64::MAX))
}

fn part1(&elves: &u64) -> u64 {
    // The largest power of two that is no more than the elves.
    let power = 2_u64.pow(elves.ilog2());
    let turns = elves - power;
    debugln!("after {turns} turns, {power} elves are left, and the next of them wins");
    1 + 2 * turns
}

fn part2(&elves: &u64) -> u64 {
    if elves == 1 {
        return 1;
    }

    // The largest power of three that is less than the elves.
    let power = 3_u64.pow((elves - 1).ilog(3));
    let further = elves - power;
    debugln!("there are {further} elves more than {power}");
    if further <= power { further } else { power + 2 * (further - power) }
}
