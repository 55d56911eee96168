//! # [Printing Department](https://adventofcode.com/2025/day/4)
//!
//! A roll of paper (`@`) can be reached if fewer than four of the eight places round it have a
//! roll. Part 1 counts those. In part 2, we take such rolls away, which frees others, and count all
//! that can ever go.
//!
//! Taking a roll away never makes another harder to reach, so the order does not matter. We could
//! scan the whole floor again and again until nothing changes. But only the neighbours of a roll
//! that has just gone can have become free. So we keep a list of the places that are worth a look,
//! which is called a worklist:
//!
//! ```text
//! @@@     .@.     ...     the corners have three neighbours each, and go first.
//! @@@     @@@     .@.     That leaves three for each side, so those go next,
//! @@@     .@.     ...     and then the middle does
//! ```

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 4,
    title: "Printing Department",
    samples: "../samples/day04.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

fn parse(text: &str) -> Result<Grid<char>> {
    Grid::of(text, "@.")
}

fn part1(floor: &Grid<char>) -> usize {
    debugln!(
        "{}",
        Grid::from_fn(floor.width(), floor.height(), |at| if can_be_reached(floor, at) {
            'x'
        } else {
            floor[at]
        })
    );
    floor.points().filter(|&at| can_be_reached(floor, at)).count()
}

fn part2(floor: &Grid<char>) -> usize {
    let mut floor = floor.clone();
    let mut worth_a_look: Vec<Point> = floor.points().collect();
    let mut removed = 0;

    while let Some(at) = worth_a_look.pop() {
        if can_be_reached(&floor, at) {
            floor[at] = '.';
            removed += 1;
            worth_a_look.extend(floor.neighbours8(at));
        }
    }
    debugln!("this is what stays:\n{floor}");
    removed
}

fn can_be_reached(floor: &Grid<char>, at: Point) -> bool {
    floor[at] == '@' && rolls_around(floor, at) < 4
}

fn rolls_around(floor: &Grid<char>, at: Point) -> usize {
    floor.neighbours8(at).filter(|&next| floor[next] == '@').count()
}
