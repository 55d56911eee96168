//! The lesson's time goes on passing the letters one by one.
//!
//! Here a bitmap finds every marker at once, and one pass over those gives both parts, without
//! recursion. Start by counting every character once. A character inside markers counts as often as
//! the product of their times, so each marker corrects the count for itself and what it repeats.

use aoc_core::fast::{Bitmap, Cursor};

/// These keep every count far inside 64 bits.
const HEAVIEST: i64 = 1 << 32;
const LONGEST_FILE: usize = 1 << 24;
const DEEPEST: usize = 64;

pub struct Lengths([i64; 2]);

/// The characters that a marker repeats.
#[derive(Clone, Copy)]
struct Span {
    end: usize,
    /// How often each of them counts.
    weight: i64,
}

pub fn parse(text: &str) -> Option<Lengths> {
    if text.len() > LONGEST_FILE {
        return None;
    }
    let mut lengths = [text.len() as i64; 2];
    let mut marker_bytes = 0;
    let mut open = [Span { end: text.len(), weight: 1 }; DEEPEST];
    let mut depth = 0;

    for start in Bitmap::of(text.as_bytes(), |byte| byte == b'(').places() {
        let start = start as usize;
        let mut cursor = Cursor::at(text, start + 1);
        let repeated = cursor.short_number()? as i64;
        cursor.expect(b"x")?;
        let times = cursor.short_number()? as i64;
        cursor.expect(b")")?;
        let own = (cursor.position() - start) as i64;
        marker_bytes += own as usize;

        while open[depth].end <= start {
            depth -= 1;
        }
        let outer = open[depth];
        let span =
            Span { end: cursor.position() + repeated as usize, weight: outer.weight * times };
        if span.end > outer.end || span.weight > HEAVIEST {
            return None;
        }

        let growth = repeated * (times - 1) - own;
        lengths[0] += growth * i64::from(depth == 0);
        lengths[1] += growth * outer.weight;
        depth += 1;
        *open.get_mut(depth)? = span;
    }

    let others = Bitmap::of(text.as_bytes(), |byte| !byte.is_ascii_uppercase()).count();
    (others == marker_bytes).then_some(Lengths(lengths))
}

pub fn part1(Lengths([length, _]): &Lengths) -> Option<i64> {
    Some(*length)
}

pub fn part2(Lengths([_, length]): &Lengths) -> Option<i64> {
    Some(*length)
}
