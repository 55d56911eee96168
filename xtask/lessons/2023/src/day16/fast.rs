//! The lesson follows some 10,000 beams a tile at a time, and does that for each of 440 ways in.
//!
//! Here a beam goes from one device to the next in a single step, and its tiles are a run of bits.
//! Most ways in soon lead to the same large tangle of beams, so that is lit just once. A way in can
//! light no more than the tangle and the dark tiles that it passes before it gets there. That bound
//! is quick to find, and only the few ways with the highest bounds are then followed in full.

mod tiles;

use aoc_core::fast::tuned;
use aoc_core::prelude::*;

use self::tiles::{Run, Tiles};
use super::LONGEST_SIDE;

/// The frame round the grid is made of devices that swallow every beam.
const FRAME: u8 = b' ';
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

/// For each kind of device, by its byte, and each heading: the one or two ways out.
type Exits = [[[Option<Direction>; 2]; 4]; 128];

/// The last device that was met in a column.
#[derive(Clone, Copy)]
struct Above {
    device: usize,
    y: u32,
}

/// Joins neighbouring devices by beams. A device is known by its place in `devices`.
struct Wiring<'a> {
    grid: &'a ByteGrid,
    /// The tile of each device, in reading order.
    devices: &'a [usize],
    exits: Exits,
    beams: Vec<Beam>,
}

pub fn parse(text: &str) -> Option<Contraption> {
    let grid = ByteGrid::parse(text, br"./\|-").ok()?.with_border(FRAME);
    if grid.width().max(grid.height()) > LONGEST_SIDE {
        return None;
    }

    let devices: Vec<usize> = grid.find_all(|tile| tile != b'.').collect();
    let beams = vec![Beam::default(); 4 * devices.len()];
    let mut wiring = Wiring { grid: &grid, devices: &devices, exits: exits(), beams };
    let layout = Tiles::new(grid.width(), grid.height());
    let stride = grid.stride() as u32;

    // The frame's top row is above everything, and each later device joins those left of it and above it.
    let mut columns: Vec<Above> = (0..grid.stride()).map(|device| Above { device, y: 0 }).collect();
    let mut entries = Vec::new();
    for (device, &tile) in devices.iter().enumerate().skip(grid.stride()) {
        let x = tile as u32 % stride;
        let y = tile as u32 / stride;
        let is_bottom_row = y as usize > grid.height();

        if x > 0 && !is_bottom_row {
            let length = (tile - devices[device - 1]) as u32;
            let run = Run { start: layout.across(x - length, y), length };
            wiring.link(device - 1, device, Direction::Right, run);
        }
        if x > 0 && x < stride - 1 {
            let above = std::mem::replace(&mut columns[x as usize], Above { device, y });
            let run = Run { start: layout.down(x, above.y), length: y - above.y };
            wiring.link(above.device, device, Direction::Down, run);
        }

        if grid[tile] == FRAME {
            let inwards = match x {
                _ if is_bottom_row => Direction::Up,
                0 => Direction::Right,
                _ => Direction::Left,
            };
            entries.push(4 * device as u32 + inwards as u32);
        }
    }

    entries.extend((1..stride - 1).map(|device| 4 * device + Direction::Down as u32));
    Some(Contraption { width: grid.width(), height: grid.height(), beams: wiring.beams, entries })
}

fn exits() -> Exits {
    let mut exits = [[[None; 2]; 4]; 128];
    for device in *br"/\|-" {
        for heading in Direction::ALL {
            let ways = super::ways_out(device.into(), heading);
            exits[usize::from(device)][heading as usize] = [0, 1].map(|way| ways.get(way).copied());
        }
    }
    exits
}

impl Wiring<'_> {
    /// Adds a beam each way. `run` goes from the first device's tile to just before the second's.
    #[inline(always)]
    fn link(&mut self, first: usize, second: usize, forwards: Direction, run: Run) {
        // A beam lights the device that it ends at, unless that is the frame.
        let outwards = Run { start: run.start + 1, length: run.length - self.frame_tiles(second) };
        self.add(first, second, forwards, outwards);

        let skipped = self.frame_tiles(first);
        let back = Run { start: run.start + skipped, length: run.length - skipped };
        self.add(second, first, forwards.reverse(), back);
    }

    #[inline(always)]
    fn add(&mut self, from: usize, to: usize, heading: Direction, run: Run) {
        let device = self.grid[self.devices[to]];
        let ways = self.exits[usize::from(device % 128)][heading as usize];
        let next = ways.map(|way| way.map_or(NONE, |way| 4 * to as u32 + way as u32));
        self.beams[4 * from + heading as usize] = Beam { run, next };
    }

    /// 1 if the device is part of the frame, and otherwise 0.
    #[inline(always)]
    fn frame_tiles(&self, device: usize) -> u32 {
        u32::from(self.grid[self.devices[device]] == FRAME)
    }
}

pub fn part1(contraption: &Contraption) -> Option<usize> {
    Some(contraption.shine(contraption.entries[0]).count)
}

pub fn part2(contraption: &Contraption) -> Option<usize> {
    let large = contraption.width * contraption.height / 4;
    let mut entries = contraption.entries.iter().copied();

    // Until an entry finds the tangle, each is followed in full.
    let mut best = 0;
    let tangle = entries.by_ref().map(|entry| contraption.shine(entry)).find(|light| {
        best = best.max(light.count);
        light.count > large
    });
    let Some(mut tangle) = tangle else { return Some(best) };
    tangle.tiles.mirror();

    let mut bounds = tuned!(contraption.bounds(entries.clone(), &mut tangle));
    while let Some(highest) = bounds.iter_mut().max().filter(|bound| bound.most > best) {
        best = best.max(contraption.shine(highest.entry).count);
        highest.most = 0;
    }
    Some(best)
}

impl Contraption {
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
