//! # [Clumsy Crucible](https://adventofcode.com/2023/day/17)
//!
//! A crucible goes from the top left of a city to the bottom right, and each block that it enters
//! costs that block's digit in heat. It cannot reverse, and must turn after at most 3 blocks in a
//! line. In part 2, it goes from 4 to 10 blocks in a line. We want the least heat loss.
//!
//! Dijkstra's search always goes on from the cheapest place found so far, and never comes back to
//! a place that it has left. Over the blocks alone that goes wrong, because where a crucible may go
//! next depends on how it came:
//!
//! ```text
//! S11X1    X costs 1 too. The cheapest way to it is along the top, for 3, but then it must turn.
//! 11111    A way along the second row costs 5, but comes from below, and may go on to the right.
//! ```
//!
//! So a place in the search is a block together with a heading. And one move is a turn and then a
//! whole straight run, so that we never have to remember how long a run has been.
//!
//! The search is written out here. Next time, `dijkstra` in the prelude does it for you.

pub mod generate;
mod mistakes;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use aoc_core::prelude::*;

day! {
    day: 17,
    title: "Clumsy Crucible",
    samples: "../samples/day17.toml",
    generator: generate::input,
    mistakes: mistakes::ALL,
}

const MOST_BLOCKS: usize = 1_000_000;

/// A crucible at the end of a run. The derived order compares the heat loss first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Crucible {
    heat_loss: u32,
    at: Point,
    heading: Direction,
}

fn parse(text: &str) -> Result<Grid<u8>> {
    let city = Grid::digits(text)?;
    parse::at_most(MOST_BLOCKS, "blocks", city.cells().len(), text)?;
    Ok(city)
}

fn part1(city: &Grid<u8>) -> Result<u32> {
    least_heat_loss(city, &(1..=3))
}

fn part2(city: &Grid<u8>) -> Result<u32> {
    least_heat_loss(city, &(4..=10))
}

/// `run` is how many blocks the crucible may go in a line.
fn least_heat_loss(city: &Grid<u8>, run: &RangeInclusive<i64>) -> Result<u32> {
    // A heap gives its greatest item first, so `Reverse` makes it give the cheapest.
    let mut waiting = BinaryHeap::new();
    for heading in [Direction::Right, Direction::Down] {
        waiting.push(Reverse(Crucible { heat_loss: 0, at: Point::ORIGIN, heading }));
    }

    // For each block, the least heat loss that has been found with each of the four headings.
    let mut least = city.map(|_| [u32::MAX; 4]);

    while let Some(Reverse(crucible)) = waiting.pop() {
        // A cheaper way to this place may have turned up while this one waited.
        if crucible.heat_loss > least[crucible.at][crucible.heading as usize] {
            continue;
        }
        debugln!("{} heading {:?} costs {}", crucible.at, crucible.heading, crucible.heat_loss);
        if crucible.at == city.bottom_right() {
            return Ok(crucible.heat_loss);
        }

        for stop in crucible.after_each_run(city, run) {
            let least_there = &mut least[stop.at][stop.heading as usize];
            if stop.heat_loss < *least_there {
                *least_there = stop.heat_loss;
                waiting.push(Reverse(stop));
            }
        }
    }
    bail!("no legal route reaches the factory")
}

impl Crucible {
    /// Wherever it can stop, after it has turned left or right.
    fn after_each_run(self, city: &Grid<u8>, run: &RangeInclusive<i64>) -> Vec<Self> {
        let mut stops = Vec::new();
        for heading in [self.heading.turn_left(), self.heading.turn_right()] {
            let mut heat_loss = self.heat_loss;

            for blocks in 1..=*run.end() {
                let at = self.at + heading * blocks;
                let Some(&digit) = city.get(at) else { break };

                // The blocks that come too soon to stop on cost their heat all the same.
                heat_loss += u32::from(digit);
                if run.contains(&blocks) {
                    stops.push(Self { heat_loss, at, heading });
                }
            }
        }
        stops
    }
}
