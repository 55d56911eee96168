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
mod mistakes;

use std::num::Saturating;

use aoc_core::prelude::*;

day! {
    day: 9,
    title: "Explosives in Cyberspace",
    samples: "../samples/day09.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

/// Each marker inside another is one more call on the stack, so this keeps those few enough.
const LONGEST_FILE: usize = 1_000_000;

struct File<'a> {
    /// The input as it was written, for errors to point into.
    text: &'a str,
    /// The same without white space.
    data: String,
}

/// `AB(3x2)CDEFG` has `AB` before it, repeats `CDE` 2 times, and has `FG` after that.
struct Marker<'a> {
    before: &'a str,
    repeated: &'a str,
    times: u64,
    after: &'a str,
}

fn parse(text: &str) -> Result<File<'_>> {
    parse::at_most(LONGEST_FILE, "characters", text.len(), text)?;

    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "() \t\n".contains(c);
    if let Some(at) = text.find(|c| !is_allowed(c)) {
        bail!(ParseError::at(&text[at..], "expected a letter or a marker"));
    }
    Ok(File { text, data: text.split_whitespace().collect() })
}

fn part1(file: &File) -> Result<u64> {
    let mut rest = file.data.as_str();
    let mut length = 0;
    while let Some(Marker { before, repeated, times, after }) = file.first_marker(rest)? {
        debugln!("{before} stays, and {repeated} comes {times} times");
        length += before.len() as u64 + times * repeated.len() as u64;
        rest = after;
    }
    Ok(length + rest.len() as u64)
}

fn part2(file: &File) -> Result<u64> {
    let length = full_length(file, &file.data)?;
    ensure!(length.0 < u64::MAX, "the length does not fit in 64 bits");
    Ok(length.0)
}

/// A `Saturating` number stops at the largest value, and does not overflow.
fn full_length(file: &File, mut rest: &str) -> Result<Saturating<u64>> {
    let mut length = Saturating(0);
    while let Some(Marker { before, repeated, times, after }) = file.first_marker(rest)? {
        let once = full_length(file, repeated)?;
        debugln!("{repeated:.60} makes {once} characters, and comes {times} times");

        length += before.len() as u64;
        length += once * Saturating(times);
        rest = after;
    }
    Ok(length + Saturating(rest.len() as u64))
}

impl File<'_> {
    /// `stretch` is a piece of the data.
    fn first_marker<'a>(&self, stretch: &'a str) -> Result<Option<Marker<'a>>> {
        let Some(at) = stretch.find('(') else { return Ok(None) };
        let (before, marked) = stretch.split_at(at);

        let mut scanner = Scanner::new(&marked[1..]);
        let numbers = scanner.integers::<u32, 2>("x").ok().filter(|_| scanner.eat(")"));
        let Some([characters, times]) = numbers else {
            return Err(self.error(marked, "expected a marker such as (3x2)"));
        };
        let Some((repeated, after)) = scanner.rest().split_at_checked(characters as usize) else {
            return Err(self.error(marked, "this marker reaches past the data that it is in"));
        };
        Ok(Some(Marker { before, repeated, times: times.into(), after }))
    }

    /// An error at a piece of the data, shown where that piece stands in the input.
    fn error(&self, piece: &str, message: &str) -> Error {
        let earlier = piece.as_ptr().addr() - self.data.as_ptr().addr();
        let mut characters = self.text.match_indices(|c: char| !c.is_whitespace());
        let offset = characters.nth(earlier).map_or(0, |(offset, _)| offset);
        ParseError::at(&self.text[offset..], message).into()
    }
}

#[cfg(test)]
mod tests;
