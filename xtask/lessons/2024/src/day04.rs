//! # [Ceres Search](https://adventofcode.com/2024/day/4)
//!
//! Part 1 counts how often `XMAS` stands in a word search, in any of eight directions. Part 2
//! counts the places where `MAS` crosses itself like an X, with each stroke forwards or backwards.
//!
//! Eight directions need no eight loops. A direction is just a step across and a step down, called
//! a direction vector, so one function can read a word from any place with any step. Reading
//! backwards is the opposite step. A place outside the grid has no letter, so it never matches.
//!
//! In part 2 the two strokes share their `A`, so we look from there:
//!
//! ```text
//! M.S    M.S
//! .A.    .A.    the second has two M and two S as well,
//! M.S    S.M    but its strokes read MAM and SAS
//! ```
//!
//! So each stroke must be checked by itself.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 4,
    title: "Ceres Search",
    samples: "../samples/day04.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

fn parse(text: &str) -> Result<Grid<char>> {
    Grid::of(text, "XMAS.")
}

fn part1(grid: &Grid<char>) -> usize {
    let mut count = 0;
    for start in grid.points() {
        for step in Point::ORIGIN.neighbours8() {
            if reads(grid, start, step, "XMAS") {
                debugln!("XMAS starts at {start}, and goes by steps of {step}");
                count += 1;
            }
        }
    }
    count
}

fn part2(grid: &Grid<char>) -> usize {
    let falling = Point::new(1, 1);
    let rising = Point::new(1, -1);

    let mut count = 0;
    for middle in grid.points() {
        if is_a_stroke(grid, middle, falling) && is_a_stroke(grid, middle, rising) {
            debugln!("an X has its middle at {middle}");
            count += 1;
        }
    }
    count
}

fn is_a_stroke(grid: &Grid<char>, middle: Point, step: Point) -> bool {
    reads(grid, middle - step, step, "MAS") || reads(grid, middle - step, step, "SAM")
}

fn reads(grid: &Grid<char>, start: Point, step: Point, word: &str) -> bool {
    let mut at = start;
    for letter in word.chars() {
        if grid.get(at) != Some(&letter) {
            return false;
        }
        at += step;
    }
    true
}
