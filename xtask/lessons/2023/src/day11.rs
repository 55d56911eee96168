//! # [Cosmic Expansion](https://adventofcode.com/2023/day/11)
//!
//! An image shows galaxies, and each row or column with no galaxy is really twice as wide, or in
//! part 2 a million times. We add up the distances between all pairs of galaxies, going only
//! across and down, which is the Manhattan distance.
//!
//! The grown image would be far too large to draw, but we need only the galaxies' new coordinates.
//! And a distance is its part across plus its part down, so each axis is a problem of its own.
//!
//! Nor need we visit every pair. Go along an axis in order. A galaxy's distance to an earlier one
//! is its place minus that one's. So its distances to all of them add up to its place times their
//! number, minus the sum of their places:
//!
//! ```text
//! columns       #  .  #  #
//! places        0     3  4     the empty column is 2 wide
//! to earlier    0     3  5     3 × 1 − 0, and 4 × 2 − (0 + 3), which makes 8 in all
//! ```
//!
//! A running total like that of the earlier places is called a prefix sum.

mod fast;
mod generate;
mod mistakes;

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

/// How many galaxies there are in each column, and in each row.
struct Image {
    columns: Vec<u32>,
    rows: Vec<u32>,
}

fn parse(text: &str) -> Result<Image> {
    let pixels = Grid::of(text, ".#")?;

    let mut columns = vec![0; pixels.width()];
    let mut rows = vec![0; pixels.height()];
    for galaxy in pixels.find_all(|&pixel| pixel == '#') {
        columns[galaxy.x as usize] += 1;
        rows[galaxy.y as usize] += 1;
    }
    Ok(Image { columns, rows })
}

fn part1(image: &Image) -> Result<u128> {
    all_distances(image, 2)
}

fn part2(image: &Image, params: &Params) -> Result<u128> {
    all_distances(image, params.expansion)
}

fn all_distances(image: &Image, expansion: u64) -> Result<u128> {
    let across = distances_along(&image.columns, expansion);
    let down = distances_along(&image.rows, expansion);

    // A saturating sum stops at the largest number, so that is the sign of an overflow.
    let total = across.saturating_add(down);
    ensure!(total < u128::MAX, "the sum does not fit in 128 bits");
    Ok(total)
}

/// `lines` has the number of galaxies in each column, or in each row.
fn distances_along(lines: &[u32], expansion: u64) -> u128 {
    let mut total = 0_u128;
    let mut place = 0;
    let mut earlier_galaxies = 0;
    let mut earlier_places = 0;

    for &galaxies in lines {
        for _ in 0..galaxies {
            total = total.saturating_add(place * earlier_galaxies - earlier_places);
            earlier_galaxies += 1;
            earlier_places += place;
        }
        debugln!("a line with {galaxies} galaxies is at {place}, and the sum is now {total}");

        let width = if galaxies == 0 { expansion } else { 1 };
        place += u128::from(width);
    }
    total
}
