//! Advent of Code 2016.

use aoc_core::runner::Year;

pub mod day17;

/// The days that have a solver, one a line.
#[rustfmt::skip]
pub const YEAR: Year = Year::new(2016, &[
    day17::DAY,
]);
