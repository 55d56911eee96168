//! Advent of Code 2016.

use aoc_core::runner::Year;

pub mod day17;

/// The days that have a solver, one a line. `cargo xtask new` puts your own in a lesson's place.
#[rustfmt::skip]
pub const YEAR: Year = Year::new(2016, &[
    lessons_2016::YEAR.lesson(1),
    lessons_2016::YEAR.lesson(2),
    lessons_2016::YEAR.lesson(3),
    lessons_2016::YEAR.lesson(4),
    lessons_2016::YEAR.lesson(5),
    lessons_2016::YEAR.lesson(6),
    lessons_2016::YEAR.lesson(7),
    lessons_2016::YEAR.lesson(8),
    lessons_2016::YEAR.lesson(9),
    lessons_2016::YEAR.lesson(10),
    lessons_2016::YEAR.lesson(11),
    lessons_2016::YEAR.lesson(12),
    lessons_2016::YEAR.lesson(13),
    lessons_2016::YEAR.lesson(14),
    lessons_2016::YEAR.lesson(15),
    lessons_2016::YEAR.lesson(16),
    day17::DAY,
    lessons_2016::YEAR.lesson(18),
    lessons_2016::YEAR.lesson(19),
    lessons_2016::YEAR.lesson(20),
    lessons_2016::YEAR.lesson(21),
    lessons_2016::YEAR.lesson(22),
    lessons_2016::YEAR.lesson(23),
    lessons_2016::YEAR.lesson(24),
    lessons_2016::YEAR.lesson(25),
]);
