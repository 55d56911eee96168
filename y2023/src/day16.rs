//! # The Floor Will Be Lava
//!
//! A beam of light crosses a grid. Mirrors (`/` and `\`) turn it, and a splitter (`|` or `-`) that
//! it meets side on makes two beams of it. We count the tiles that any beam passes. In part 1, the
//! beam enters at the top left, going right. In part 2, we find the best place on any edge.
//!
//! Following the beams one by one never ends, because they can go round in circles. Nor may we stop
//! at a tile that is lit already, since a beam may cross it another way and go somewhere new:
//!
//! ```text
//! ..\.      >>v.    the beam passes the + downwards, and later to the right.
//! ./..  is  .>+>    Stopping there the second time would miss the last tile.
//! .\/.      .^<.
//! ```
//!
//! So a beam is a tile together with a heading. Only when that pair comes again is there nothing
//! new to find. This is a flood fill over such pairs, and part 2 does one for each way in.

mod fast;
mod generate;

use aoc_core::grid::Direction::{Down, Left, Right, Up};
use aoc_core::prelude::*;

day! {
    day: 16,
    title: "The Floor Will Be Lava",
    samples: "../samples/day16.toml",
    fast: fast,
    generator: generate::input,
}

const LONGEST_SIDE: usize = 500;

/// Light that is entering the tile `at`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Beam {
    at: Point,
    heading: Direction,
}

fn parse(text: &str) -> Result<Grid<char>> {
    let grid = Grid::of(text, r"./\|-")?;
    parse::at_most(LONGEST_SIDE, "tiles each way", grid.width().max(grid.height()), text)?;
    Ok(grid)
}

fn part1(grid: &Grid<char>) -> usize {
    energised(grid, Beam { at: Point::ORIGIN, heading: Right })
}

fn part2(grid: &Grid<char>) -> usize {
    let mut most = 0;
    for side in Direction::ALL {
        // A beam from the top edge heads down, and so on. A corner is on two edges.
        for at in grid.edge(side) {
            most = most.max(energised(grid, Beam { at, heading: side.reverse() }));
        }
    }
    most
}

fn energised(grid: &Grid<char>, first: Beam) -> usize {
    // The keys are all the beams that the first leads to. How far each is does not matter here.
    let reached = distances([first], |&beam| next_beams(grid, beam));

    let tiles: FastSet<Point> = reached.keys().map(|beam| beam.at).collect();
    tiles.len()
}

fn next_beams(grid: &Grid<char>, beam: Beam) -> Vec<Beam> {
    let mut beams = Vec::new();
    for heading in ways_out(grid[beam.at], beam.heading) {
        let at = beam.at + heading;
        if grid.contains(at) {
            beams.push(Beam { at, heading });
        }
    }
    beams
}

fn ways_out(tile: char, heading: Direction) -> Vec<Direction> {
    match (tile, heading) {
        ('/', Right) | ('\\', Left) => vec![Up],
        ('/', Left) | ('\\', Right) => vec![Down],
        ('/', Up) | ('\\', Down) => vec![Right],
        ('/', Down) | ('\\', Up) => vec![Left],
        ('|', Left | Right) => vec![Up, Down],
        ('-', Up | Down) => vec![Left, Right],
        // Empty space, or the pointy end of a splitter.
        _ => vec![heading],
    }
}

#[cfg(test)]
mod tests;
