//! # [Security Through Obscurity](https://adventofcode.com/2016/day/4)
//!
//! A room has an encrypted name, a sector and a checksum. It is real if the checksum lists the five
//! most common letters of the name, with ties in the order of the alphabet. Part 1 adds up the
//! sectors of the real rooms.
//!
//! ```text
//! zz-e-dd-c-b-123[dzbce]    d and z come twice, and b, c and e once, so this room is real
//! ```
//!
//! A name is decrypted by moving each letter on through the alphabet as many places as the sector,
//! going round from z to a. That is a Caesar cipher.
//!
//! Part 2 wants the sector of the room where the North Pole's objects are kept. The puzzle does not
//! give its exact name: players find that by printing them all.

mod fast;
mod generate;
mod mistakes;

use std::cmp::Reverse;

use aoc_core::prelude::*;

day! {
    day: 4,
    title: "Security Through Obscurity",
    samples: "../samples/day04.toml",
    fast: fast,
    generator: generate::input,
    cuts: generate::keeps_promises,
    mistakes: mistakes::ALL,
}

const WANTED: &str = "northpole object storage";

struct Room<'a> {
    name: &'a str,
    sector: u32,
    checksum: &'a str,
}

fn parse(text: &str) -> Result<Vec<Room<'_>>> {
    parse::lines(text, |line| {
        let name = line.characters("a name", |c: char| c.is_ascii_lowercase() || c == '-')?;
        let sector = line.integer()?;

        line.expect("[")?;
        let checksum = line.characters("a checksum", char::is_ascii_lowercase)?;
        ensure!(checksum.len() == 5, ParseError::at(checksum, "a checksum has five letters"));
        line.expect("]")?;

        // The last dash only parts the name from the sector.
        Ok(Room { name: name.trim_end_matches('-'), sector, checksum })
    })
}

fn part1(rooms: &[Room]) -> u64 {
    rooms.iter().filter(|room| room.is_real()).map(|room| u64::from(room.sector)).sum()
}

fn part2(rooms: &[Room]) -> Result<u32> {
    for room in rooms {
        let name = shifted(room.name, room.sector);
        debugln!("sector {} is named {name}", room.sector);

        if name == WANTED && room.is_real() {
            return Ok(room.sector);
        }
    }
    bail!("no real room is named {WANTED}")
}

impl Room<'_> {
    fn is_real(&self) -> bool {
        let letters = most_common_letters(self.name);
        debugln!(
            "{} in sector {}: the commonest are {letters}, and it says {}",
            self.name,
            self.sector,
            self.checksum
        );
        letters == self.checksum
    }
}

fn most_common_letters(name: &str) -> String {
    let mut letters: Vec<char> = ('a'..='z').collect();
    // This sort is stable, so letters that tie stay in the order of the alphabet.
    letters.sort_by_cached_key(|&letter| Reverse(name.matches(letter).count()));
    letters[..5].iter().collect()
}

/// The name with each letter moved on by `places`, and a space for each dash.
fn shifted(name: &str, places: u32) -> String {
    // Every 26 places bring a letter back to itself.
    let places = (places % 26) as u8;
    let shift = |byte: u8| match byte {
        b'a'..=b'z' => char::from(b'a' + (byte - b'a' + places) % 26),
        _ => ' ',
    };
    name.bytes().map(shift).collect()
}
