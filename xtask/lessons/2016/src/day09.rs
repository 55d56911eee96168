//! # Explosives in Cyberspace
//!
//! In a compressed file, a marker such as `(3x2)` means: take the next 3 characters, and write them
//! 2 times. White space does not count. We want the length of the decompressed file. In part 1, a
//! marker among the repeated characters is just text. In part 2 it is a marker too.
//!
//! Part 2's file would be gigabytes long, but we need only its length. A marker's length is its
//! number of times, multiplied by the length of what it repeats. In part 2, we find that inner
//! length by the very same method, so the function calls itself. That works because an inner marker
//! never reaches past the end of the outer one's characters:
//!
//! ```text
//! X(8x2)(3x3)ABCY
//!       └──────┘     these 8 characters are repeated
//! part 1:  1 + 2 × 8       + 1 = 18
//! part 2:  1 + 2 × (3 × 3) + 1 = 20
//! ```

mod fast;
mod generate;

use std::ops::Range;

use aoc_core::prelude::*;

day! {
    day: 9,
    title: "Explosives in Cyberspace",
    samples: "../samples/day09.toml",
    fast: fast,
    generator: generate::input,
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
            length = length.saturating_add(once.saturating_mul(times));
        }

        // A saturating sum stops at the largest number, so that is the sign of an overflow.
        ensure!(length < u64::MAX, "the length does not fit in 64 bits");
        Ok(length)
    }

    /// Reads the marker that `stretch` starts with.
    fn marker(&self, stretch: Range<usize>) -> Result<Marker> {
        let mut scanner = Scanner::new(&self.data[stretch.clone()]);
        let Ok([characters, times]) = marker_numbers(&mut scanner) else {
            return Err(self.error(stretch.start, "expected a marker such as (3x2)"));
        };

        let available = scanner.rest().len();
        if characters as usize > available {
            return Err(
                self.error(stretch.start, "this marker reaches past the data that it is in")
            );
        }
        let start = stretch.end - available;
        Ok(Marker { repeated: start..start + characters as usize, times: times.into() })
    }

    /// An error at a place of the data, shown where that character stands in the input.
    fn error(&self, at: usize, message: &str) -> Error {
        let mut characters = self.text.match_indices(|c: char| !c.is_whitespace());
        let offset = characters.nth(at).map_or(0, |(offset, _)| offset);
        ParseError::at(&self.text[offset..], message).into()
    }
}

fn marker_numbers(scanner: &mut Scanner) -> Result<[u32; 2]> {
    scanner.expect("(")?;
    let numbers = scanner.integers("x")?;
    scanner.expect(")")?;
    Ok(numbers)
}

#[test]
fn a_marker_stays_within_its_data_and_white_space_does_not_count() {
    assert_eq!(DAY.test_answers("(3x2)AB"), [None::<u64>, None]);
    assert_eq!(DAY.test_answers("(6x2)(2x3)AB"), [Some(13), None]);
    assert_eq!(DAY.test_answers("(3x\n3)X Y\nZ"), [Some(9), Some(9)]);
    DAY.test_refusal(aoc_core::runner::Part::One, "A B\n C(3x2)AB", "line 2, column 3");

    let huge = "(30x4294967295)(15x4294967295)(1x4294967295)A";
    assert_eq!(DAY.test_answers(huge), [Some(30 * 4_294_967_295_u64), None]);
}
