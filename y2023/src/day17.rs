//! # Clumsy Crucible
//!
//! A crucible goes from the top left of a city to the factory at the bottom right, and each block
//! that it enters costs that block's digit in heat. It cannot reverse, and must turn after at most
//! 3 blocks in a line. In part 2, it goes from 4 to 10 blocks in a line. We want the least heat
//! loss.
//!
//! Dijkstra's search always goes on from the cheapest place found so far. Over the blocks alone, it
//! gives wrong answers. It keeps only the cheapest way to each block, but where a crucible may go
//! next depends on how it came:
//!
//! ```text
//! S11X1    X costs 1 too. The cheapest way to it is along the top, for 3, but then it must turn.
//! 11111    A way along the second row costs 5, but comes from below, and may go on to the right.
//! ```
//!
//! The cure is a larger node: a block, the heading, and how many blocks the crucible has gone that
//! way. Over those, plain Dijkstra is right. That is [`mod@reference`], so read
//! `day17/reference.rs` next.
//!
//! The rest of this file chooses the solver. The fast one, in `sweep`, gets the same answers with
//! no queue at all, and `buckets` takes the cities that it cannot.

mod buckets;
mod draw;
#[doc(hidden)]
pub mod generate;
mod model;
mod observed;
mod options;
pub mod reference;
mod sweep;

use aoc_core::prelude::*;
use aoc_core::runner::{Part, Solver};
pub use model::{City, Route, Runs};
pub use options::Options;

day! {
    day: 17,
    title: "Clumsy Crucible",
    samples: "../samples/day17.toml",
    options: Options,
    show: draw::draw,
    generator: lessons_2023::day17::generate::input,
}

/// A real city has 800,000. With many more, the lesson's hash map would take too much memory, and
/// the same search keeps its states in an array.
const MOST_STATES_TO_HASH: u64 = 2_000_000;

/// Reads a rectangle of digits.
pub fn parse(text: &str) -> Result<City> {
    City::parse(text)
}

/// The least heat loss of a crucible.
pub fn part1(city: &City, options: &Options) -> Result<u32> {
    answer(city, options.runs(Part::One), options.solver)
}

/// The least heat loss of an ultra crucible.
pub fn part2(city: &City, options: &Options) -> Result<u32> {
    answer(city, options.runs(Part::Two), options.solver)
}

fn answer(city: &City, runs: Runs, solver: Solver) -> Result<u32> {
    least_heat_loss(city, runs, solver)?.with_context(|| {
        format!("no legal route: the factory cannot be reached in straight runs of {runs} blocks")
    })
}

/// The least heat loss from the top left to the factory, or `None` if no route is legal.
///
/// It is an error, given at once, if the work would pass the solver's limit.
pub fn least_heat_loss(city: &City, runs: Runs, solver: Solver) -> Result<Option<u32>> {
    let route = match solver {
        Solver::Reference if reference::possible_states(city, runs) <= MOST_STATES_TO_HASH => {
            return Ok(reference::least_heat_loss(city, runs));
        }
        Solver::Reference => reference::search(city, runs, city.factory(), |_, _| {})?,
        Solver::Vector(level) => match sweep::least_heat_loss(level, city, runs) {
            Some(heat_loss) => return Ok(Some(heat_loss)),
            None => best_route(city, runs)?,
        },
    };
    Ok(route.map(|route| route.heat_loss))
}

/// A route of least heat loss, by the quickest method that gives one.
///
/// It is an error, given at once, if blocks × the longest run would pass 400 million.
pub fn best_route(city: &City, runs: Runs) -> Result<Option<Route>> {
    buckets::best_route(city, runs)
}

#[cfg(test)]
mod tests;
