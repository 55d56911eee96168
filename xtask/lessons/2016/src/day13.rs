//! # [A Maze of Twisty Little Cubicles](https://adventofcode.com/2016/day/13)
//!
//! The office is a maze with no right or bottom edge. A formula of `x`, `y` and the designer's
//! favourite number says whether a place is a wall. We start at 1,1. Part 1 wants the fewest steps
//! to 31,39, and part 2 counts the places that at most 50 steps can reach.
//!
//! ```text
//! the formula:             x² + 3x + 2xy + y + y² + favourite
//! favourite 10, at 1,0:    1 + 3 + 0 + 0 + 0 + 10 = 14 = 1110 in binary
//!                          three ones is an odd number of them, so this is a wall
//! ```
//!
//! We never draw the maze, but ask the formula about each place as we get there.
//!
//! Both parts are a breadth-first search. It spreads from the start like a ripple: first all the
//! places one step away, then all that are two steps away, and so on. So the first time that it
//! reaches a place is by a shortest way, and no place need be visited twice:
//!
//! ```text
//! 2 # . # #
//! 1 0 # 4 5    the steps from the start, with favourite 10
//! # 1 2 3 4
//! ```
//!
//! The search is written out here. Next time, `bfs` and `distances` in the prelude do it for you.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 13,
    title: "A Maze of Twisty Little Cubicles",
    samples: "../samples/day13.toml",
    params: {
        /// The column of the target.
        x: u16 = 31,
        /// Its row.
        y: u16 = 39,
    },
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

const START: Point = Point::new(1, 1);
const NEARBY: usize = 50;
/// The maze has no end, so a search for a target that is walled in might have none either.
const MOST_STEPS: usize = 2000;

struct Office {
    favourite: u32,
}

fn parse(text: &str) -> Result<Office> {
    Ok(Office { favourite: parse::line(text, Scanner::integer)? })
}

fn part1(office: &Office, params: &Params) -> Result<usize> {
    let target = Point::new(params.x.into(), params.y.into());
    let steps = office.fewest_steps(target);
    steps
        .with_context(|| format!("no way leads to {target} within the limit of {MOST_STEPS} steps"))
}

fn part2(office: &Office) -> usize {
    let mut seen = FastSet::from_iter([START]);
    let mut ripple = vec![START];

    for _ in 0..NEARBY {
        ripple = office.next_ripple(&ripple, &mut seen);
    }
    seen.len()
}

impl Office {
    fn fewest_steps(&self, target: Point) -> Option<usize> {
        let mut seen = FastSet::from_iter([START]);
        let mut ripple = vec![START];

        for steps in 0..=MOST_STEPS {
            if ripple.contains(&target) {
                return Some(steps);
            }
            ripple = self.next_ripple(&ripple, &mut seen);
        }
        None
    }

    /// The places that are one step further from the start than those of `ripple`.
    fn next_ripple(&self, ripple: &[Point], seen: &mut FastSet<Point>) -> Vec<Point> {
        let mut next_ripple = Vec::new();
        for at in ripple {
            for next in at.neighbours() {
                if self.is_open(next) && !seen.contains(&next) {
                    debugln!("from {at}, one step leads to {next}");
                    seen.insert(next);
                    next_ripple.push(next);
                }
            }
        }
        next_ripple
    }

    fn is_open(&self, Point { x, y }: Point) -> bool {
        if x < 0 || y < 0 {
            return false;
        }
        let sum = x * x + 3 * x + 2 * x * y + y + y * y + i64::from(self.favourite);
        sum.count_ones().is_multiple_of(2)
    }
}

#[cfg(test)]
mod tests;
