//! The lesson's time goes on counting each letter apart, and on sorting.
//!
//! Here the counts are the bytes of one vector, and a letter adds a vector with a single 1. Nothing
//! is sorted: the checksum is right if its own letters are in order, and exactly five letters rank
//! as high as its last.

use aoc_core::fast::{Bitmap, tuned};
use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::{WANTED, shifted};

/// A count must fit in a byte.
const LONGEST_NAME: usize = 250;
/// The lane that counts what has no business in a name.
const STRAYS: usize = 31;

#[derive(Default)]
pub struct Rooms {
    sum: u64,
    wanted: Option<u32>,
}

/// What each byte adds to the counts.
static ONE_MORE: [[u8; 32]; 256] = {
    let mut all = [[0; 32]; 256];
    let mut byte = 0;
    while byte < 256 {
        match byte as u8 {
            b'a'..=b'z' => all[byte][byte - b'a' as usize] = 1,
            b'-' => {}
            _ => all[byte][STRAYS] = 1,
        }
        byte += 1;
    }
    all
};

pub fn parse(text: &str) -> Option<Rooms> {
    tuned!(simd => read_rooms(simd, text))
}

pub fn part1(rooms: &Rooms) -> Option<u64> {
    Some(rooms.sum)
}

pub fn part2(rooms: &Rooms) -> Option<u32> {
    rooms.wanted
}

#[inline(always)]
fn read_rooms<S: Simd>(simd: S, text: &str) -> Option<Rooms> {
    let mut rooms = Rooms::default();
    for line in Bitmap::of(text.as_bytes(), |byte| byte == b'\n').gaps() {
        let (name, tail) = text.as_bytes()[line].split_last_chunk::<11>()?;
        let &[b'-', hundreds, tens, ones, b'[', ref checksum @ .., b']'] = tail else {
            return None;
        };
        let digits = [hundreds, tens, ones].map(|digit| u32::from(digit.wrapping_sub(b'0')));
        if digits.iter().any(|&digit| digit > 9) || name.len() > LONGEST_NAME {
            return None;
        }
        let sector = 100 * digits[0] + 10 * digits[1] + digits[2];

        let is_real = is_real(simd, name, checksum)?;
        rooms.sum += u64::from(is_real) * u64::from(sector);
        if could_be_wanted(name) && is_real {
            let name = str::from_utf8(name).ok()?.trim_end_matches('-');
            if shifted(name, sector) == WANTED {
                rooms.wanted.get_or_insert(sector);
            }
        }
    }
    Some(rooms)
}

/// Decrypting is slow, and few names have their dashes where the wanted one has its spaces.
#[inline(always)]
fn could_be_wanted(name: &[u8]) -> bool {
    let is_dash = |at: usize| name.get(at).is_none_or(|&byte| byte == b'-');
    is_dash(9) & is_dash(16) & is_dash(WANTED.len())
}

#[inline(always)]
fn is_real<S: Simd>(simd: S, name: &[u8], checksum: &[u8; 5]) -> Option<bool> {
    let mut counts = u8x32::splat(simd, 0);
    for &byte in name {
        counts += u8x32::load_array(simd, ONE_MORE[usize::from(byte)]);
    }
    let claimed = checksum.map(|letter| letter.wrapping_sub(b'a'));
    if counts[STRAYS] != 0 || claimed.iter().any(|&letter| letter >= 26) {
        return None;
    }

    let rank = |letter: u8| 32 * i32::from(counts[usize::from(letter)]) - i32::from(letter);
    let [a, b, c, d, e] = claimed.map(rank);
    let is_in_order = (a > b) & (b > c) & (c > d) & (d > e);

    // A letter up to the last one in the alphabet wins a tie with it.
    let last = claimed[4];
    let last_count = counts[usize::from(last)];
    let wins_a_tie = u8x32::from_fn(simd, |letter| letter as u8).simd_le(last);
    let as_high = counts.simd_gt(last_count) | (counts.simd_eq(last_count) & wins_a_tie);
    Some(is_in_order & (as_high.to_bitmask().count_ones() == 5))
}
