//! # [Race Condition](https://adventofcode.com/2024/day/20)
//!
//! A program runs along a track from `S` to `E`. Once, it may cheat and pass through walls, for 2
//! steps in part 1 and for up to 20 in part 2. A cheat is known by where it starts and ends. We
//! count those that save at least 100 steps.
//!
//! Searching again for every cheat is far too slow. But the track has no fork, so we can walk it
//! once and note the time at which we reach each tile. This is a distance map. A cheat then saves
//! the difference between the times at its ends, less its own length. It ignores walls, so that
//! length is the Manhattan distance:
//!
//! ```text
//! 0 1 2 3      a cheat from the 1 to the 7 takes 2 steps,
//! # # # 4      so it saves 7 − 1 − 2 = 4
//! 8 7 6 5
//! ```
//!
//! The ends that a cheat can have form a diamond round its start, and we try each tile of that. A
//! cheat that leads backwards saves less than nothing, so it is never counted.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 20,
    title: "Race Condition",
    samples: "../samples/day20.toml",
    params: {
        /// The fewest steps that a cheat must save.
        saving: u16 = 100,
    },
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
    test_cost: 2,
}

const MOST_TILES: usize = 500_000;

/// The time at which an honest race reaches each tile. A wall has none.
type Times = Grid<Option<i64>>;

fn parse(text: &str) -> Result<Times> {
    let map = Grid::of(text, "#.SE")?;
    parse::at_most(MOST_TILES, "tiles", map.cells().len(), text)?;

    let only = |mark: char| map.find(mark).filter(|_| text.matches(mark).count() == 1);
    let (Some(start), Some(end)) = (only('S'), only('E')) else {
        bail!(ParseError::at(text, "expected exactly one S and one E"));
    };
    walk(&map, start, end)
        .map_err(|at| map.error_at(text, at, "expected one track from S to E, with no fork"))
}

/// It fails with the place at which the track forks, or ends in the wrong place.
fn walk(map: &Grid<char>, start: Point, end: Point) -> Result<Times, Point> {
    let mut times = map.map(|_| None);
    let mut at = start;
    let mut time = 0;
    loop {
        times[at] = Some(time);
        time += 1;

        let is_onward = |&next: &Point| map[next] != '#' && times[next].is_none();
        match Vec::from_iter(map.neighbours(at).filter(is_onward))[..] {
            [] if at == end => return Ok(times),
            [next] if at != end => at = next,
            _ => return Err(at),
        }
    }
}

fn part1(times: &Times, params: &Params) -> usize {
    count_cheats(times, &diamond(2), params.saving.into())
}

fn part2(times: &Times, params: &Params) -> usize {
    count_cheats(times, &diamond(20), params.saving.into())
}

/// Every jump of from 2 to `longest` steps. One step passes through no wall.
fn diamond(longest: i64) -> Vec<Point> {
    let mut jumps = Vec::new();
    for y in -longest..=longest {
        for x in -longest..=longest {
            if (2..=longest).contains(&(x.abs() + y.abs())) {
                jumps.push(Point::new(x, y));
            }
        }
    }
    jumps
}

fn count_cheats(times: &Times, jumps: &[Point], least_saving: i64) -> usize {
    let mut count = 0;
    for at in times.points() {
        let Some(here) = times[at] else { continue };
        for &jump in jumps {
            let Some(&Some(there)) = times.get(at + jump) else { continue };

            let saving = there - here - jump.manhattan(Point::ORIGIN);
            if saving >= least_saving {
                debugln!("a cheat from {at} to {} saves {saving}", at + jump);
                count += 1;
            }
        }
    }
    count
}
