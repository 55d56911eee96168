//! # [Garden Groups](https://adventofcode.com/2024/day/12)
//!
//! Plots with one plant that touch by their sides form a region. A region's price is its area times
//! its perimeter, and in part 2 its area times its number of straight sides. We add up the prices.
//!
//! A flood fill finds a region: start at any plot, and keep adding the neighbours that have the
//! same plant. Every side of a plot that leads out of the region needs a piece of fence, and their
//! number is the perimeter.
//!
//! For part 2, give each piece a direction: the way that it faces. A straight side is a run of
//! pieces that face the same way, and each run has exactly one first piece. To find it, stand on a
//! plot, face its piece, and take one step to your left. If that plot is of the region and has a
//! piece facing the same way, the run began earlier. We count the other pieces:
//!
//! ```text
//!   ↑ ↑ ↑
//!   A A A      three pieces face up, and only the first starts a side
//!   A . A      the hole's four pieces each start one, so holes need no special care
//!   A A A
//! ```
//!
//! The direction matters where a region touches itself at a corner. Two pieces there lie on one
//! line, but face opposite ways, so they are two sides. Next time, `Grid::regions`,
//! `grid::perimeter` and `grid::sides` do all this for you.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 12,
    title: "Garden Groups",
    samples: "../samples/day12.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

const MOST_PLOTS: usize = 4_000_000;

/// A piece of fence, at one side of a plot.
#[derive(Clone, Copy)]
struct Fence {
    plot: Point,
    facing: Direction,
}

fn parse(text: &str) -> Result<Grid<char>> {
    let garden = Grid::of(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")?;
    parse::at_most(MOST_PLOTS, "plots", garden.cells().len(), text)?;
    Ok(garden)
}

fn part1(garden: &Grid<char>) -> usize {
    let mut price = 0;
    for region in regions(garden) {
        let perimeter = fences(garden, &region).len();
        debugln!(
            "the {} at {} has an area of {} and a perimeter of {perimeter}",
            garden[region[0]],
            region[0],
            region.len()
        );
        price += region.len() * perimeter;
    }
    price
}

fn part2(garden: &Grid<char>) -> usize {
    let mut price = 0;
    for region in regions(garden) {
        let sides = fences(garden, &region)
            .into_iter()
            .filter(|&fence| starts_a_side(garden, fence))
            .count();
        debugln!(
            "the {} at {} has an area of {} and {sides} sides",
            garden[region[0]],
            region[0],
            region.len()
        );
        price += region.len() * sides;
    }
    price
}

fn regions(garden: &Grid<char>) -> Vec<Vec<Point>> {
    let mut is_taken = garden.map(|_| false);
    let mut regions = Vec::new();
    for first in garden.points() {
        if !is_taken[first] {
            regions.push(flood_fill(garden, first, &mut is_taken));
        }
    }
    regions
}

fn flood_fill(garden: &Grid<char>, first: Point, is_taken: &mut Grid<bool>) -> Vec<Point> {
    let mut region = Vec::new();
    let mut waiting = vec![first];
    is_taken[first] = true;

    while let Some(plot) = waiting.pop() {
        region.push(plot);
        for next in garden.neighbours(plot) {
            if garden[next] == garden[plot] && !is_taken[next] {
                is_taken[next] = true;
                waiting.push(next);
            }
        }
    }
    region
}

fn fences(garden: &Grid<char>, region: &[Point]) -> Vec<Fence> {
    let mut fences = Vec::new();
    for &plot in region {
        for facing in Direction::ALL {
            if !is_alike(garden, plot, facing) {
                fences.push(Fence { plot, facing });
            }
        }
    }
    fences
}

fn starts_a_side(garden: &Grid<char>, Fence { plot, facing }: Fence) -> bool {
    let left = facing.turn_left();
    let goes_on_to_the_left =
        is_alike(garden, plot, left) && !is_alike(garden, plot + left, facing);
    !goes_on_to_the_left
}

/// Whether the neighbour this way has the same plant. Outside the garden, nothing grows.
fn is_alike(garden: &Grid<char>, plot: Point, way: Direction) -> bool {
    garden.get(plot + way) == Some(&garden[plot])
}
