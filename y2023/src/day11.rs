//! A distance is the rows crossed plus the columns crossed, so each axis is a problem of its own.
//!
//! With `n` of all the galaxies on one side of a gap, `n × (all − n)` pairs cross that gap. So the
//! number of galaxies in each row and each column is enough, and no pair is ever looked at.

use aoc_core::prelude::*;

day! {
    day: 11,
    title: "Cosmic Expansion",
    samples: "../samples/day11.toml",
    params: {
        /// What an empty line grows to in part 2.
        expansion: u64 = 1_000_000,
    },
}

/// The galaxies in each column, and in each row.
type Image = [Vec<u64>; 2];

fn parse(text: &str, _: &Params) -> Result<Image> {
    let image = ByteGrid::parse(text, b".#")?;
    let (mut columns, mut rows) = (vec![0; image.width()], vec![0; image.height()]);
    for galaxy in image.find_all(|pixel| pixel == b'#') {
        let at = image.point_of(galaxy);
        columns[at.x as usize] += 1;
        rows[at.y as usize] += 1;
    }
    Ok([columns, rows])
}

fn part1(image: &Image, _: &Params) -> u128 {
    image.iter().map(|lines| distances_along(lines, 2)).sum()
}

fn part2(image: &Image, params: &Params) -> u128 {
    image.iter().map(|lines| distances_along(lines, params.expansion)).sum()
}

fn distances_along(lines: &[u64], expansion: u64) -> u128 {
    let (all, mut passed) = (lines.iter().sum::<u64>(), 0);
    let crossings = lines.iter().map(|&galaxies| {
        passed += galaxies;
        u128::from(passed * (all - passed)) * u128::from(if galaxies == 0 { expansion } else { 1 })
    });
    crossings.sum()
}
