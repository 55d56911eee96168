//! The lesson's time goes on writing 35 million digits. This counts their ones without them.
//!
//! A digit after a round's 0 is the opposite of its mirror image before that 0. So each such pair
//! has exactly one 1, whatever the digits are:
//!
//! ```text
//! 1 1 0  0  1 0 │ 0    How many ones are in the first six digits of 110 after a round?
//!   │ └─────┘ │        The two digits after the middle 0 make two pairs, with one 1 in each.
//!   └─────────┘        That leaves only the first digit to count, so there are 2 + 1.
//! ```
//!
//! What is left to count is a shorter start of the disk. So we ask the same again, until that lies
//! within the input. A chunk's ones are the difference of two such starts.

use super::{Params, chunk_length, must_have_a_checksum};

pub struct Input {
    length: u64,
    /// `ones[n]` is how many of its first `n` digits are ones.
    ones: Vec<u64>,
}

pub fn parse(text: &str) -> Option<Input> {
    let mut ones = Vec::with_capacity(text.len() + 1);
    let mut so_far = 0;
    ones.push(so_far);
    for digit in text.chars() {
        so_far += u64::from(digit.to_digit(2)?);
        ones.push(so_far);
    }
    Some(Input { length: text.len() as u64, ones })
}

pub fn part1(input: &Input, params: &Params) -> Option<String> {
    checksum(input, params.first_disk)
}

pub fn part2(input: &Input, params: &Params) -> Option<String> {
    checksum(input, params.second_disk)
}

fn checksum(input: &Input, disk: u64) -> Option<String> {
    must_have_a_checksum(disk).ok()?;
    let chunk = chunk_length(disk);
    let mut checksum = String::new();
    let mut before = 0;

    for digit in 1..=disk / chunk {
        let ones = ones_in_first(digit * chunk, input);
        checksum.push(if (ones - before).is_multiple_of(2) { '1' } else { '0' });
        before = ones;
    }
    Some(checksum)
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
