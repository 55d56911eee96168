//! The lesson's time goes on scanning a bank again for each battery.
//!
//! Here a bank is four 128-bit masks, one for each bit of its digits. Among any set of places, the
//! largest digit is found with four ANDs: from the highest bit down, keep the places that have the
//! bit, if any do.

use std::hint::select_unpredictable;

use aoc_core::fast::{Bitmap, tuned};

const LONGEST_BANK: usize = 127;

pub struct Bank {
    /// From the highest bit of the digits to the lowest.
    planes: [u128; 4],
    length: usize,
}

pub fn parse(text: &str) -> Option<Vec<Bank>> {
    let bytes = text.as_bytes();
    let planes = [8, 4, 2, 1].map(|bit| Bitmap::of(bytes, |digit| digit & bit != 0));

    let lines = Bitmap::of(bytes, |byte| !byte.is_ascii_digit()).gaps();
    let mut banks = Vec::with_capacity(lines.len());
    for line in lines {
        let ends_well = bytes.get(line.end).is_none_or(|&byte| byte == b'\n');
        if !ends_well || !(12..=LONGEST_BANK).contains(&line.len()) {
            return None;
        }

        let mask = |plane: &Bitmap| {
            u128::from(plane.window(line.start + 64)) << 64 | u128::from(plane.window(line.start))
        };
        banks.push(Bank { planes: planes.each_ref().map(mask), length: line.len() });
    }
    Some(banks)
}

pub fn part1(banks: &[Bank]) -> Option<u64> {
    Some(tuned!(total::<2>(banks)))
}

pub fn part2(banks: &[Bank]) -> Option<u64> {
    Some(tuned!(total::<12>(banks)))
}

#[inline(always)]
fn total<const BATTERIES: usize>(banks: &[Bank]) -> u64 {
    let mut total = 0;
    for bank in banks {
        let mut newest = 1 << (bank.length - BATTERIES);
        let mut window: u128 = 2 * newest - 1;
        let mut joltage = 0;

        for _ in 0..BATTERIES {
            let (digit, places) = bank.largest(window);
            joltage = 10 * joltage + digit;

            // A number and its negative differ just above its lowest bit.
            newest <<= 1;
            window = window & (places ^ places.wrapping_neg()) | newest;
        }
        total += joltage;
    }
    total
}

impl Bank {
    /// The largest digit at any of these places, and the places that have it.
    #[inline(always)]
    fn largest(&self, mut places: u128) -> (u64, u128) {
        let mut digit = 0;
        for plane in self.planes {
            let with_the_bit = places & plane;
            digit = 2 * digit + u64::from(with_the_bit != 0);
            places = select_unpredictable(with_the_bit != 0, with_the_bit, places);
        }
        (digit, places)
    }
}
