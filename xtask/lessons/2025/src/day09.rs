//! # [Movie Theater](https://adventofcode.com/2025/day/9)
//!
//! We get the places of red tiles, and choose two as the opposite corners of a rectangle. Part 1
//! wants the largest area. In part 2, the red tiles are the corners of a loop, and the rectangle
//! must lie wholly on or inside it.
//!
//! Checking a rectangle's corners is not enough. A real loop is a rough circle with a long slot cut
//! into it, and that can pass right through a rectangle:
//!
//! ```text
//! A######
//! #######      A and B are red, and all four corners of their rectangle are in the loop,
//! .....##      but the slot is not
//! #######
//! ######B
//! ```
//!
//! The floor has ten billion tiles, but nothing changes between the rows and columns that have a
//! red tile. So we give each of those one line of a small grid, and each gap between two of them
//! one line too, however wide it is. This is coordinate compression:
//!
//! ```text
//! with red tiles in the columns 2, 7, 8 and 1000:
//! real columns    2   3 … 6   7   none   8   9 … 999   1000
//! small column    1     2     3    4     5      6        7
//! ```
//!
//! On the small grid we draw the loop, and flood the outside from a corner. A rectangle is good if
//! it has no outside tile.
//!
//! Column 4 stands for no real column. We keep it because two edges in columns 7 and 8 would
//! otherwise seal off any outside that lies behind them. It lets the flood through, but its cells
//! are not counted.
//!
//! To count a rectangle's outside cells at once, we keep for each cell how many lie in the
//! rectangle from the top left to it. This is a summed-area table, and four lookups in it are
//! enough:
//!
//! ```text
//! a . . b
//! . # # #      the cells # and d hold d − b − c + a,
//! c # # d      since taking b and c away takes a away twice
//! ```
//!
//! Next time, `grid::Outline` does all this for you.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 9,
    title: "Movie Theater",
    samples: "../samples/day09.toml",
    fast: fast,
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
    let columns = Axis::of(tiles.iter().map(|tile| tile.x));
    let rows = Axis::of(tiles.iter().map(|tile| tile.y));
    let small: Vec<Point> = tiles
        .iter()
        .map(|tile| Point::new(columns.line_of(tile.x), rows.line_of(tile.y)))
        .collect();

    let floor = drawn(&small)?;
    let has_outside_tiles =
        |at: Point| floor[at] == Cell::Outside && columns.has_tiles(at.x) && rows.has_tiles(at.y);
    let counts = summed_areas(&Grid::from_fn(floor.width(), floor.height(), has_outside_tiles));

    Ok(largest(tiles, |one, other| count_within(&counts, small[one], small[other]) == 0))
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

/// The columns, or the rows, that have a red tile, in order. Each gets an odd line of the small grid.
struct Axis(Vec<i64>);

impl Axis {
    fn of(reals: impl Iterator<Item = i64>) -> Self {
        let mut reals: Vec<i64> = reals.collect();
        reals.sort_unstable();
        reals.dedup();
        Self(reals)
    }

    fn line_of(&self, real: i64) -> i64 {
        2 * self.0.partition_point(|&other| other < real) as i64 + 1
    }

    /// Only the gap between two real neighbours has none.
    fn has_tiles(&self, line: i64) -> bool {
        let next = line as usize / 2;
        let is_an_inner_gap = line % 2 == 0 && (1..self.0.len()).contains(&next);
        !is_an_inner_gap || self.0[next] - self.0[next - 1] > 1
    }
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
fn summed_areas(is_outside: &Grid<bool>) -> Grid<i32> {
    let mut counts = is_outside.map(|_| 0);
    for at in is_outside.points() {
        let count_at = |step: (i64, i64)| counts.get(at + step).copied().unwrap_or(0);
        let before = count_at((-1, 0)) + count_at((0, -1)) - count_at((-1, -1));
        counts[at] = before + i32::from(is_outside[at]);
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
