//! A splitter sends out the same two beams however it is hit, so each beam is traced only once.
//!
//! The splitters then form a graph, and most of it is one tangle in which each lights all the
//! others. Pick a hub in that tangle, and light all that it leads to, once. A beam that leads to
//! the hub adds only the few tiles on its way there. Any other beam is followed in full, so a poor
//! hub costs time but never exactness.

use std::ops::Range;

use aoc_core::grid::Direction::{Down, Left, Right, Up};

use aoc_core::prelude::*;

day! { day: 16, title: "The Floor Will Be Lava", samples: "../samples/day16.toml" }

const LONGEST_SIDE: usize = 500;
const HUBS_TO_TRY: usize = 10;

#[derive(Default)]
struct Contraption {
    size: usize,
    /// Two for each splitter, and then one for each way in, the top left's first.
    beams: Vec<Beam>,
    first_entry: usize,
    /// The tiles of all the beams.
    trail: Vec<u32>,
}

struct Beam {
    tiles: Range<usize>,
    /// The two beams of the splitter that it ends at, or none.
    next: Range<usize>,
}

fn parse(text: &str) -> Result<Contraption> {
    let grid = ByteGrid::parse(text, br"./\|-")?.with_border(b' ');
    let Point { x: right, y: bottom } =
        Point::new(grid.width() as i64 - 1, grid.height() as i64 - 1);
    let fits = grid.width().max(grid.height()) <= LONGEST_SIDE;
    ensure!(
        fits,
        ParseError::at(text, format!("the grid has at most {LONGEST_SIDE} tiles each way"))
    );

    let (mut sources, mut first_beam) = (Vec::new(), vec![0_u32; grid.cells().len()]);
    for splitter in grid.find_all(|tile| (tile == b'|') | (tile == b'-')) {
        first_beam[splitter] = sources.len() as u32;
        sources.extend(
            if grid[splitter] == b'|' { [Up, Down] } else { [Left, Right] }
                .map(|way| (splitter, way)),
        );
    }
    let mut all = Contraption {
        size: grid.cells().len(),
        first_entry: sources.len(),
        ..Contraption::default()
    };
    let sides = (0..=bottom).flat_map(|y| [((0, y), Right), ((right, y), Left)]);
    let entries = sides.chain((0..=right).flat_map(|x| [((x, 0), Down), ((x, bottom), Up)]));
    sources.extend(
        entries.filter_map(|(at, way)| {
            Some((grid.step(grid.index_of(at.into())?, way.reverse()), way))
        }),
    );

    for (source, mut way) in sources {
        let (mut at, first) = (grid.step(source, way), all.trail.len());
        while grid[at] != b' ' {
            all.trail.push(at as u32);
            match (grid[at], way) {
                (b'.', _) => {}
                (b'/', _) => way = [Right, Up, Left, Down][way as usize],
                (b'\\', _) => way = [Left, Down, Right, Up][way as usize],
                // Mirrors can only lead a beam in a circle through its own splitter.
                (b'|', Up | Down) | (b'-', Left | Right) if at != source => {}
                _ => break,
            }
            at = grid.step(at, way);
        }
        let next = if grid[at] == b' ' {
            0..0
        } else {
            first_beam[at] as usize..first_beam[at] as usize + 2
        };
        all.beams.push(Beam { tiles: first..all.trail.len(), next });
    }
    Ok(all)
}

fn part1(contraption: &Contraption) -> usize {
    Light::new(contraption).shine(contraption.first_entry, 1)
}

fn part2(contraption: &Contraption) -> Option<usize> {
    let Contraption { beams, first_entry, .. } = contraption;
    let mut hubs = (0..HUBS_TO_TRY).map(|n| (beams.len() - 1) * n / HUBS_TO_TRY).map(|hub| {
        let mut light = Light::new(contraption);
        (light.shine(hub, u32::MAX), light, leading_to(beams, hub))
    });
    let is_tangled = |(lit, _, leads): &(usize, _, Vec<bool>)| {
        *lit > contraption.size / 4
            && leads.iter().filter(|&&leads| leads).count() > beams.len() / 4
    };
    let (mut hub, mut plain) = (hubs.find(is_tangled), Light::new(contraption));
    let energised = (*first_entry..beams.len()).zip(1..).map(|(entry, stamp)| match &mut hub {
        Some((lit, light, leads)) if leads[entry] => *lit + light.shine(entry, stamp),
        _ => plain.shine(entry, stamp),
    });
    energised.max()
}

/// Whether each beam leads to `hub`.
fn leading_to(beams: &[Beam], hub: usize) -> Vec<bool> {
    let mut leads = vec![false; beams.len()];
    leads[hub] = true;
    // Stopping early only sends some beams the long way.
    for _ in 0..50 {
        let mut changed = false;
        for (beam, Beam { next, .. }) in beams.iter().enumerate() {
            let found = !leads[beam] && leads[next.clone()].contains(&true);
            (leads[beam], changed) = (leads[beam] | found, changed | found);
        }
        if !changed {
            break;
        }
    }
    leads
}

/// The latest stamp on each beam and tile. A lower one counts as dark, so nothing is ever wiped.
struct Light<'a> {
    contraption: &'a Contraption,
    beams: Vec<u32>,
    tiles: Vec<u32>,
    pending: Vec<usize>,
}

impl<'a> Light<'a> {
    fn new(contraption: &'a Contraption) -> Self {
        Self {
            contraption,
            beams: vec![0; contraption.beams.len()],
            tiles: vec![0; contraption.size],
            pending: Vec::new(),
        }
    }

    /// Counts the dark tiles that `beam` leads to, and stamps them.
    fn shine(&mut self, beam: usize, stamp: u32) -> usize {
        let is_dark = |old: &mut u32| std::mem::replace(old, stamp.max(*old)) < stamp;
        let mut lit = 0;
        self.pending.push(beam);
        while let Some(beam) = self.pending.pop() {
            if is_dark(&mut self.beams[beam]) {
                let Beam { tiles, next } = &self.contraption.beams[beam];
                lit += self.contraption.trail[tiles.clone()]
                    .iter()
                    .filter(|&&tile| is_dark(&mut self.tiles[tile as usize]))
                    .count();
                self.pending.extend(next.clone());
            }
        }
        lit
    }
}
