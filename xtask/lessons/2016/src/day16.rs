//! # [Dragon Checksum](https://adventofcode.com/2016/day/16)
//!
//! We fill a disk with ones and zeros, starting from the input. Each round writes a 0, and then all
//! the data so far, backwards and with every digit flipped. What does not fit is dropped. For the
//! checksum, each pair of digits becomes 1 if they are equal and 0 if not, over and over, until the
//! length is odd. Part 2's disk has 35 million digits.
//!
//! Doing just that takes a moment and some memory. Two insights let us do without the data.
//!
//! First, each digit of the checksum comes from one chunk of the disk, whose length is a power of
//! two. Flipping any one digit of a chunk flips its result, and a chunk of zeros gives 1. So the
//! result is 1 exactly if the chunk has an even number of ones, and we only need to count ones.
//!
//! Second, a digit after a round's 0 is the opposite of its mirror image before that 0. So each
//! such pair has exactly one 1, whatever the digits are:
//!
//! ```text
//! 1 1 0  0  1 0 │ 0    How many ones are in the first six digits of 110 after a round?
//!   │ └─────┘ │        The two digits after the middle 0 make two pairs, with one 1 in each.
//!   └─────────┘        That leaves only the first digit to count, so there are 2 + 1.
//! ```
//!
//! What is left to count is a shorter start of the disk. So we ask the same again, until that lies
//! within the input. Counting a chunk as the difference of two such starts is the trick of prefix
//! sums.

mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 16,
    title: "Dragon Checksum",
    samples: "../samples/day16.toml",
    params: {
        /// The length of the disk in part 1.
        first_disk: u64 = 272,
        /// And in part 2.
        second_disk: u64 = 35_651_584,
    },
    generator: generate::input,
    mistakes: mistakes::ALL,
}

const LONGEST_CHECKSUM: u64 = 1_000_000;

struct Input {
    length: u64,
    /// `ones[n]` is how many of its first `n` digits are ones.
    ones: Vec<u64>,
}

fn parse(text: &str) -> Result<Input> {
    let digits = parse::line(text, |line| line.symbols("0 or 1", |digit| b"01".contains(digit)))?;

    let mut ones = vec![0];
    let mut so_far = 0;
    for digit in digits.chars() {
        so_far += u64::from(digit == '1');
        ones.push(so_far);
    }
    Ok(Input { length: digits.len() as u64, ones })
}

fn part1(input: &Input, params: &Params) -> Result<String> {
    checksum(input, params.first_disk)
}

fn part2(input: &Input, params: &Params) -> Result<String> {
    checksum(input, params.second_disk)
}

fn checksum(input: &Input, disk: u64) -> Result<String> {
    ensure!(disk > 0 && disk.is_multiple_of(2), "a checksum needs a disk of even length");

    // The length is halved until it is odd, and each halving doubles the chunk behind a digit.
    let mut digits = disk;
    let mut chunk = 1;
    while digits.is_multiple_of(2) {
        digits /= 2;
        chunk *= 2;
    }
    ensure!(digits <= LONGEST_CHECKSUM, "the limit is a checksum of {LONGEST_CHECKSUM} digits");

    let mut checksum = String::new();
    for digit in 0..digits {
        let start = digit * chunk;
        let ones = ones_in_first(start + chunk, input) - ones_in_first(start, input);
        debugln!("the {chunk} digits from place {start} on have {ones} ones");
        checksum.push(if ones.is_multiple_of(2) { '1' } else { '0' });
    }
    Ok(checksum)
}

/// How many of the disk's first `count` digits are ones.
fn ones_in_first(count: u64, input: &Input) -> u64 {
    if count <= input.length {
        return input.ones[count as usize];
    }

    // Find how long the data was before the round that wrote the last of these digits.
    let mut before = input.length;
    while count - before - 1 > before {
        before = 2 * before + 1;
    }

    let pairs = count - before - 1;
    pairs + ones_in_first(before - pairs, input)
}

#[cfg(test)]
mod tests;
