//! The lesson walks to more than a million plots, one at a time.
//!
//! Repeated, a real garden's streets are a lattice round four kinds of block. No way to a block is
//! shorter than the streets to its nearest corner. So 16 small searches, one from each corner of
//! each kind, give the distance of every plot on the plane, and counting the copies is arithmetic.
//!
//! A search takes a whole row at a time, as bits. A plot's distance from the corner is its x plus
//! its y, and two more for each step back that the way there needs. One sweep finds all the plots
//! that need none, the next those that need one, and real gardens need only a few sweeps.

use aoc_core::fast::{Bitmap, Rectangle, tuned};

use super::Params;

/// The most words that one search may sweep over.
const MOST_WORK: usize = 1 << 28;
const EVEN_BITS: u64 = u64::MAX / 3;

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

/// A block, seen from one corner.
struct Block {
    /// The plots that count, in order of the steps back that they need.
    finds: Vec<Find>,
    /// All of them, at an even distance and at an odd one.
    totals: [u64; 2],
    farthest: usize,
}

/// Up to 64 plots of one row, each one step further than the bit before.
struct Find {
    plots: u64,
    distance: usize,
}

impl Garden {
    fn search(&self, across: &Span, down: &Span) -> Option<Block> {
        tuned!(self.sweep(across, down))
    }

    #[inline(always)]
    fn sweep(&self, across: &Span, down: &Span) -> Option<Block> {
        // The words of each 64 columns lie together, between two words of rocks.
        let height = down.length + 2;
        let strips = across.length.div_ceil(64);
        let mut open = vec![0; (strips + 2) * height];
        for strip in 0..strips {
            for row in 0..down.length {
                open[(strip + 1) * height + row + 1] = self.word(across, down, strip, row);
            }
        }

        let mut block =
            Block { finds: Vec::with_capacity(2 * open.len()), totals: [0; 2], farthest: 0 };
        let mut reached = vec![0_u64; open.len()];
        reached[height] = 1;
        for steps_back in 0..MOST_WORK / open.len() {
            let mut has_grown = false;
            for strip in 0..strips {
                let counted = across
                    .shared
                    .filter(|shared| shared / 64 == strip)
                    .map_or(u64::MAX, |shared| !(1 << (shared % 64)));
                for row in 0..down.length {
                    // What is above and to the left is of this sweep, and the rest of the one before.
                    let at = (strip + 1) * height + row + 1;
                    let old = reached[at];
                    let forwards = reached[at - 1] | reached[at - height] >> 63;
                    let backwards = reached[at + 1] | old >> 1 | reached[at + height] << 63;
                    let seeds = (old | forwards | backwards) & open[at];

                    // Adding a seed carries it along its run of plots.
                    let now = seeds | (open[at].wrapping_add(seeds) ^ open[at]) & open[at];
                    if now != old {
                        reached[at] = now;
                        has_grown = true;
                        if down.shared != Some(row) {
                            block.add(now & !old & counted, 64 * strip + row + 2 * steps_back);
                        }
                    }
                }
            }
            if !has_grown {
                return Some(block);
            }
        }
        None
    }

    /// The plots of one row of a block, from 64 × `strip` columns after its near street.
    #[inline(always)]
    fn word(&self, across: &Span, down: &Span, strip: usize, row: usize) -> u64 {
        let y = if down.is_backwards { down.near - row } else { down.near + row };
        let mut place = y * (self.size + 1) + across.near;
        if across.is_backwards {
            place = self.size * (self.size + 1) - 2 - place;
        }
        let columns = (across.length - 64 * strip).min(64);
        self.plots[usize::from(across.is_backwards)].window(place + 64 * strip)
            & u64::MAX >> (64 - columns)
    }
}

impl Block {
    #[inline(always)]
    fn add(&mut self, plots: u64, distance: usize) {
        self.totals[distance % 2] += u64::from((plots & EVEN_BITS).count_ones());
        self.totals[1 - distance % 2] += u64::from((plots & !EVEN_BITS).count_ones());
        self.farthest = self.farthest.max(distance + 63 - (plots | 1).leading_zeros() as usize);
        self.finds.push(Find { plots, distance });
    }

    fn plots_after(&self, steps: usize) -> u64 {
        if steps >= self.farthest {
            return self.totals[steps % 2];
        }
        let count = |find: &Find| {
            let Some(spare) = steps.checked_sub(find.distance) else { return 0 };
            let near_enough = u64::MAX >> (63 - spare.min(63));
            u64::from((find.plots & near_enough & EVEN_BITS << (spare % 2)).count_ones())
        };
        self.finds.iter().map(count).sum()
    }

    /// There are `n + 1` copies of a block that are `n` gardens further away than the first.
    fn in_all_copies(&self, steps: usize, size: usize) -> u128 {
        let plots = |n: usize| u128::from(self.plots_after(steps.saturating_sub(n * size)));
        let rim = |filled: usize| {
            (filled..=steps / size).map(|n| (n as u128 + 1) * plots(n)).sum::<u128>()
        };

        // The nearer copies are filled, and differ only in which plots are even.
        let filled = steps.saturating_sub(self.farthest) / size;
        let even = filled.div_ceil(2) as u128;
        let odd = filled as u128 / 2;
        even * even * plots(0) + odd * (odd + 1) * plots(1) + rim(filled)
    }
}
