//! The lesson's time goes on trying every character as the start of an instruction.
//!
//! Here vectors find the letters `u` and `d`, which real noise seldom has, and only those places
//! are tried. One pass makes both totals.

use aoc_core::fast::{Bitmap, Cursor};

#[derive(Default)]
pub struct Totals {
    all: u64,
    enabled: u64,
}

pub fn parse(text: &str) -> Option<Totals> {
    let bytes = text.as_bytes();
    let mut totals = Totals::default();
    let mut is_on = true;

    for place in Bitmap::of(bytes, |byte| (byte == b'u') | (byte == b'd')).places() {
        let place = place as usize;
        if bytes[place] == b'u' {
            let product = product(Cursor::at(text, place.saturating_sub(1))).unwrap_or(0);
            totals.all += product;
            totals.enabled += product * u64::from(is_on);
        } else {
            is_on |= bytes[place..].starts_with(b"do()");
            is_on &= !bytes[place..].starts_with(b"don't()");
        }
    }
    Some(totals)
}

pub fn part1(totals: &Totals) -> Option<u64> {
    Some(totals.all)
}

pub fn part2(totals: &Totals) -> Option<u64> {
    Some(totals.enabled)
}

fn product(mut cursor: Cursor) -> Option<u64> {
    cursor.expect(b"mul(")?;
    let first = factor(&mut cursor)?;
    cursor.expect(b",")?;
    let second = factor(&mut cursor)?;
    cursor.expect(b")")?;
    Some(first * second)
}

#[inline(always)]
fn factor(cursor: &mut Cursor) -> Option<u64> {
    let start = cursor.position();
    cursor.short_number().filter(|_| cursor.position() - start <= 3)
}
