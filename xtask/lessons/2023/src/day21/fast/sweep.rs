//! Finds the distances within one block, from one of its corners, a whole row at a time as bits.
//!
//! A plot's distance from the corner is its x plus its y, and two more for each step back that the
//! way there needs. One sweep down the rows finds all the plots that need none, the next those that
//! need one, and real gardens need only a few sweeps:
//!
//! ```text
//! 0 0 0 0    each digit is the sweep that finds that plot
//! 0 # # 0
//! 0 # 1 0    this one is reached by a step back, so it is 2 + 2 + 2 away
//! ```

use super::block::Block;
use super::{Garden, Span};

/// The most words that one search may sweep over.
const MOST_WORK: usize = 1 << 28;

impl Garden {
    #[inline(always)]
    pub(super) fn sweep(&self, across: &Span, down: &Span) -> Option<Block> {
        // A strip is 64 columns. Its words lie together, with a word of rocks at each end, and
        // there is a strip of rocks on each side.
        let height = down.length + 2;
        let strips = across.length.div_ceil(64);
        let place = |strip: usize, row: usize| (strip + 1) * height + row + 1;

        let mut open = vec![0; (strips + 2) * height];
        for strip in 0..strips {
            for row in 0..down.length {
                open[place(strip, row)] = self.word(across, down, strip, row);
            }
        }

        let mut block = Block::with_room_for(2 * open.len());
        let mut reached = vec![0_u64; open.len()];
        reached[place(0, 0) - 1] = 1;

        for steps_back in 0..MOST_WORK / open.len() {
            let mut has_grown = false;
            for strip in 0..strips {
                let counted = across.counted_in(strip);
                for row in 0..down.length {
                    let at = place(strip, row);
                    let old = reached[at];
                    let now = spread(entrances(&reached, at, height), open[at]);
                    if now == old {
                        continue;
                    }

                    reached[at] = now;
                    has_grown = true;
                    if down.shared != Some(row) {
                        block.add(now & !old & counted, 64 * strip + row + 2 * steps_back);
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

impl Span {
    /// The columns of a strip that no other block counts.
    #[inline(always)]
    fn counted_in(&self, strip: usize) -> u64 {
        match self.shared {
            Some(shared) if shared / 64 == strip => !(1 << (shared % 64)),
            _ => u64::MAX,
        }
    }
}

/// The cells of word `at` that are reached, or that are one step from a reached one.
///
/// What is above and to the left is of this sweep, and the rest is of the one before.
#[inline(always)]
fn entrances(reached: &[u64], at: usize, height: usize) -> u64 {
    let from_above = reached[at - 1];
    let from_the_left = reached[at - height] >> 63;
    let from_below = reached[at + 1];
    let from_the_right = reached[at] >> 1 | reached[at + height] << 63;
    reached[at] | from_above | from_the_left | from_below | from_the_right
}

/// Goes on to the right from each entrance, up to the next rock. An addition's carry does just that.
#[inline(always)]
fn spread(entrances: u64, open: u64) -> u64 {
    let seeds = entrances & open;
    seeds | (open.wrapping_add(seeds) ^ open) & open
}
