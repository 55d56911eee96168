//! The lessons of Advent of Code 2025. They solve every day, so they spoil every day.

use aoc_core::runner::Year;

mod day01;
mod day02;
mod day03;
mod day04;
mod day05;
mod day06;
mod day07;
mod day08;
mod day09;
mod day10;
mod day11;
mod day12;

/// Every day.
#[rustfmt::skip]
pub const YEAR: Year = Year::of_lessons(2025, &[
    day01::DAY,
    day02::DAY,
    day03::DAY,
    day04::DAY,
    day05::DAY,
    day06::DAY,
    day07::DAY,
    day08::DAY,
    day09::DAY,
    day10::DAY,
    day11::DAY,
    day12::DAY,
]);
