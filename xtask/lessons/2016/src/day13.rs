//! # A Maze of Twisty Little Cubicles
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
//! Both parts are a breadth-first search, which meets the places in the order of their distance. We
//! never draw the maze: the search asks the formula about each place as it gets there.
//!
//! A search of an endless maze might never end. But a walk of `n` steps cannot get further than `n`
//! from the start, so we fence off all that is further, and lose no walk that is short enough.

mod generate;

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
    generator: generate::input,
}

const START: Point = Point::new(1, 1);
const NEARBY: usize = 50;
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
    let steps_to = distances([START], |&at| office.open_neighbours(at, NEARBY));
    steps_to.values().filter(|&&steps| steps <= NEARBY).count()
}

impl Office {
    fn fewest_steps(&self, target: Point) -> Option<usize> {
        let route = bfs([START], |&at| self.open_neighbours(at, MOST_STEPS), |&at| at == target)?;
        // For a longer route than this, the fence may have hidden a better one.
        (route.cost <= MOST_STEPS).then_some(route.cost)
    }

    /// The open places beside `at` that are no further than `fence` from the start.
    fn open_neighbours(&self, at: Point, fence: usize) -> impl Iterator<Item = Point> + use<'_> {
        let is_near = move |to: &Point| to.manhattan(START) <= fence as i64;
        at.neighbours().into_iter().filter(is_near).filter(|&to| self.is_open(to))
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
