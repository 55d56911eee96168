//! # [The Floor Will Be Lava](https://adventofcode.com/2023/day/16)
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
mod mistakes;

use aoc_core::grid::Direction::{Down, Left, Right, Up};
use aoc_core::prelude::*;

day! {
    day: 16,
    title: "The Floor Will Be Lava",
    samples: "../samples/day16.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

const LONGEST_SIDE: usize = 500;

/// Light that is entering the tile `at`.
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
    let lit = energised(grid, Beam { at: Point::ORIGIN, heading: Right });
    debugln!("{}", lit.map(|&is_lit| if is_lit { '#' } else { '.' }));
    count(&lit)
}

fn part2(grid: &Grid<char>) -> usize {
    let mut most = 0;
    for side in Direction::ALL {
        // A beam from the top edge heads down, and so on. A corner is on two edges.
        for at in grid.edge(side) {
            let heading = side.reverse();
            let tiles = count(&energised(grid, Beam { at, heading }));

            debugln!("entering {at} heading {heading:?} energises {tiles}");
            most = most.max(tiles);
        }
    }
    most
}

fn energised(grid: &Grid<char>, first: Beam) -> Grid<bool> {
    // For each tile, whether a beam has entered it with each of the four headings.
    let mut entered = grid.map(|_| [false; 4]);
    let mut beams = vec![first];

    while let Some(Beam { at, heading }) = beams.pop() {
        if !grid.contains(at) || entered[at][heading as usize] {
            continue;
        }
        entered[at][heading as usize] = true;

        for &heading in ways_out(grid[at], heading) {
            beams.push(Beam { at: at + heading, heading });
        }
    }
    entered.map(|headings| headings.contains(&true))
}

fn count(lit: &Grid<bool>) -> usize {
    lit.cells().iter().filter(|&&is_lit| is_lit).count()
}

fn ways_out(tile: char, heading: Direction) -> &'static [Direction] {
    match (tile, heading) {
        ('|', Left | Right) => &[Up, Down],
        ('-', Up | Down) => &[Left, Right],
        ('/', Right) | ('\\', Left) => &[Up],
        ('/', Left) | ('\\', Right) => &[Down],
        ('/', Up) | ('\\', Down) => &[Right],
        ('/', Down) | ('\\', Up) => &[Left],
        // Empty space, or the pointy end of a splitter.
        (_, Up) => &[Up],
        (_, Down) => &[Down],
        (_, Left) => &[Left],
        (_, Right) => &[Right],
    }
}

#[cfg(test)]
mod tests;
