//! The lesson's time goes on making a grid of each drawing.
//!
//! Every drawing has the same length, so here its mask is cut straight out of a bitmap of the whole
//! text. The five middle rows fit in 32 bits, and vectors try eight keys at a time.

use aoc_core::fast::{Bitmap, tuned};

use super::{HEIGHT, MOST_DRAWINGS, WIDTH};

const ROW: usize = WIDTH + 1;
/// With its last line end, and the blank line after it.
const DRAWING: usize = HEIGHT * ROW + 1;
const FULL_ROW: u64 = (1 << WIDTH) - 1;

#[derive(Default)]
pub struct Drawings {
    locks: Vec<u32>,
    keys: Vec<u32>,
}

pub fn parse(text: &str) -> Option<Drawings> {
    let bytes = [text.as_bytes(), b"\n\n"].concat();
    let filled = Bitmap::of(&bytes, |byte| byte == b'#');
    let line_ends = Bitmap::of(&bytes, |byte| byte == b'\n');
    let dots = Bitmap::of(&bytes, |byte| byte == b'.');
    let is_plain = filled.count() + line_ends.count() + dots.count() == bytes.len();
    if !is_plain || !bytes.len().is_multiple_of(DRAWING) || bytes.len() / DRAWING > MOST_DRAWINGS {
        return None;
    }

    let wanted_ends =
        (1..=HEIGHT).fold(1 << (DRAWING - 1), |ends, row| ends | 1 << (row * ROW - 1));
    let mut drawings = Drawings::default();
    for start in (0..bytes.len()).step_by(DRAWING) {
        let cells = filled.window(start);
        let [top, bottom] = [cells, cells >> ((HEIGHT - 1) * ROW)].map(|row| row & FULL_ROW);
        let has_its_rows = line_ends.window(start) % (1 << DRAWING) == wanted_ends;
        if !has_its_rows || top ^ bottom != FULL_ROW || top.min(bottom) != 0 {
            return None;
        }

        let middle = (cells >> ROW) % (1 << ((HEIGHT - 2) * ROW));
        let kind = if top == FULL_ROW { &mut drawings.locks } else { &mut drawings.keys };
        kind.push(middle as u32);
    }
    Some(drawings)
}

pub fn part1(drawings: &Drawings) -> Option<u64> {
    let mut pairs = 0;
    tuned!(for lock in &drawings.locks {
        let fitting = drawings
            .keys
            .iter()
            .fold(0_u32, |count, key| count.wrapping_add((key & lock == 0).into()));
        pairs += u64::from(fitting);
    });
    Some(pairs)
}
