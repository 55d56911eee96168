//! # [Hoof It](https://adventofcode.com/2024/day/10)
//!
//! A trail starts at height 0, and goes up by exactly 1 with each step until it reaches 9. A
//! trailhead's score is the number of 9s that it can reach, and its rating is the number of
//! different trails that start there. Part 1 adds up the scores, and part 2 the ratings.
//!
//! A trail only ever climbs, so it cannot run in a circle, and we need no set of visited places. A
//! depth-first search simply follows every way up, and lists where each trail ends:
//!
//! ```text
//! 0 1 2 3
//! 1 2 3 4     16 trails lead from the 0 to the one 9,
//! 8 7 6 5     so the list has that place 16 times
//! 9 8 7 6
//! ```
//!
//! The two parts differ only in how they count that list. The rating is its length, and the score
//! is the number of different places in it.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 10,
    title: "Hoof It",
    samples: "../samples/day10.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

const PEAK: u8 = 9;

/// The examples mark places that cannot be entered with a dot, which has no height.
type Map = Grid<Option<u8>>;

fn parse(text: &str) -> Result<Map> {
    let cells = Grid::of(text, "0123456789.")?;
    Ok(cells.map(|cell| cell.to_digit(10).map(|height| height as u8)))
}

fn part1(map: &Map) -> usize {
    let mut total = 0;
    for trailhead in trailheads(map) {
        let peaks: FastSet<Point> = trail_ends(map, trailhead, 0).into_iter().collect();
        debugln!("the trailhead at {trailhead} has a score of {}", peaks.len());
        total += peaks.len();
    }
    total
}

fn part2(map: &Map) -> usize {
    let mut total = 0;
    for trailhead in trailheads(map) {
        let trails = trail_ends(map, trailhead, 0).len();
        debugln!("the trailhead at {trailhead} has a rating of {trails}");
        total += trails;
    }
    total
}

fn trailheads(map: &Map) -> impl Iterator<Item = Point> {
    map.find_all(|&height| height == Some(0))
}

/// The end of each trail that goes on from `at`, which is at this `height`.
fn trail_ends(map: &Map, at: Point, height: u8) -> Vec<Point> {
    if height == PEAK {
        return vec![at];
    }

    let mut ends = Vec::new();
    for next in map.neighbours(at) {
        if map[next] == Some(height + 1) {
            ends.extend(trail_ends(map, next, height + 1));
        }
    }
    ends
}
