//! The platform soon repeats, and long before that, few rocks land anywhere new.
//!
//! Cube rocks cut the rows and columns into lanes, and a tilt piles each lane's rocks at one end.
//! So a tilt is just a count for each lane, and the rocks that it moves add to the counts of the
//! next tilt's lanes. Only the changes since the same tilt of the cycle before are passed on: if a
//! pile has grown from 3 to 5, two cells gain a rock. That is about 20 cells a tilt, of 2,000 rocks.

use std::hint::select_unpredictable;

use aoc_core::prelude::*;

day! { day: 14, title: "Parabolic Reflector Dish", samples: "../samples/day14.toml" }

const CYCLES: u64 = 1_000_000_000;
/// The limit on cycles × cells before a repeat.
const MOST_WORK: usize = 1 << 30;

fn parse(text: &str) -> Result<ByteGrid> {
    Ok(ByteGrid::parse(text, b"O#.")?.with_border(b'#'))
}

fn part1(platform: &ByteGrid) -> usize {
    let mut free = vec![0; platform.width()];
    let mut total = 0;
    for (y, row) in platform.rows().enumerate() {
        for (free, &cell) in free.iter_mut().zip(row) {
            total += usize::from(cell == b'O') * (platform.height() - *free);
            *free = select_unpredictable(cell == b'#', y + 1, *free + usize::from(cell == b'O'));
        }
    }
    total
}

fn part2(platform: &ByteGrid) -> Result<usize> {
    let order = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    let [mut north, mut west, mut south, mut east] =
        order.map(|towards| Tilt::new(platform, towards));
    // One bit a cell: where the rocks are after the last cycle.
    let mut rocks = vec![0_u64; platform.cells().len().div_ceil(64)];
    let mut start = Some(platform.find_all(|cell| cell == b'O').collect::<Vec<_>>());
    start.iter().flatten().for_each(|&cell| north.add(cell, 1));

    let cycles = std::iter::repeat_with(|| {
        north.settle(|cell, change| west.add(cell, change));
        west.settle(|cell, change| south.add(cell, change));
        south.settle(|cell, change| east.add(cell, change));
        start.take().into_iter().flatten().for_each(|cell| north.add(cell, -1));
        east.settle(|cell, change| {
            north.add(cell, change);
            rocks[cell / 64] ^= 1 << (cell % 64);
        });
        rocks.clone()
    });
    let most = MOST_WORK / platform.cells().len();
    let last = cycle::nth(cycles.take(most), CYCLES - 1)
        .with_context(|| format!("nothing repeats in {most} cycles"))?;
    let load = |y: usize| {
        let cells = (y + 1) * platform.stride()..(y + 2) * platform.stride();
        cells.filter(|cell| last[cell / 64] >> (cell % 64) & 1 == 1).count()
            * (platform.height() - y)
    };
    Ok((0..platform.height()).map(load).sum())
}

struct Tilt {
    /// The step from a pile's foot towards its top.
    back: usize,
    lane_of: Vec<u32>,
    lanes: Vec<Lane>,
    /// The lanes whose counts may have changed. One can be listed twice.
    touched: Vec<u32>,
}

struct Lane {
    foot: u32,
    rocks: i32,
    /// The rocks as of the cycle before.
    piled: i32,
}

impl Tilt {
    fn new(platform: &ByteGrid, towards: Direction) -> Self {
        let back = platform.step(0, towards.reverse());
        let (mut lane_of, mut lanes) = (vec![0; platform.cells().len()], Vec::new());
        for cube in platform.find_all(|cell| cell == b'#') {
            let foot = cube.wrapping_add(back);
            let mut cell = foot;
            while platform.cells().get(cell).is_some_and(|&cell| cell != b'#') {
                lane_of[cell] = lanes.len() as u32;
                cell = cell.wrapping_add(back);
            }
            lanes.extend((cell != foot).then_some(Lane { foot: foot as u32, rocks: 0, piled: 0 }));
        }
        Self { back, lane_of, lanes, touched: Vec::new() }
    }

    fn add(&mut self, cell: usize, change: i32) {
        let lane = self.lane_of[cell];
        let Lane { rocks, piled, .. } = &mut self.lanes[lane as usize];
        // Pushing and taking back is quicker than a branch that cannot be predicted.
        self.touched.push(lane);
        self.touched.truncate(self.touched.len() - usize::from(rocks != piled));
        *rocks += change;
    }

    /// Reports each cell that gains (1) or loses (-1) a rock against the cycle before.
    fn settle(&mut self, mut report: impl FnMut(usize, i32)) {
        for lane in self.touched.drain(..) {
            let Lane { foot, rocks, piled } = &mut self.lanes[lane as usize];
            let before = std::mem::replace(piled, *rocks);
            for height in before.min(*rocks)..before.max(*rocks) {
                report(
                    (*foot as usize).wrapping_add(self.back.wrapping_mul(height as usize)),
                    (*rocks - before).signum(),
                );
            }
        }
    }
}
