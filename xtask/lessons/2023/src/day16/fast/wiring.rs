//! Reads the grid as a graph of beams, each of which runs from one device to the next.

use aoc_core::prelude::*;

use super::tiles::{Run, Tiles};
use super::{Beam, Contraption, NONE};
use crate::day16::{LONGEST_SIDE, ways_out};

/// The frame round the grid is made of devices that swallow every beam.
const FRAME: u8 = b' ';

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
            let ways = ways_out(device.into(), heading);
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
