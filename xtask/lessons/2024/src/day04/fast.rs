//! The lesson's time goes on looking at one letter at a time.
//!
//! Here each letter has one bit for every byte of the text. A step in any direction is a fixed
//! distance in the text, so the AND of four shifted words tries 64 starts at once. The line ends
//! are no letter, and so no word wraps round an edge.

use aoc_core::fast::{Bitmap, Rectangle, tuned};

pub struct Letters {
    x: Bitmap,
    m: Bitmap,
    a: Bitmap,
    s: Bitmap,
    stride: usize,
    length: usize,
}

pub fn parse(text: &str) -> Option<Letters> {
    let is_cell =
        |cell| (cell == b'X') | (cell == b'M') | (cell == b'A') | (cell == b'S') | (cell == b'.');
    let grid = Rectangle::of(text, is_cell)?;

    let [x, m, a, s] = b"XMAS".map(|letter| Bitmap::of(grid.bytes, |cell| cell == letter));
    Some(Letters { x, m, a, s, stride: grid.stride(), length: text.len() })
}

pub fn part1(letters: &Letters) -> Option<u64> {
    let steps = [1, letters.stride - 1, letters.stride, letters.stride + 1];
    Some(steps.into_iter().map(|step| tuned!(letters.words(step))).sum())
}

pub fn part2(letters: &Letters) -> Option<u64> {
    Some(tuned!(letters.crosses()))
}

impl Letters {
    /// Counts XMAS, forwards and backwards, with its letters `step` bytes apart.
    #[inline(always)]
    fn words(&self, step: usize) -> u64 {
        let Self { x, m, a, s, .. } = self;
        let mut count = 0;
        for at in (0..self.length.saturating_sub(3 * step)).step_by(64) {
            let [second, third, last] = [at + step, at + 2 * step, at + 3 * step];
            let forwards = x.window(at) & m.window(second) & a.window(third) & s.window(last);
            let backwards = s.window(at) & a.window(second) & m.window(third) & x.window(last);
            count += u64::from((forwards | backwards).count_ones());
        }
        count
    }

    #[inline(always)]
    fn crosses(&self) -> u64 {
        let down = 2 * self.stride;
        let mut count = 0;
        for corner in (0..self.length.saturating_sub(down + 2)).step_by(64) {
            let middles = self.a.window(corner + self.stride + 1);
            let falling = self.m_and_s(corner, corner + down + 2);
            let rising = self.m_and_s(corner + down, corner + 2);
            count += u64::from((middles & falling & rising).count_ones());
        }
        count
    }

    #[inline(always)]
    fn m_and_s(&self, one: usize, other: usize) -> u64 {
        self.m.window(one) & self.s.window(other) | self.s.window(one) & self.m.window(other)
    }
}
