//! # [Dragon Checksum](https://adventofcode.com/2016/day/16)
//!
//! We fill a disk with ones and zeros, starting from the input. Each round writes a 0, and then all
//! the data so far, backwards and with every digit flipped. What does not fit is dropped. For the
//! checksum, each pair of digits becomes 1 if they are equal and 0 if not, over and over, until the
//! length is odd. Part 2's disk has 35 million digits.
//!
//! ```text
//! a round       110  →  110 0 100
//! a checksum    1100 1011 0100  →  11 01 01  →  1 0 0
//! ```
//!
//! Growing the data is quick, as long as it is one list that we add to, and not a text that is
//! copied for each digit. The rule is known as the dragon curve.
//!
//! The checksum needs no rounds at all. Each of its digits comes from one chunk of the disk, whose
//! length is a power of two: 4 above. Flipping any one digit of a chunk flips its result, and a
//! chunk of zeros gives 1. So the result is 1 exactly if the chunk has an even number of ones, which
//! is called its parity. The chunks above have 2, 3 and 1 ones.

mod fast;
mod generate;
mod mistakes;

use aoc_core::fast::TooMuchWork;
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
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
    test_cost: 20,
}

const LONGEST_CHECKSUM: u64 = 1_000_000;
const LONGEST_DISK: u64 = 1 << 30;

/// A digit is `true` if it is 1.
fn parse(text: &str) -> Result<Vec<bool>> {
    let digits = parse::line(text, |line| line.characters("0 or 1", "01"))?;
    Ok(digits.chars().map(|digit| digit == '1').collect())
}

fn part1(input: &[bool], params: &Params) -> Result<String> {
    checksum(input, params.first_disk)
}

fn part2(input: &[bool], params: &Params) -> Result<String> {
    checksum(input, params.second_disk)
}

fn checksum(input: &[bool], disk: u64) -> Result<String> {
    must_be_a_sound_disk(disk)?;
    let chunk_length = chunk_length(disk);

    let mut checksum = String::new();
    for chunk in filled(input, disk as usize).chunks(chunk_length as usize) {
        let ones = chunk.iter().filter(|&&is_one| is_one).count();
        debugln!("the next {chunk_length} digits have {ones} ones");
        checksum.push(if ones.is_multiple_of(2) { '1' } else { '0' });
    }
    Ok(checksum)
}

fn filled(input: &[bool], disk: usize) -> Vec<bool> {
    let mut data = input.to_vec();
    while data.len() < disk {
        let flipped_backwards: Vec<bool> = data.iter().rev().map(|is_one| !is_one).collect();
        data.push(false);
        data.extend(flipped_backwards);
    }
    data.truncate(disk);
    data
}

/// The length is halved until it is odd, and each halving doubles the chunk behind a digit.
fn chunk_length(disk: u64) -> u64 {
    let mut chunk = 2;
    while (disk / chunk).is_multiple_of(2) {
        chunk *= 2;
    }
    chunk
}

fn must_be_a_sound_disk(disk: u64) -> Result<()> {
    must_have_a_checksum(disk)?;
    ensure!(
        disk <= LONGEST_DISK,
        TooMuchWork::new(format!("the limit is a disk of {LONGEST_DISK} digits"))
    );
    Ok(())
}

fn must_have_a_checksum(disk: u64) -> Result<()> {
    ensure!(disk > 0 && disk.is_multiple_of(2), "a checksum needs a disk of even length");
    ensure!(
        disk / chunk_length(disk) <= LONGEST_CHECKSUM,
        "the limit is a checksum of {LONGEST_CHECKSUM} digits"
    );
    Ok(())
}

#[cfg(test)]
mod tests;
