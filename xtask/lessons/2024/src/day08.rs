//! # [Resonant Collinearity](https://adventofcode.com/2024/day/8)
//!
//! A map has antennas, and each letter or digit is a frequency. Two antennas of one frequency make
//! an antinode on each side, as far beyond them as they are apart. Part 1 counts the places on the
//! map that have an antinode. In part 2, every place in line with two such antennas has one.
//!
//! The way from one antenna to the other is a vector. Adding it once more gives part 1's antinode,
//! and adding it again and again gives those of part 2:
//!
//! ```text
//! a . . . . . .
//! . . a . . . .     the way is 2 across and 1 down
//! . . . . # . .     part 1 has the first #
//! . . . . . . #     part 2 has both, and the antennas themselves
//! ```
//!
//! We take each pair in both orders, which covers both sides. A set counts a place once, however
//! many pairs point at it.
//!
//! A way of 4 across and 2 down also passes a place halfway. Real maps have no such pair, but
//! dividing the way by its greatest common divisor costs only a line.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 8,
    title: "Resonant Collinearity",
    samples: "../samples/day08.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

const LONGEST_SIDE: usize = 500;
const MOST_ANTENNAS: usize = 1000;
const CELLS: &str = ".0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

fn parse(text: &str) -> Result<Grid<char>> {
    let map = Grid::of(text, CELLS)?;
    parse::at_most(LONGEST_SIDE, "places each way", map.width().max(map.height()), text)?;
    parse::at_most(MOST_ANTENNAS, "antennas", map.find_all(|&cell| cell != '.').count(), text)?;
    Ok(map)
}

fn part1(map: &Grid<char>) -> usize {
    let mut antinodes = FastSet::default();
    for (from, to) in pairs(map) {
        let beyond = to + (to - from);
        if map.contains(beyond) {
            debugln!("the {} at {from} and at {to} make an antinode at {beyond}", map[from]);
            antinodes.insert(beyond);
        }
    }
    antinodes.len()
}

fn part2(map: &Grid<char>) -> usize {
    let mut antinodes = FastSet::default();
    for (from, to) in pairs(map) {
        let way = to - from;
        let divisor = math::gcd(way.x, way.y);
        let step = Point::new(way.x / divisor, way.y / divisor);

        let mut at = from;
        while map.contains(at) {
            debugln!("the {} at {from} and at {to} are in line with {at}", map[from]);
            antinodes.insert(at);
            at += step;
        }
    }
    antinodes.len()
}

/// Every two antennas of one frequency, in both orders.
fn pairs(map: &Grid<char>) -> Vec<(Point, Point)> {
    let antennas: Vec<Point> = map.find_all(|&cell| cell != '.').collect();

    let mut pairs = Vec::new();
    for &from in &antennas {
        for &to in &antennas {
            if from != to && map[from] == map[to] {
                pairs.push((from, to));
            }
        }
    }
    pairs
}
