//! # [Code Chronicle](https://adventofcode.com/2024/day/25)
//!
//! Each drawing is a lock, with its top row filled, or a key, with its bottom row filled. We count
//! the pairs of a lock and a key that do not overlap in any column.
//!
//! The puzzle speaks of the heights of the columns, and it is easy to be out by one there, since
//! the filled row may count or not. We need no heights at all. A key fits a lock if no cell is
//! filled in both drawings. With one bit for each cell, a drawing is one number, called a bit mask,
//! and a bitwise AND finds the cells that two have in common:
//!
//! ```text
//! ###    ...    ...
//! #.#    ..#    ..#     two cells are in both, so the key does not fit
//! ..#    #.#    ..#
//! ...    ###    ...
//! lock   key    both
//! ```
//!
//! There are only a few hundred of each, so we try every pair.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 25,
    title: "Code Chronicle",
    samples: "../samples/day25.toml",
    parts: 1,
    fast: fast,
    generator: generate::input,
    cuts: aoc_core::generate::any_lines,
    mistakes: mistakes::ALL,
}

const WIDTH: usize = 5;
const HEIGHT: usize = 7;
const MOST_DRAWINGS: usize = 50_000;

/// Each drawing has a bit for each of its cells.
#[derive(Default)]
struct Drawings {
    locks: Vec<u64>,
    keys: Vec<u64>,
}

fn parse(text: &str) -> Result<Drawings> {
    parse::at_most(MOST_DRAWINGS, "drawings", blocks(text).count(), text)?;

    let mut drawings = Drawings::default();
    for block in blocks(text) {
        let cells = Grid::of(block, "#.")?;
        let has_the_size = cells.width() == WIDTH && cells.height() == HEIGHT;
        ensure!(has_the_size, ParseError::at(block, format!("expected {HEIGHT} rows of {WIDTH}")));

        let edges = cells.edges().map(String::from_iter);
        match [Direction::Up, Direction::Down].map(|side| edges[side as usize].as_str()) {
            ["#####", "....."] => drawings.locks.push(mask(&cells)),
            [".....", "#####"] => drawings.keys.push(mask(&cells)),
            _ => bail!(ParseError::at(block, "this is neither a lock nor a key")),
        }
    }
    Ok(drawings)
}

fn mask(cells: &Grid<char>) -> u64 {
    let mut mask = 0;
    for &cell in cells.cells() {
        mask = mask << 1 | u64::from(cell == '#');
    }
    mask
}

fn part1(drawings: &Drawings) -> usize {
    let mut pairs = 0;
    for (number, lock) in (1..).zip(&drawings.locks) {
        let fitting = drawings.keys.iter().filter(|&key| key & lock == 0).count();
        debugln!("{fitting} keys fit lock {number}");
        pairs += fitting;
    }
    pairs
}
