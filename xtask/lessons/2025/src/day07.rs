//! # [Laboratories](https://adventofcode.com/2025/day/7)
//!
//! A beam goes down from `S`. When it meets a splitter (`^`), it goes on just left and just right
//! of it. Beams that come to one place are one beam. Part 1 counts the splitters that are hit. Part
//! 2 counts all the ways that a single particle could take to the bottom.
//!
//! There are trillions of ways, so we cannot follow each. But all that are in one column of a row
//! go on alike, so we keep only a count for each column, and go down a row at a time:
//!
//! ```text
//! . . S . .     0 0 1 0 0
//! . . ^ . .     0 1 0 1 0
//! . ^ . ^ .     1 0 2 0 1     3 splitters are hit, and there are 1 + 2 + 1 ways
//! ```
//!
//! This is dynamic programming, just as in Pascal's triangle. A splitter is hit if its column's
//! count is not 0, so one pass serves both parts.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 7,
    title: "Laboratories",
    samples: "../samples/day07.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

/// Each row of splitters can double the ways, so this keeps them within 128 bits.
const MOST_ROWS_OF_SPLITTERS: usize = 120;

struct Manifold {
    map: Grid<char>,
    start: Point,
}

struct Outcome {
    splitters_hit: usize,
    /// For each column of the bottom row.
    ways: Vec<u128>,
}

fn parse(text: &str) -> Result<Manifold> {
    let map = Grid::of(text, ".^S")?;
    let [start] = map.find_all(|&cell| cell == 'S').collect::<Vec<_>>()[..] else {
        bail!(ParseError::at(text, "expected exactly one S"));
    };

    // The puzzle does not say what would happen there.
    let has_no_room = |&at: &Point| {
        [Direction::Left, Direction::Right].iter().any(|&side| map.get(at + side) != Some(&'.'))
    };
    if let Some(at) = map.find_all(|&cell| cell == '^').find(has_no_room) {
        return Err(map.error_at(text, at, "this splitter has no empty space on one side"));
    }

    let rows = map.rows().filter(|row| row.contains(&'^')).count();
    parse::at_most(MOST_ROWS_OF_SPLITTERS, "rows with splitters", rows, text)?;
    Ok(Manifold { map, start })
}

fn part1(manifold: &Manifold) -> usize {
    shine(manifold).splitters_hit
}

fn part2(manifold: &Manifold) -> u128 {
    shine(manifold).ways.iter().sum()
}

fn shine(Manifold { map, start }: &Manifold) -> Outcome {
    let mut splitters_hit = 0;
    let mut ways = vec![0; map.width()];
    ways[start.x as usize] = 1;

    for row in map.rows().skip(start.y as usize) {
        for x in 0..row.len() {
            if row[x] == '^' && ways[x] > 0 {
                splitters_hit += 1;
                ways[x - 1] += ways[x];
                ways[x + 1] += ways[x];
                ways[x] = 0;
            }
        }
        debugln!("{}  {ways:?}", String::from_iter(row));
    }
    Outcome { splitters_hit, ways }
}
