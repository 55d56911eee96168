//! The lesson visits all 20,000 cells, and makes a string and two lists for each number.
//!
//! Here digits and symbols are bits. Three shifts of the symbols' bits tell whether a number is a
//! part number. Each digit's place keeps the value of its number, so a `*` finds its neighbours
//! from nine bits and nine look-ups, with no branch.

use aoc_core::fast::{Bitmap, Cursor, Rectangle};

const MOST_DIGITS: usize = 3;

pub struct Schematic {
    /// The text with a row of dots above and below. A line end is a gap like any dot.
    padded: String,
    stride: usize,
    digits: Bitmap,
    /// At each digit, the number that it is part of.
    values: Vec<u16>,
    part_numbers: u64,
}

pub fn parse(text: &str) -> Option<Schematic> {
    let stride = Rectangle::of(text, |cell| cell.is_ascii_graphic())?.stride();
    let margin = ".".repeat(stride + 1);
    let padded = [&margin, text, &margin].concat();

    let bytes = padded.as_bytes();
    let digits = Bitmap::of(bytes, |cell| cell.is_ascii_digit());
    let symbols = Bitmap::of(bytes, |cell| (cell > b' ') & (cell != b'.') & !cell.is_ascii_digit());

    let mut values = vec![0; bytes.len() + MOST_DIGITS];
    let mut part_numbers = 0;
    for start in digits.starts_of_runs().places() {
        let start = start as usize;
        let mut cursor = Cursor::at(&padded, start);
        let value = cursor.short_number()?;
        let length = cursor.position() - start;
        if length > MOST_DIGITS {
            return None;
        }

        // What is written past a short number is never read, or is overwritten by the next.
        values[start..][..MOST_DIGITS].fill(value as u16);
        let left = start - 1;
        let around =
            symbols.window(left - stride) | symbols.window(left) | symbols.window(left + stride);
        part_numbers += value * u64::from(around.trailing_zeros() as usize <= length + 1);
    }
    Some(Schematic { padded, stride, digits, values, part_numbers })
}

pub fn part1(schematic: &Schematic) -> Option<u64> {
    Some(schematic.part_numbers)
}

pub fn part2(schematic: &Schematic) -> Option<u64> {
    let Schematic { padded, stride, digits, values, .. } = schematic;
    let mut gear_ratios = 0;
    for star in Bitmap::of(padded.as_bytes(), |cell| cell == b'*').places() {
        let beside = star as usize - 1;
        let mut count = 0;
        let mut ratio = 1_u64;
        for left in [beside - stride, beside, beside + stride] {
            let three = digits.window(left);
            let first_of_each = three & !(three << 1);
            for (offset, &value) in values[left..][..3].iter().enumerate() {
                let is_there = first_of_each >> offset & 1;
                count += is_there;
                ratio *= std::hint::select_unpredictable(is_there == 1, u64::from(value), 1);
            }
        }
        gear_ratios += ratio * u64::from(count == 2);
    }
    Some(gear_ratios)
}
