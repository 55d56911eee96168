//! # [Lobby](https://adventofcode.com/2025/day/3)
//!
//! A bank is a line of digits. We pick some of them, keeping their order, to make the largest
//! number: two digits in part 1, and twelve in part 2. We add those numbers up.
//!
//! There are a thousand trillion ways to pick twelve of a hundred. But the first digit outweighs
//! all the others, so it must be as large as it can be, as long as enough digits are left after it.
//! Then the same goes for the second, and so on. Taking the best at each step like this is a greedy
//! algorithm:
//!
//! ```text
//! 3 digits of 8 1 9 2 9 1     look at     take
//! the first                   8 1 9 2     9      two must be left over
//! the second                  2 9         9      one must be left over
//! the third                   1           1      which makes 991
//! ```
//!
//! Of several equal digits we take the first, since that leaves the most to choose from.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 3,
    title: "Lobby",
    samples: "../samples/day03.toml",
    fast: fast,
    generator: generate::input,
    cuts: aoc_core::generate::any_lines,
    mistakes: mistakes::ALL,
}

fn parse(text: &str) -> Result<Vec<&str>> {
    parse::lines(text, |line| line.characters("a digit", char::is_ascii_digit))
}

fn part1(banks: &[&str]) -> Result<u64> {
    banks.iter().map(|bank| joltage(bank, 2)).sum()
}

fn part2(banks: &[&str]) -> Result<u64> {
    banks.iter().map(|bank| joltage(bank, 12)).sum()
}

fn joltage(bank: &str, batteries: usize) -> Result<u64> {
    ensure!(
        bank.len() >= batteries,
        ParseError::at(bank, format!("this bank has fewer than {batteries} batteries"))
    );

    let mut rest = bank.as_bytes();
    let mut joltage = 0;
    for still_needed in (0..batteries).rev() {
        let place = first_largest(&rest[..rest.len() - still_needed]);
        joltage = 10 * joltage + u64::from(rest[place] - b'0');
        rest = &rest[place + 1..];
    }
    debugln!("{bank} gives {joltage}");
    Ok(joltage)
}

fn first_largest(digits: &[u8]) -> usize {
    let mut best = 0;
    for place in 1..digits.len() {
        if digits[place] > digits[best] {
            best = place;
        }
    }
    best
}
