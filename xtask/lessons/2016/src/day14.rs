//! # [One-Time Pad](https://adventofcode.com/2016/day/14)
//!
//! We put an index, 0, 1, 2 and so on, after a salt, and write the MD5 hash of each in hex. An
//! index gives a key if its hash has three of one digit in a row, and one of the next 1,000 hashes
//! has five of that digit in a row. Only the first such triple in a hash counts. We want the index
//! of the 64th key. In part 2 each hash is stretched: its hex digits are hashed again, 2,016 times
//! over.
//!
//! ```text
//! index   hash, with the salt abc
//!    18   …cc38887a5…   no 88888 up to index 1018, so this is no key
//!    39   …eee…         a key, because of:
//!   816   …eeeee…
//! ```
//!
//! Each hash is looked at by up to 1,000 indices before it, and making it again for each would
//! take far too long. So we keep the next 1,000 hashes in a queue. Each index adds one at the back,
//! and takes its own from the front. This is a sliding window.
//!
//! It is tempting to work the other way round, and count a key when its five turns up. But then the
//! keys are found out of order, and the 64th that is found need not be the 64th key.

mod fast;
mod generate;
mod mistakes;
#[cfg(test)]
mod tests;

use aoc_core::prelude::*;
use md5::{Digest, Md5};

day! {
    day: 14,
    title: "One-Time Pad",
    samples: "../samples/day14.toml",
    params: {
        /// How many more times part 2 hashes.
        stretches: u16 = 2016,
    },
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
    test_cost: 1000,
}

const KEYS: usize = 64;
const LOOK_AHEAD: usize = 1000;
const LONGEST_SALT: usize = 1024;
/// A salt takes about 23,000.
const MOST_INDICES: usize = 500_000;

/// A hash as the characters of its 32 hex digits.
type Hex = [u8; 32];

fn parse(text: &str) -> Result<&str> {
    let salt = parse::line(text, Scanner::word)?;
    parse::at_most(LONGEST_SALT, "characters", salt.len(), salt)?;
    Ok(salt)
}

fn part1(salt: &str) -> Result<usize> {
    last_key(salt, 0)
}

fn part2(salt: &str, params: &Params) -> Result<usize> {
    last_key(salt, params.stretches)
}

fn last_key(salt: &str, stretches: u16) -> Result<usize> {
    let mut ahead: VecDeque<Hex> =
        (0..LOOK_AHEAD).map(|index| stretched_hash(salt, index, stretches)).collect();

    let mut keys = 0;
    for index in 0..MOST_INDICES {
        ahead.push_back(stretched_hash(salt, index + LOOK_AHEAD, stretches));
        let hash = ahead.pop_front().expect("the queue is never empty");

        let Some(digit) = first_triple(&hash) else { continue };
        if ahead.iter().any(|later| has_five(later, digit)) {
            keys += 1;
            debugln!(
                "key {keys} is index {index}, with three and later five of {}",
                char::from(digit)
            );
        }
        if keys == KEYS {
            return Ok(index);
        }
    }
    bail!("there are fewer than {KEYS} keys in {MOST_INDICES} indices")
}

/// The digit of the first three in a row.
fn first_triple(hash: &Hex) -> Option<u8> {
    let triple = hash.windows(3).find(|run| run[0] == run[1] && run[1] == run[2])?;
    Some(triple[0])
}

fn has_five(hash: &Hex, digit: u8) -> bool {
    hash.windows(5).any(|run| run == [digit; 5])
}

fn stretched_hash(salt: &str, index: usize, stretches: u16) -> Hex {
    let mut hash = hex_hash(format!("{salt}{index}").as_bytes());
    for _ in 0..stretches {
        hash = hex_hash(&hash);
    }
    hash
}

/// Part 2 calls this 45 million times, so it fills an array and makes no `String`.
fn hex_hash(message: &[u8]) -> Hex {
    const DIGITS: &[u8] = b"0123456789abcdef";

    let mut hex = [0; 32];
    for (at, byte) in Md5::digest(message).into_iter().enumerate() {
        hex[2 * at] = DIGITS[usize::from(byte / 16)];
        hex[2 * at + 1] = DIGITS[usize::from(byte % 16)];
    }
    hex
}
