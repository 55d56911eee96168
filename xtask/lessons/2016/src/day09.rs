//! # [Explosives in Cyberspace](https://adventofcode.com/2016/day/9)
//!
//! In a compressed file, a marker such as `(3x2)` means: take the next 3 characters, and write them
//! 2 times. White space does not count. We want the length of the decompressed file. In part 1, a
//! marker among the repeated characters is just text. In part 2 it is a marker too.
//!
//! Part 2's file would be gigabytes long, but we need only its length. A marker's length is its
//! number of times, multiplied by the length of what it repeats. In part 2, we find that inner
//! length by the very same method, so the function calls itself, which is recursion. That works
//! because an inner marker never reaches past the end of the outer one's characters:
//!
//! ```text
//! X(8x2)(3x3)ABCY
//!       └──────┘     these 8 characters are repeated
//! part 1:  1 + 2 × 8       + 1 = 18
//! part 2:  1 + 2 × (3 × 3) + 1 = 20
//! ```

mod fast;
mod generate;
mod marker;
mod mistakes;

use std::ops::Range;

use aoc_core::prelude::*;

day! {
    day: 9,
    title: "Explosives in Cyberspace",
    samples: "../samples/day09.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

/// Each marker inside another is one more call on the stack.
const DEEPEST: usize = 100_000;

struct File<'a> {
    /// The input as it was written, for errors to point into.
    text: &'a str,
    /// The same without white space. Every place below is an index into this.
    data: String,
}

struct Marker {
    /// The places of the characters that it repeats.
    repeated: Range<usize>,
    times: u64,
}

#[derive(Clone, Copy)]
enum InnerMarkers {
    AreText,
    AreMarkers,
}

fn parse(text: &str) -> Result<File<'_>> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "() \t\n".contains(c);
    if let Some(at) = text.find(|c| !is_allowed(c)) {
        bail!(ParseError::at(&text[at..], "expected a letter or a marker"));
    }
    Ok(File { text, data: text.split_whitespace().collect() })
}

fn part1(file: &File) -> Result<u64> {
    file.length_of(0..file.data.len(), InnerMarkers::AreText, 0)
}

fn part2(file: &File) -> Result<u64> {
    file.length_of(0..file.data.len(), InnerMarkers::AreMarkers, 0)
}

impl File<'_> {
    /// The decompressed length of a stretch of the data, which lies inside `depth` markers.
    fn length_of(&self, stretch: Range<usize>, inner: InnerMarkers, depth: usize) -> Result<u64> {
        ensure!(depth <= DEEPEST, "the limit is {DEEPEST} markers inside each other");

        let mut length = 0_u64;
        let mut at = stretch.start;
        while at < stretch.end {
            if self.data.as_bytes()[at] != b'(' {
                length = length.saturating_add(1);
                at += 1;
                continue;
            }

            let Marker { repeated, times } = self.marker(at..stretch.end)?;
            at = repeated.end;
            let once = match inner {
                InnerMarkers::AreText => repeated.len() as u64,
                InnerMarkers::AreMarkers => self.length_of(repeated, inner, depth + 1)?,
            };
            debugln!("{:1$}a marker makes {times} × {once} characters", "", 2 * depth.min(40));
            length = length.saturating_add(once.saturating_mul(times));
        }

        // A saturating sum stops at the largest number, so that is the sign of an overflow.
        ensure!(length < u64::MAX, "the length does not fit in 64 bits");
        Ok(length)
    }
}

#[cfg(test)]
mod tests;
