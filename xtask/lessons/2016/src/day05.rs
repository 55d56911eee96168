//! # [How About a Nice Game of Chess?](https://adventofcode.com/2016/day/5)
//!
//! We put 0, 1, 2 and so on after a door's ID, and take the MD5 hash of each. A hash is written as
//! 32 hex digits, and it is interesting if the first five are zeros. The interesting hashes, in
//! order, spell the door's password of eight digits.
//!
//! In part 1, the sixth digit of each is the password's next digit. In part 2, the sixth digit says
//! where in the password the seventh goes. A position from 8 on is ignored, and so is one that has
//! been filled before.
//!
//! ```text
//! text         hash         part 1     part 2
//! abc3231929   00000 1 5…   1_______   _5______
//! abc5017308   00000 8 f…   18______   _5______   there is no position 8
//! ```
//!
//! A hash cannot be predicted, so there is no short cut: this is a brute-force search. About one in
//! a million is interesting, and part 2 tries some 25 million. To keep each try cheap, we look at
//! the hash's bytes, which hold two hex digits each, and never write it out.

mod fast;
mod generate;
mod mistakes;
#[cfg(test)]
mod tests;

use aoc_core::prelude::*;
use md5::{Digest, Md5};

day! {
    day: 5,
    title: "How About a Nice Game of Chess?",
    samples: "../samples/day05.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
    test_cost: 1000,
}

const LONGEST_ID: usize = 1024;
const PASSWORD_LENGTH: usize = 8;
/// A door needs more with a chance of about one in 10²⁵.
const MOST_HASHES: usize = 1_000_000_000;
const NO_PASSWORD: &str = "there is no password within the limit of a billion hashes";

/// The two digits after the five zeros of an interesting hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Interesting {
    sixth: u8,
    seventh: u8,
}

fn parse(text: &str) -> Result<&str> {
    let door = parse::line(text, Scanner::word)?;
    parse::at_most(LONGEST_ID, "characters", door.len(), door)?;
    Ok(door)
}

fn part1(door: &str) -> Result<String> {
    password_in_order(interesting_hashes(door)).context(NO_PASSWORD)
}

fn part2(door: &str) -> Result<String> {
    password_by_position(interesting_hashes(door)).context(NO_PASSWORD)
}

fn password_in_order(hashes: impl Iterator<Item = Interesting>) -> Option<String> {
    let password: String = hashes.take(PASSWORD_LENGTH).map(|hash| hex_digit(hash.sixth)).collect();
    (password.len() == PASSWORD_LENGTH).then_some(password)
}

fn password_by_position(hashes: impl Iterator<Item = Interesting>) -> Option<String> {
    let mut password = ['_'; PASSWORD_LENGTH];
    for hash in hashes {
        let position = usize::from(hash.sixth);
        if position < PASSWORD_LENGTH && password[position] == '_' {
            password[position] = hex_digit(hash.seventh);
            debugln!("the password is now {}", String::from_iter(password));
        }
        if !password.contains(&'_') {
            return Some(password.iter().collect());
        }
    }
    None
}

/// An iterator does its work only when asked, so no more is hashed than a part needs.
fn interesting_hashes(door: &str) -> impl Iterator<Item = Interesting> {
    (0..MOST_HASHES).filter_map(move |index| try_index(door, index))
}

fn try_index(door: &str, index: usize) -> Option<Interesting> {
    let hash = Md5::digest(format!("{door}{index}"));

    // Five zeros are two whole bytes and the upper half of the third.
    if hash[0] != 0 || hash[1] != 0 || hash[2] / 16 != 0 {
        return None;
    }
    debugln!("{door}{index} has a hash that starts with 0000{:02x}{:02x}", hash[2], hash[3]);
    Some(Interesting { sixth: hash[2] % 16, seventh: hash[3] / 16 })
}

fn hex_digit(value: u8) -> char {
    char::from(b"0123456789abcdef"[usize::from(value)])
}
