//! # [Race Condition](https://adventofcode.com/2024/day/20)
//!
//! A program runs along a track from `S` to `E`. Once, it may cheat and pass through walls, for 2
//! steps in part 1 and for up to 20 in part 2. A cheat is known by where it starts and ends. We
//! count those that save at least 100 steps.
//!
//! Searching again for every cheat is far too slow. But a race with a cheat has three legs, and two
//! of them are the same for many cheats. So we measure once how far each tile is from `S`, and how
//! far from `E`, by breadth-first search. The cheat itself ignores walls, so its length is the
//! Manhattan distance:
//!
//! ```text
//! S 1 2 3      the honest race takes 8 steps
//! # # # 4      a cheat from the 1 to the 7 takes 1 + 2 + 1 = 4,
//! E 7 6 5      so it saves 4
//! ```
//!
//! The ends that a cheat can have form a diamond round its start, and we try each tile of that. A
//! real track has no fork, but nothing here relies on it.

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

struct Track {
    map: Grid<char>,
    start: Point,
    end: Point,
}

fn parse(text: &str) -> Result<Track> {
    let map = Grid::of(text, "#.SE")?;
    parse::at_most(MOST_TILES, "tiles", map.cells().len(), text)?;

    let only = |mark: char| map.find(mark).filter(|_| text.matches(mark).count() == 1);
    let (Some(start), Some(end)) = (only('S'), only('E')) else {
        bail!(ParseError::at(text, "expected exactly one S and one E"));
    };
    Ok(Track { map, start, end })
}

fn part1(track: &Track, params: &Params) -> Result<usize> {
    track.count_cheats(&diamond(2), params.saving.into())
}

fn part2(track: &Track, params: &Params) -> Result<usize> {
    track.count_cheats(&diamond(20), params.saving.into())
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

impl Track {
    fn count_cheats(&self, jumps: &[Point], least_saving: i64) -> Result<usize> {
        let from_the_start = self.steps_from(self.start);
        let to_the_end = self.steps_from(self.end);
        let honest = from_the_start[self.end].context("no track leads to E")?;

        let mut count = 0;
        for at in self.map.points() {
            let Some(before) = from_the_start[at] else { continue };
            for &jump in jumps {
                let Some(&Some(after)) = to_the_end.get(at + jump) else { continue };

                let saving = honest - (before + jump.manhattan(Point::ORIGIN) + after);
                if saving >= least_saving {
                    debugln!("a cheat from {at} to {} saves {saving}", at + jump);
                    count += 1;
                }
            }
        }
        Ok(count)
    }

    /// A wall has none, and nor has a tile that cannot be reached.
    fn steps_from(&self, first: Point) -> Grid<Option<i64>> {
        let mut steps = self.map.map(|_| None);
        let mut waiting = VecDeque::from([(first, 0)]);

        while let Some((at, count)) = waiting.pop_front() {
            if self.map[at] != '#' && steps[at].is_none() {
                steps[at] = Some(count);
                waiting.extend(self.map.neighbours(at).map(|next| (next, count + 1)));
            }
        }
        steps
    }
}
