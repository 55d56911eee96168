//! A beam only changes at a device, so link each device to the next one in each direction.
//!
//! Most of those beams form one tangle, in which each leads to all the others. Pick a hub in that
//! tangle, and light all that it leads to, once. An entry that leads to the hub adds only the few
//! tiles on its way there. Any other entry is followed in full, so a poor hub costs time but never
//! exactness.

use aoc_core::grid::Direction::{Down, Right, Up};
use aoc_core::prelude::*;

day! { day: 16, title: "The Floor Will Be Lava", samples: "../samples/day16.toml" }

const LONGEST_SIDE: usize = 500;
const HUBS_TO_TRY: usize = 10;
/// The frame round the grid is made of devices that swallow every beam.
const FRAME: u8 = b' ';

/// The device that a beam leaves, and its direction.
type Beam = (usize, Direction);

struct Contraption {
    grid: ByteGrid,
    /// In reading order.
    devices: Vec<Device>,
}

struct Device {
    tile: usize,
    /// For each direction, the next device, and the exits of a beam that comes in that way.
    links: [usize; 4],
    exits: [u8; 4],
}

fn parse(text: &str) -> Result<Contraption> {
    let grid = ByteGrid::parse(text, br"./\|-")?.with_border(FRAME);
    parse::at_most(LONGEST_SIDE, "tiles each way", grid.width().max(grid.height()), text)?;
    let (mut devices, mut lowest) = (Vec::new(), Vec::from_iter(0..grid.stride()));
    for (device, tile) in grid.find_all(|tile| tile != b'.').enumerate() {
        let above = std::mem::replace(&mut lowest[tile % grid.stride()], device);
        let links = [above, device + 1, device, device.saturating_sub(1)];
        devices.push(Device { tile, links, exits: exits(grid[tile]) });
        devices[above].links[Down as usize] = device;
    }
    Ok(Contraption { grid, devices })
}

fn part1(contraption: &Contraption) -> usize {
    Light::new(contraption).shine((contraption.grid.stride(), Right), 1)
}

fn part2(contraption: &Contraption) -> Option<usize> {
    let Contraption { grid, devices } = contraption;
    let splitters =
        (devices.len() / 2..devices.len()).filter(|&device| grid[devices[device].tile] == b'|');
    let mut hub = splitters.take(HUBS_TO_TRY).find_map(|splitter| {
        let (leads, mut light) = (contraption.leading_to((splitter, Up))?, Light::new(contraption));
        let lit = light.shine((splitter, Up), u16::MAX);
        (lit > grid.cells().len() / 4).then_some((lit, light, leads))
    });

    let frame = (0..devices.len()).filter(|&device| grid[devices[device].tile] == FRAME);
    let entries = frame.filter_map(|device| {
        let ahead = |way| grid.cells().get(grid.step(devices[device].tile, way));
        let is_inwards = |&way: &Direction| ahead(way).is_some_and(|&tile| tile != FRAME);
        Some((device, Direction::ALL.into_iter().find(is_inwards)?))
    });
    let mut plain = Light::new(contraption);
    let energised = entries.zip(1..).map(|(entry, stamp)| match &mut hub {
        Some((lit, light, leads)) if leads[entry.0][entry.1 as usize] => {
            *lit + light.shine(entry, stamp)
        }
        _ => plain.shine(entry, stamp),
    });
    energised.max()
}

/// For a beam that comes in going up, right, down and left, one bit for each way that it leaves.
fn exits(device: u8) -> [u8; 4] {
    let [up, right, down, left] = Direction::ALL.map(|way| 1 << way as u8);
    match device {
        b'/' => [right, up, left, down],
        b'\\' => [left, down, right, up],
        b'|' => [up, up | down, down, up | down],
        b'-' => [left | right, right, left | right, left],
        _ => [0; 4],
    }
}

fn each_way(mut ways: u8, mut visit: impl FnMut(Direction)) {
    while ways != 0 {
        visit(Direction::ALL[ways.trailing_zeros() as usize % 4]);
        ways &= ways - 1;
    }
}

impl Contraption {
    /// Whether each beam leads to `hub`, if many do.
    fn leading_to(&self, hub: Beam) -> Option<Vec<[bool; 4]>> {
        let (mut leads, mut pending, mut count) =
            (vec![[false; 4]; self.devices.len()], vec![hub], 0);
        while let Some((device, out)) = pending.pop() {
            if !std::mem::replace(&mut leads[device][out as usize], true) {
                let Device { links, exits, .. } = &self.devices[device];
                let feeding =
                    (0..4).fold(0, |ways, way| ways | (exits[way] >> out as u8 & 1) << way);
                each_way(feeding, |way| pending.push((links[way.reverse() as usize], way)));
                count += 1;
            }
        }
        (count > self.devices.len() / 2).then_some(leads)
    }
}

/// The highest stamp on each beam and tile. A lower one counts as dark, so nothing is ever wiped.
struct Light<'a> {
    contraption: &'a Contraption,
    beams: Vec<[u16; 4]>,
    tiles: Vec<u16>,
    pending: Vec<Beam>,
}

impl<'a> Light<'a> {
    fn new(contraption: &'a Contraption) -> Self {
        let Contraption { grid, devices } = contraption;
        let tiles =
            grid.cells().iter().map(|&tile| if tile == FRAME { u16::MAX } else { 0 }).collect();
        Self { contraption, beams: vec![[0; 4]; devices.len()], tiles, pending: Vec::new() }
    }

    /// Counts the dark tiles that `beam` leads to, and stamps them.
    fn shine(&mut self, beam: Beam, stamp: u16) -> usize {
        let Self { contraption: Contraption { grid, devices }, beams, tiles, pending } = self;
        let was_dark = |old: &mut u16| std::mem::replace(old, stamp.max(*old)) < stamp;
        let (mut lit, tiles) = (0, &mut tiles[..]);
        pending.push(beam);
        while let Some((device, way)) = pending.pop() {
            if was_dark(&mut beams[device][way as usize]) {
                let next = devices[device].links[way as usize];
                let (end, step) = (devices[next].tile, grid.step(0, way));
                // If the beam that goes the other way is lit, only the last tile can be dark.
                let covered = beams[next][way.reverse() as usize] >= stamp;
                let mut tile = if covered { end.wrapping_sub(step) } else { devices[device].tile };
                while tile != end {
                    tile = tile.wrapping_add(step);
                    lit += usize::from(was_dark(&mut tiles[tile]));
                }
                each_way(devices[next].exits[way as usize], |way| pending.push((next, way)));
            }
        }
        lit
    }
}
