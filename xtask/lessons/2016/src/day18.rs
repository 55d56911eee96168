//! # [Like a Rogue](https://adventofcode.com/2016/day/18)
//!
//! We get a row of tiles that are safe (`.`) or traps (`^`). Each further row follows from the one
//! above, and we count the safe tiles in 40 rows, and then in 400,000.
//!
//! A new tile depends on three tiles above it: left, centre and right. Beyond the walls, tiles
//! count as safe. The puzzle lists four cases that make a trap. Set side by side, they show that
//! the centre does not matter: a tile is a trap when its left and right differ.
//!
//! ```text
//! the four cases    ^^.   ^..   .^^   ..^
//! each makes         ^     ^     ^     ^
//! ```
//!
//! The example's three rows have 6 safe tiles:
//!
//! ```text
//! ..^^.
//! .^^^^
//! ^^..^
//! ```
//!
//! A row needs only the one before, so we count each and then forget it. Part 2 is 40 million
//! tiles, which takes a moment with no further trick. A row that follows from the last by such a
//! local rule is a cellular automaton, and this one is known as rule 90.

mod fast;
mod generate;
mod mistakes;
#[cfg(test)]
mod tests;

use aoc_core::prelude::*;

day! {
    day: 18,
    title: "Like a Rogue",
    samples: "../samples/day18.toml",
    params: {
        /// The rows of part 1.
        rows: u32 = 40,
        /// The rows of part 2.
        more_rows: u32 = 400_000,
    },
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
    test_cost: 20,
}

const MOST_TILES: u64 = 100_000_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Tile {
    Safe,
    Trap,
}

fn parse(text: &str) -> Result<Vec<Tile>> {
    let row = parse::line(text, |line| line.characters(". or ^", ".^"))?;
    Ok(row.chars().map(|tile| if tile == '^' { Tile::Trap } else { Tile::Safe }).collect())
}

fn part1(first_row: &[Tile], params: &Params) -> Result<u64> {
    safe_tiles(first_row, params.rows)
}

fn part2(first_row: &[Tile], params: &Params) -> Result<u64> {
    safe_tiles(first_row, params.more_rows)
}

fn safe_tiles(first_row: &[Tile], rows: u32) -> Result<u64> {
    let tiles = u64::from(rows) * first_row.len() as u64;
    ensure!(tiles <= MOST_TILES, "the room has more than the limit of {MOST_TILES} tiles");

    let mut row = first_row.to_vec();
    let mut safe = 0;
    for number in 0..rows {
        if number < 40 {
            debugln!(
                "{}",
                String::from_iter(row.iter().map(|&tile| if tile == Tile::Trap {
                    '^'
                } else {
                    '.'
                }))
            );
        }
        safe += row.iter().filter(|&&tile| tile == Tile::Safe).count() as u64;
        row = next_row(&row);
    }
    Ok(safe)
}

fn next_row(row: &[Tile]) -> Vec<Tile> {
    // With a safe tile for each wall, every new tile has three above it.
    let with_walls = [&[Tile::Safe], row, &[Tile::Safe]].concat();
    with_walls.windows(3).map(|above| new_tile(above[0], above[2])).collect()
}

fn new_tile(left: Tile, right: Tile) -> Tile {
    if left == right { Tile::Safe } else { Tile::Trap }
}
