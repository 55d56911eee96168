//! The lesson moves every rock in every tilt, yet after a few cycles hardly any lands anywhere new.
//!
//! Cube rocks cut the rows and columns into lanes, and a tilt piles each lane's rocks at one end.
//! So a tilt is just a count for each lane, and the rocks that it moves add to the counts of the
//! next tilt's lanes. Only the changes since the same tilt of the cycle before are passed on: if a
//! pile has grown from 3 to 5, two cells gain a rock. That is about 20 cells a tilt, of 2,000
//! rocks.
//!
//! The load and a hash of the platform follow from the changes too. When a hash comes again, the
//! repeat is proved by checking that all the changes since then cancel out.

use std::hint::select_unpredictable;

use aoc_core::prelude::*;

use super::CYCLES;

/// The most cycles × cells before a repeat, and the most changes that are kept.
const MOST_WORK: usize = 1 << 30;
const MOST_CHANGES: usize = 1 << 26;

pub fn parse(text: &str) -> Option<ByteGrid> {
    Some(ByteGrid::parse(text, b"O#.").ok()?.with_border(b'#'))
}

pub fn part1(platform: &ByteGrid) -> Option<u64> {
    let height = platform.height() as u32;
    // In each column, the load of the next rock to land.
    let mut next_loads = vec![height; platform.width()];
    let mut total = 0;
    for (below, row) in (0..height).rev().zip(platform.rows()) {
        for (next, &cell) in next_loads.iter_mut().zip(row) {
            let is_round = u32::from(cell == b'O');
            total += u64::from(*next & is_round.wrapping_neg());
            *next = select_unpredictable(cell == b'#', below, next.wrapping_sub(is_round));
        }
    }
    Some(total)
}

pub fn part2(platform: &ByteGrid) -> Option<i64> {
    load_at_the_end(platform, MOST_WORK / platform.cells().len())
}

fn load_at_the_end(platform: &ByteGrid, most_cycles: usize) -> Option<i64> {
    let cubes: Vec<usize> = platform.find_all(|cell| cell == b'#').collect();
    let order = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    let [mut north, mut west, mut south, mut east] =
        order.map(|towards| Tilt::new(platform, &cubes, towards));

    let mut at_first: Vec<usize> = platform.find_all(|cell| cell == b'O').collect();
    for &cell in &at_first {
        north.add(cell, 1);
    }

    let mut history = History::new(platform);
    for _ in 0..most_cycles {
        north.settle(|cell, change| west.add(cell, change));
        west.settle(|cell, change| south.add(cell, change));
        south.settle(|cell, change| east.add(cell, change));
        // In the first cycle `east` reports every rock as new, so the rocks of the start go out again.
        for cell in at_first.drain(..) {
            north.add(cell, -1);
        }
        east.settle(|cell, change| {
            north.add(cell, change);
            history.note(cell, change);
        });

        if let Some(load) = history.end_cycle() {
            return Some(load);
        }
        if history.changes.len() > MOST_CHANGES {
            break;
        }
    }
    None
}

struct Tilt {
    /// The step from a pile's foot towards its top.
    back: usize,
    lane_of: Vec<u32>,
    lanes: Vec<Lane>,
    /// The lanes whose counts may have changed. One can be listed twice.
    touched: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Lane {
    foot: u32,
    rocks: i32,
    /// The rocks as of the cycle before.
    piled: i32,
}

impl Tilt {
    /// Each cube has a lane behind it, which may be empty.
    fn new(platform: &ByteGrid, cubes: &[usize], towards: Direction) -> Self {
        let back = platform.step(0, towards.reverse());
        let lane =
            |&cube: &usize| Lane { foot: cube.wrapping_add(back) as u32, rocks: 0, piled: 0 };

        let mut lane_of = vec![0; platform.cells().len()];
        for (lane, &cube) in (0..).zip(cubes) {
            lane_of[cube] = lane;
        }
        spread(&mut lane_of, platform.stride(), towards, cubes.len() as u32 - 1, platform.cells());
        Self { back, lane_of, lanes: cubes.iter().map(lane).collect(), touched: Vec::new() }
    }

    #[inline(always)]
    fn add(&mut self, cell: usize, change: i32) {
        let index = self.lane_of[cell];
        let lane = &mut self.lanes[index as usize];
        // Pushing and taking back is quicker than a branch that cannot be predicted.
        self.touched.push(index);
        self.touched.truncate(self.touched.len() - usize::from(lane.rocks != lane.piled));
        lane.rocks += change;
    }

    /// Reports each cell that gains (1) or loses (-1) a rock against the cycle before.
    #[inline(always)]
    fn settle(&mut self, mut report: impl FnMut(usize, i32)) {
        for index in self.touched.drain(..) {
            let lane = &mut self.lanes[index as usize];
            let before = std::mem::replace(&mut lane.piled, lane.rocks);
            let change = (lane.rocks - before).signum();
            for height in before.min(lane.rocks)..before.max(lane.rocks) {
                let offset = self.back.wrapping_mul(height as usize);
                report((lane.foot as usize).wrapping_add(offset), change);
            }
        }
    }
}

/// Gives every other cell the lane of the nearest cube `towards` that side. Cubes are numbered in
/// reading order, up to `last`, so that is a running maximum or minimum.
fn spread(lane_of: &mut [u32], stride: usize, towards: Direction, last: u32, cells: &[u8]) {
    let take = |lane: &mut u32, cell: u8, beyond: u32| {
        *lane = select_unpredictable(cell == b'#', *lane, beyond)
    };
    let take_row = |row: &mut [u32], cells: &[u8], beyond: &[u32]| {
        for ((lane, &cell), &beyond) in row.iter_mut().zip(cells).zip(beyond) {
            take(lane, cell, beyond);
        }
    };
    let row_starts = (stride..cells.len() - stride).step_by(stride);

    match towards {
        Direction::Up => {
            for start in row_starts {
                let (above, below) = lane_of.split_at_mut(start);
                take_row(&mut below[..stride], &cells[start..], &above[start - stride..]);
            }
        }
        Direction::Down => {
            for start in row_starts.rev() {
                let (above, below) = lane_of.split_at_mut(start + stride);
                take_row(&mut above[start..], &cells[start..], below);
            }
        }
        Direction::Left => {
            let mut nearest = 0;
            for lane in lane_of {
                nearest = nearest.max(*lane);
                *lane = nearest;
            }
        }
        Direction::Right => {
            let mut nearest = last;
            for (lane, &cell) in lane_of.iter_mut().zip(cells).rev() {
                take(lane, cell, nearest);
                nearest = *lane;
            }
        }
    }
}

/// What the platform was like at the end of each cycle.
struct History {
    stride: u32,
    height: i64,
    load: i64,
    hash: u64,
    /// The cells that have gained or lost a rock, over all cycles.
    changes: Vec<u32>,
    ends: Vec<CycleEnd>,
    cycle_by_hash: FastMap<u64, usize>,
}

struct CycleEnd {
    load: i64,
    changes: usize,
}

impl History {
    fn new(platform: &ByteGrid) -> Self {
        Self {
            stride: platform.stride() as u32,
            height: platform.height() as i64,
            load: 0,
            hash: 0,
            changes: Vec::new(),
            ends: Vec::new(),
            cycle_by_hash: FastMap::default(),
        }
    }

    #[inline(always)]
    fn note(&mut self, cell: usize, change: i32) {
        let row = i64::from(cell as u32 / self.stride) - 1;
        self.load += i64::from(change) * (self.height - row);

        let mixed = (cell as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.hash ^= (mixed ^ mixed >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        self.changes.push(cell as u32);
    }

    /// The load after all the cycles, once it is known.
    fn end_cycle(&mut self) -> Option<i64> {
        let now = self.ends.len();
        self.ends.push(CycleEnd { load: self.load, changes: self.changes.len() });
        let then = self.cycle_by_hash.insert(self.hash, now)?;

        let mut is_changed = vec![false; self.stride as usize * (self.height as usize + 2)];
        for &cell in &self.changes[self.ends[then].changes..] {
            is_changed[cell as usize] ^= true;
        }
        if is_changed.contains(&true) {
            return None;
        }
        // The first of the ends is that of cycle 1.
        let into_the_loop = (CYCLES as usize - 1 - then) % (now - then);
        Some(self.ends[then + into_the_loop].load)
    }
}
