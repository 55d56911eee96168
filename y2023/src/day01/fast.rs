//! The lesson tries nine words at every place, one after another, and the CPU cannot guess which
//! will match.
//!
//! Here one pass with no branch marks the digit that starts at each place of the whole text, which
//! the compiler does for a vector of places at a time. With one bit for each marked place, a line
//! is a 64-bit integer, and its first and last digits are its lowest and highest bits.

use std::ops::Range;

use aoc_core::fast::{self, Bitmap};
use fearless_simd::dispatch;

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
    let padded = [document.bytes, &[0; LONGEST_WORD]].concat();
    let mut marks = vec![0; document.bytes.len()];
    dispatch!(fast::level(), _ => mark_digits(&padded, &mut marks));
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
fn mark_digits(padded: &[u8], marks: &mut [u8]) {
    let count = marks.len();
    let [first, second, third, fourth, fifth] =
        [0, 1, 2, 3, 4].map(|ahead| &padded[ahead..][..count]);

    for at in 0..count {
        let three =
            |word: &[u8]| (first[at] == word[0]) & (second[at] == word[1]) & (third[at] == word[2]);
        let four = |word: &[u8]| three(word) & (fourth[at] == word[3]);
        let five = |word: &[u8]| four(word) & (fifth[at] == word[4]);
        let mark = |is_there: bool, digit: u8| if is_there { digit } else { 0 };

        marks[at] = mark(first[at].is_ascii_digit(), first[at])
            | mark(three(b"one"), 1)
            | mark(three(b"two"), 2)
            | mark(five(b"three"), 3)
            | mark(four(b"four"), 4)
            | mark(four(b"five"), 5)
            | mark(three(b"six"), 6)
            | mark(five(b"seven"), 7)
            | mark(five(b"eight"), 8)
            | mark(four(b"nine"), 9);
    }
}
