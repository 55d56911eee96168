//! # [Cosmic Expansion](https://adventofcode.com/2023/day/11)
//!
//! An image shows galaxies, and each row or column with no galaxy is really twice as wide, or in
//! part 2 a million times. We add up the distances between all pairs of galaxies, going only
//! across and down, which is the Manhattan distance.
//!
//! The grown image would be far too large to draw, but we need only the galaxies' new coordinates.
//! So we go along the columns, and note where each now starts. A column with a galaxy is 1 wide,
//! and an empty one is as wide as the expansion. The same goes for the rows. Such running totals
//! are called prefix sums.
//!
//! ```text
//! columns                 #  .  #  #
//! with 2, they start at   0  1  3  4     the distances are 3, 4 and 1
//! with 10                 0  1  11 12    they are 11, 12 and 1
//! ```
//!
//! The trap is that the new width replaces the old. So an empty line moves the galaxies behind it
//! by 999,999, and not by a million. The sum also needs more than 32 bits.

mod fast;
mod generate;
mod mistakes;

use aoc_core::fast::TooMuchWork;
use aoc_core::prelude::*;

day! {
    day: 11,
    title: "Cosmic Expansion",
    samples: "../samples/day11.toml",
    params: {
        /// What an empty line grows to in part 2.
        expansion: u64 = 1_000_000,
    },
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

/// A real image has about 440. With so few pairs, no sum passes 128 bits.
const MOST_GALAXIES: usize = 10_000;

struct Galaxy {
    x: u128,
    y: u128,
}

fn parse(text: &str) -> Result<Grid<char>> {
    Grid::of(text, ".#")
}

fn part1(image: &Grid<char>) -> Result<u128> {
    all_distances(image, 2)
}

fn part2(image: &Grid<char>, params: &Params) -> Result<u128> {
    all_distances(image, params.expansion)
}

fn all_distances(image: &Grid<char>, expansion: u64) -> Result<u128> {
    let rows = line_starts(image, expansion);
    let columns = line_starts(&image.transpose(), expansion);

    let mut galaxies = Vec::new();
    for at in image.find_all(|&pixel| pixel == '#') {
        let moved = Galaxy { x: columns[at.x as usize], y: rows[at.y as usize] };
        debugln!("the galaxy at {at} moves to {},{}", moved.x, moved.y);
        galaxies.push(moved);
    }
    sum_over_pairs(&galaxies)
}

/// Where each row starts, once the empty ones have grown.
fn line_starts(image: &Grid<char>, expansion: u64) -> Vec<u128> {
    let mut starts = Vec::new();
    let mut start = 0;
    for row in image.rows() {
        starts.push(start);
        start += if row.contains(&'#') { 1 } else { u128::from(expansion) };
    }
    starts
}

fn sum_over_pairs(galaxies: &[Galaxy]) -> Result<u128> {
    ensure!(
        galaxies.len() <= MOST_GALAXIES,
        TooMuchWork::new(format!("the limit is {MOST_GALAXIES} galaxies"))
    );

    let mut total = 0;
    for (index, one) in galaxies.iter().enumerate() {
        for other in &galaxies[..index] {
            total += one.x.abs_diff(other.x) + one.y.abs_diff(other.y);
        }
    }
    Ok(total)
}
