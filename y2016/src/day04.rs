//! A checksum can be checked without sorting the letters.
//!
//! Give each letter a rank from its count and then its place in the alphabet. The checksum is right
//! if its ranks fall, and exactly five letters rank as high as its last.

use aoc_core::prelude::*;

day! { day: 4, title: "Security Through Obscurity", samples: "../samples/day04.toml" }

const WANTED: &str = "northpole object storage";

struct Room<'a> {
    /// With its last dash.
    name: &'a str,
    sector: u32,
}

/// The real rooms.
fn parse(text: &str) -> Result<Vec<Room<'_>>> {
    let rooms = parse::lines(text, |line| {
        let name = line.symbols("a name", |&byte| byte.is_ascii_lowercase() | (byte == b'-'))?;
        let sector = line.integer()?;
        line.expect("[")?;
        let checksum = line.symbols("a checksum", u8::is_ascii_lowercase)?;
        ensure!(checksum.len() == 5, ParseError::at(checksum, "a checksum has five letters"));
        line.expect("]")?;
        Ok(is_real(name, checksum).then_some(Room { name, sector }))
    })?;
    Ok(rooms.into_iter().flatten().collect())
}

fn part1(rooms: &[Room]) -> u64 {
    rooms.iter().map(|room| u64::from(room.sector)).sum()
}

fn part2(rooms: &[Room]) -> Result<u32> {
    let is_wanted = |room: &&Room| {
        let shift = (room.sector % 26) as u8;
        let decrypt = |byte| if byte == b'-' { b' ' } else { b'a' + (byte - b'a' + shift) % 26 };
        room.name.trim_end_matches('-').bytes().map(decrypt).eq(WANTED.bytes())
    };
    Ok(rooms
        .iter()
        .find(is_wanted)
        .with_context(|| format!("no real room is named {WANTED}"))?
        .sector)
}

fn is_real(name: &str, checksum: &str) -> bool {
    // The letters come out from 0 and the dash as 31, which keeps a branch out of the loop.
    let place = |byte: u8| usize::from(byte.wrapping_sub(b'a').min(31));
    let mut ranks: [i32; 32] = std::array::from_fn(|place| -(place as i32));
    name.bytes().for_each(|byte| ranks[place(byte)] += 32);
    let claimed = [0, 1, 2, 3, 4].map(|n| ranks[place(checksum.as_bytes()[n])]);
    claimed.is_sorted_by(|a, b| a > b)
        && ranks[..26].iter().filter(|&&rank| rank >= claimed[4]).count() == 5
}
