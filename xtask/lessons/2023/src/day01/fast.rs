//! The lesson tries nine words at every place, one after another, and the CPU cannot guess which
//! will match.
//!
//! Here one pass with no branch marks the digit that starts at each place of the whole text, for
//! 32 places at a time. With one bit for each marked place, a line
//! is a 64-bit integer, and its first and last digits are its lowest and highest bits.

use std::ops::Range;

use aoc_core::fast::{Bitmap, tuned};
use fearless_simd::prelude::*;
use fearless_simd::u8x32;

const LANES: usize = 32;
const LONGEST_WORD: usize = 5;

pub struct Document<'a> {
    bytes: &'a [u8],
    lines: Vec<Range<usize>>,
}

pub fn parse(text: &str) -> Option<Document<'_>> {
    let bytes = text.as_bytes();
    let is_usual = |byte: u8| byte.is_ascii_lowercase() | matches!(byte, b'1'..=b'9');
    let lines: Vec<_> = Bitmap::of(bytes, |byte| !is_usual(byte)).gaps().collect();

    let ends_well = |line: &Range<usize>| bytes.get(line.end).is_none_or(|&end| end == b'\n');
    let are_usual = lines.iter().all(|line| (1..64).contains(&line.len()) && ends_well(line));
    are_usual.then_some(Document { bytes, lines })
}

pub fn part1(document: &Document) -> Option<u32> {
    let digits = Bitmap::of(document.bytes, |byte| byte.is_ascii_digit());
    total(&document.lines, &digits, document.bytes)
}

pub fn part2(document: &Document) -> Option<u32> {
    let padded = [document.bytes, &[0; LANES + LONGEST_WORD]].concat();
    let mut marks = vec![0; document.bytes.len().next_multiple_of(LANES)];
    tuned!(simd => mark_digits(simd, &padded, &mut marks));
    total(&document.lines, &Bitmap::of(&marks, |mark| mark != 0), &marks)
}

/// At each of the `digits`, the low four bits of `marks` are its value.
fn total(lines: &[Range<usize>], digits: &Bitmap, marks: &[u8]) -> Option<u32> {
    let mut total = 0;
    for line in lines {
        let in_line = digits.window(line.start) & ((1 << line.len()) - 1);
        let last = line.start + in_line.checked_ilog2()? as usize;
        let first = line.start + in_line.trailing_zeros() as usize;
        total += u32::from(10 * (marks[first] & 15) + (marks[last] & 15));
    }
    Some(total)
}

#[inline(always)]
fn mark_digits<S: Simd>(simd: S, padded: &[u8], marks: &mut [u8]) {
    for (start, marks) in (0..).step_by(LANES).zip(marks.chunks_exact_mut(LANES)) {
        let text = &padded[start..][..LANES + LONGEST_WORD];
        let here = u8x32::from_slice(simd, &text[..LANES]);

        let found = (here - b'0').simd_lt(10).select(here, u8x32::splat(simd, 0))
            | spelt(simd, text, b"one", 1)
            | spelt(simd, text, b"two", 2)
            | spelt(simd, text, b"three", 3)
            | spelt(simd, text, b"four", 4)
            | spelt(simd, text, b"five", 5)
            | spelt(simd, text, b"six", 6)
            | spelt(simd, text, b"seven", 7)
            | spelt(simd, text, b"eight", 8)
            | spelt(simd, text, b"nine", 9);
        found.store_slice(marks);
    }
}

/// `digit` at each place where `word` starts, and 0 elsewhere.
#[inline(always)]
fn spelt<S: Simd, const N: usize>(simd: S, text: &[u8], word: &[u8; N], digit: u8) -> u8x32<S> {
    let mut marks = u8x32::splat(simd, digit);
    for ahead in 0..N {
        let letters = u8x32::from_slice(simd, &text[ahead..][..LANES]);
        marks &= letters.simd_eq(word[ahead]).to_vector().cast_unsigned();
    }
    marks
}
