//! The lesson walks to more than a million plots, one at a time.
//!
//! Repeated, a real garden's streets are a lattice round four kinds of block:
//!
//! ```text
//! ┌───┬───┬───┬───┐
//! │ A │ B │ A │ B │    The way to any plot follows the streets to the nearest corner of its
//! ├───S───┼───┼───┤    block, since nothing is shorter than a clear street. So the plots of each
//! │ C │ D │ C │ D │    further D are as far from their corner as those of the first D are from S.
//! └───┴───┴───┴───┘
//! ```
//!
//! So 16 small searches, one from each corner of each kind (`sweep.rs`), give the distance of every
//! plot on the plane. Counting the copies is then arithmetic (`block.rs`).

mod block;
mod sweep;

use aoc_core::fast::{Bitmap, Rectangle, tuned};

use self::block::Block;
use super::Params;

pub struct Garden {
    size: usize,
    start: [usize; 2],
    /// The plots of the text, and of the text backwards.
    plots: [Bitmap; 2],
}

/// A block's extent along one axis, with the streets on both sides.
#[derive(Clone, Copy)]
struct Span {
    /// The street that is nearer to the start, and the distance to it in the block's first copy.
    near: usize,
    distance: usize,
    length: usize,
    is_backwards: bool,
    /// How far from that street the start's street is, if the next block counts it too.
    shared: Option<usize>,
}

pub fn parse(text: &str) -> Option<Garden> {
    let map = Rectangle::of(text, |cell| (cell == b'.') | (cell == b'#') | (cell == b'S'))?;
    let place = text.find('S')?;
    let [x, y] = [place % map.stride(), place / map.stride()];
    let size = map.width;

    let is_clear = |row: &[u8]| !row.contains(&b'#');
    let rows_are_clear =
        [0, y, map.height - 1].iter().all(|&y| is_clear(&map.bytes[y * map.stride()..][..size]));
    let columns_are_clear = map.rows().all(|row| is_clear(&[row[0], row[x], row[size - 1]]));
    if map.height != size
        || !rows_are_clear
        || !columns_are_clear
        || text[place + 1..].contains('S')
    {
        return None;
    }

    let mut backwards = map.bytes.to_vec();
    backwards.reverse();
    let plots = [map.bytes, &backwards].map(|bytes| Bitmap::of(bytes, |cell| cell != b'#'));
    Some(Garden { size, start: [x, y], plots })
}

pub fn part1(garden: &Garden, params: &Params) -> Option<u64> {
    let [across, down] = garden.start.map(|start| spans(start, garden.size));
    let steps = params.steps as usize;
    let mut total = 0;
    for across in &across[..2] {
        for down in &down[..2] {
            total += garden.search(across, down)?.plots_after(steps);
        }
    }
    Some(total)
}

pub fn part2(garden: &Garden, params: &Params) -> Option<u128> {
    let [across, down] = garden.start.map(|start| spans(start, garden.size));
    let mut total = 0;
    for across in &across {
        for down in &down {
            if let Some(steps) =
                (params.infinite_steps as usize).checked_sub(across.distance + down.distance)
            {
                total += garden.search(across, down)?.in_all_copies(steps, garden.size);
            }
        }
    }
    Some(total)
}

/// The two blocks of an axis, seen from each side. The first two are in the start's own garden.
fn spans(start: usize, size: usize) -> [Span; 4] {
    let [before, after] = [start + 1, size - start];
    [
        Span { near: start, distance: 0, length: after, is_backwards: false, shared: None },
        Span { near: start, distance: 0, length: before, is_backwards: true, shared: Some(0) },
        Span { near: 0, distance: after, length: before, is_backwards: false, shared: Some(start) },
        Span { near: size - 1, distance: before, length: after, is_backwards: true, shared: None },
    ]
}

impl Garden {
    fn search(&self, across: &Span, down: &Span) -> Option<Block> {
        tuned!(self.sweep(across, down))
    }
}
