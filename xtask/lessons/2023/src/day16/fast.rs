//! The lesson follows some 10,000 beams a tile at a time, and does that for each of 440 ways in.
//!
//! Two things win that back. First, a beam goes from one mirror or splitter (a device) to the next
//! in a single step (`wiring.rs`), and its tiles are a run of bits (`tiles.rs`).
//!
//! Second, most ways in (entries) soon run into the same large tangle of beams, so we light that
//! just once. Another entry can light at most the tangle, and the dark tiles on its way there:
//!
//! ```text
//! entry A ── 40 dark tiles ──┐
//!                            ├── the tangle, 7,000 tiles     A lights at most 7,040
//! entry B ── 300 dark tiles ─┘                               B lights at most 7,300
//! ```
//!
//! Such a bound is quick to find. We follow the entry with the highest bound in full, and go on only
//! while some bound is above the best so far. If B lights 7,250, then A need not be followed at all.

mod tiles;
mod wiring;

use aoc_core::fast::tuned;

use self::tiles::{Run, Tiles};
pub use self::wiring::parse;

/// Beam 0 leaves the frame's corner outwards, so it can stand for no beam.
const NONE: u32 = 0;

pub struct Contraption {
    width: usize,
    height: usize,
    /// Four for each device, by direction.
    beams: Vec<Beam>,
    /// The first is that of part 1.
    entries: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct Beam {
    /// From the tile after its device up to and including the next device, less any of the frame.
    run: Run,
    next: [u32; 2],
}

/// What some entry lights.
struct Light {
    /// A beam is lit if its stamp is `LIT`.
    stamps: Vec<u16>,
    tiles: Tiles,
    count: usize,
}

const LIT: u16 = u16::MAX;

/// The most that an entry can light.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Bound {
    most: usize,
    entry: u32,
}

pub fn part1(contraption: &Contraption) -> Option<usize> {
    Some(contraption.shine(contraption.entries[0]).count)
}

pub fn part2(contraption: &Contraption) -> Option<usize> {
    let large = contraption.width * contraption.height / 4;
    let mut entries = contraption.entries.iter().copied();

    // Until an entry finds the tangle, each is followed in full.
    let mut best = 0;
    let mut tangle = loop {
        let Some(entry) = entries.next() else { return Some(best) };
        let light = contraption.shine(entry);
        best = best.max(light.count);
        if light.count > large {
            break light;
        }
    };
    tangle.tiles.mirror();

    let mut bounds = tuned!(contraption.bounds(entries.clone(), &mut tangle));
    while let Some(highest) = bounds.iter_mut().max().filter(|bound| bound.most > best) {
        best = best.max(contraption.shine(highest.entry).count);
        // It is known exactly now, so it must not be picked again.
        highest.most = 0;
    }
    Some(best)
}

impl Contraption {
    /// Follows each entry only until it meets the tangle. Each has a stamp of its own, which is
    /// higher than the last, so that the stamps need no clearing in between.
    #[inline(always)]
    fn bounds(&self, entries: impl Iterator<Item = u32>, tangle: &mut Light) -> Vec<Bound> {
        let mut pending = vec![NONE; self.beams.len() + 2];
        let mut bounds = Vec::with_capacity(self.entries.len());
        for (entry, stamp) in entries.zip(1..) {
            let mut length = 0;
            let mut dark = 0;
            let joins = self.follow(
                entry,
                stamp,
                &mut tangle.stamps,
                &mut pending,
                #[inline(always)]
                |run| {
                    length += run.length as usize;
                    dark += tangle.tiles.dark_in(run);
                },
            );
            let most = if joins { tangle.count + dark } else { length };
            bounds.push(Bound { most, entry });
        }
        bounds
    }

    /// Follows an entry in full.
    fn shine(&self, entry: u32) -> Light {
        let mut stamps = vec![0; self.beams.len()];
        let mut tiles = Tiles::new(self.width, self.height);
        let mut pending = vec![NONE; self.beams.len() + 2];
        let count = tuned!({
            self.follow(
                entry,
                LIT,
                &mut stamps,
                &mut pending,
                #[inline(always)]
                |run| tiles.light(run),
            );
            tiles.unite()
        });
        Light { stamps, tiles, count }
    }

    /// Visits and stamps the beams that `entry` leads to, but none whose stamp is as high already.
    /// Says whether it met one that is `LIT`.
    #[inline(always)]
    fn follow(
        &self,
        entry: u32,
        stamp: u16,
        stamps: &mut [u16],
        pending: &mut [u32],
        mut visit: impl FnMut(Run),
    ) -> bool {
        let mut meets_light = false;
        // `NONE` gets a stamp that is too high to be passed, so it is never queued.
        stamps[NONE as usize] = stamp.max(LIT - 1);
        pending[0] = entry;

        // Every next beam is written to the queue, and only a new one is kept, which needs no branch.
        let mut taken = 0;
        let mut queued = 1;
        while taken < queued {
            let beam = self.beams[pending[taken] as usize];
            taken += 1;
            visit(beam.run);
            for next in beam.next {
                let old = stamps[next as usize];
                stamps[next as usize] = old.max(stamp);
                pending[queued] = next;
                queued += usize::from(old < stamp);
                meets_light |= (old == LIT) & (next != NONE);
            }
        }
        meets_light
    }
}
