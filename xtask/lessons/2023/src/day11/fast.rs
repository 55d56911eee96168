//! The lesson's time goes on its grid of characters.
//!
//! Here the galaxies are found as bits in the text itself. With `n` of them on one side of a line,
//! `n × (all − n)` pairs cross that line. One sum of those for the empty lines and one for the
//! others then serve any expansion.

use aoc_core::fast::{Bitmap, Rectangle};

use super::Params;

#[derive(Default)]
pub struct Crossings {
    of_full_lines: u64,
    of_empty_lines: u64,
}

pub fn parse(text: &str) -> Option<Crossings> {
    let image = Rectangle::of(text, |pixel| (pixel == b'.') | (pixel == b'#'))?;
    // This keeps the sums within 64 bits.
    if text.len() > 1 << 20 {
        return None;
    }

    let galaxies = Bitmap::of(image.bytes, |pixel| pixel == b'#').places();
    let mut columns = vec![0_u64; image.width];
    let mut rows = vec![0_u64; image.height];
    let stride = image.stride() as u32;
    for galaxy in &galaxies {
        columns[(galaxy % stride) as usize] += 1;
        rows[(galaxy / stride) as usize] += 1;
    }

    let mut crossings = Crossings::default();
    for lines in [columns, rows] {
        let mut passed = 0;
        for count in lines {
            passed += count;
            let pairs = passed * (galaxies.len() as u64 - passed);
            crossings.of_full_lines += pairs * u64::from(count > 0);
            crossings.of_empty_lines += pairs * u64::from(count == 0);
        }
    }
    Some(crossings)
}

pub fn part1(crossings: &Crossings) -> Option<u128> {
    Some(crossings.under(2))
}

pub fn part2(crossings: &Crossings, params: &Params) -> Option<u128> {
    Some(crossings.under(params.expansion))
}

impl Crossings {
    fn under(&self, expansion: u64) -> u128 {
        u128::from(self.of_full_lines) + u128::from(self.of_empty_lines) * u128::from(expansion)
    }
}
