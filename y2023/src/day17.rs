//! Clumsy Crucible.
//!
//! Where a crucible may go next depends on how it came, so the cheapest way to a block is not
//! always part of the cheapest way past it. The cure is a bigger node: over (block, direction, run
//! length), plain Dijkstra is right. [`mod@reference`] says exactly that. The default solver gets the
//! same answers with no queue at all, by sweeping vectors across the city.

mod buckets;
mod draw;
#[doc(hidden)]
pub mod generate;
mod model;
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
}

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
