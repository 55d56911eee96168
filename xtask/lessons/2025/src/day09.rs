//! # [Movie Theater](https://adventofcode.com/2025/day/9)
//!
//! We get the places of red tiles, and choose two as the opposite corners of a rectangle. Part 1
//! wants the largest area. In part 2, the red tiles are the corners of a loop, and the rectangle
//! must lie wholly on or inside it.
//!
//! Checking a rectangle's corners is not enough. A real loop is a rough circle with a long slot cut
//! into it, and that can pass right through a rectangle.
//!
//! The floor has ten billion tiles, but nothing changes between the rows and columns that have a
//! red tile. So we give each of those one line of a small grid, and each gap between two of them
//! one line too, however wide it is. This is coordinate compression:
//!
//! ```text
//! real columns    2   3 … 6   7   8   9 … 999   1000
//! small column    1     2     3   4      5        6      7 and 8 have no gap, so they get none
//! ```
//!
//! On the small grid we draw the loop, and flood the outside from a corner. A rectangle is good if
//! it has no outside cell. To count those at once, we keep for each cell how many lie above it and
//! to its left, which is called a summed-area table. Next time, `grid::Outline` does all this for
//! you.

mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 9,
    title: "Movie Theater",
    samples: "../samples/day09.toml",
    generator: generate::input,
    mistakes: mistakes::ALL,
}

/// The small grid has up to twice as many lines each way. A real loop has 496.
const MOST_TILES: usize = 2000;
const FARTHEST: i64 = 1_000_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Inside,
    OnTheLoop,
    Outside,
}

fn parse(text: &str) -> Result<Vec<Point>> {
    let tiles = parse::lines(text, |line| {
        let x = line.integer_in(0..=FARTHEST)?;
        line.expect(",")?;
        let y = line.integer_in(0..=FARTHEST)?;
        Ok(Point::new(x, y))
    })?;
    parse::at_most(MOST_TILES, "red tiles", tiles.len(), text)?;
    Ok(tiles)
}

fn part1(tiles: &[Point]) -> Option<i64> {
    largest(tiles, |_, _| true)
}

fn part2(tiles: &[Point]) -> Result<Option<i64>> {
    let small = compressed(tiles);
    let outside_counts = summed_areas(&drawn(&small)?);
    Ok(largest(tiles, |one, other| count_within(&outside_counts, small[one], small[other]) == 0))
}

/// `is_allowed` gets the two corners' places in the list.
fn largest(tiles: &[Point], is_allowed: impl Fn(usize, usize) -> bool) -> Option<i64> {
    let mut largest = None;
    for one in 0..tiles.len() {
        for other in 0..one {
            let way = tiles[one] - tiles[other];
            let area = (way.x.abs() + 1) * (way.y.abs() + 1);
            if Some(area) > largest && is_allowed(one, other) {
                debugln!("{} and {} make an area of {area}", tiles[other], tiles[one]);
                largest = Some(area);
            }
        }
    }
    largest
}

/// Each tile's place on the small grid, whose row 0 and column 0 are left empty.
fn compressed(tiles: &[Point]) -> Vec<Point> {
    let columns = line_starts(tiles.iter().map(|tile| tile.x));
    let rows = line_starts(tiles.iter().map(|tile| tile.y));
    let line_of = |starts: &[i64], real: i64| starts.partition_point(|&start| start <= real) as i64;
    tiles.iter().map(|tile| Point::new(line_of(&columns, tile.x), line_of(&rows, tile.y))).collect()
}

/// A new line starts at each red tile, and just after it.
fn line_starts(reals: impl Iterator<Item = i64>) -> Vec<i64> {
    let mut starts: Vec<i64> = reals.flat_map(|real| [real, real + 1]).collect();
    starts.sort_unstable();
    starts.dedup();
    starts
}

fn drawn(corners: &[Point]) -> Result<Grid<Cell>> {
    let last = Point::bounds(corners.iter().copied()).context("there is no tile")?.max;
    let mut floor = Grid::filled(last.x as usize + 2, last.y as usize + 2, Cell::Inside);

    for (index, &from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % corners.len()];
        ensure!(
            from.x == to.x || from.y == to.y,
            "tile {} shares no row or column with the next",
            index + 1
        );

        let mut at = from;
        while at != to {
            floor[at] = Cell::OnTheLoop;
            at += (to - from).signum();
        }
    }

    let mut flooding = vec![Point::ORIGIN];
    while let Some(at) = flooding.pop() {
        if floor[at] == Cell::Inside {
            floor[at] = Cell::Outside;
            flooding.extend(floor.neighbours(at));
        }
    }
    Ok(floor)
}

/// For each cell, the outside cells in the rectangle from the origin to it.
fn summed_areas(floor: &Grid<Cell>) -> Grid<i32> {
    let mut counts = floor.map(|_| 0);
    for at in floor.points() {
        let count_at = |step: (i64, i64)| counts.get(at + step).copied().unwrap_or(0);
        let before = count_at((-1, 0)) + count_at((0, -1)) - count_at((-1, -1));
        counts[at] = before + i32::from(floor[at] == Cell::Outside);
    }
    counts
}

/// All up to the far corner, less what is above and what is to the left, plus what that took twice.
fn count_within(counts: &Grid<i32>, one: Point, other: Point) -> i32 {
    let [left, above] = [one.x.min(other.x) - 1, one.y.min(other.y) - 1];
    let [right, bottom] = [one.x.max(other.x), one.y.max(other.y)];
    let at = |x, y| counts[Point::new(x, y)];
    at(right, bottom) - at(right, above) - at(left, bottom) + at(left, above)
}
