//! The hints and the lists of traps. They are text inside xtask, so showing one builds nothing.

use anyhow::{Context, Result};
use aoc_common::{Part, document, verdicts};

use crate::calendar::Puzzle;
use crate::lessons;

pub const STEPS: usize = 3;

struct Book {
    year: u16,
    hints: &'static str,
    /// What the year's lessons print under `--traps`.
    traps: &'static str,
}

macro_rules! book {
    ($year:literal) => {
        Book {
            year: $year,
            hints: include_str!(concat!("../hints/", $year, ".toml")),
            traps: include_str!(concat!("../hints/", $year, ".traps")),
        }
    };
}

const BOOKS: &[Book] = &[book!(2016), book!(2023), book!(2024), book!(2025)];

/// `step` counts from 1.
pub fn hint(puzzle: Puzzle, part: Part, step: usize) -> Result<String> {
    let hints = document::parse(book(puzzle)?.hints)?;
    let steps =
        hints.get(&verdicts::key(puzzle.day)).and_then(|day| day.get(format!("part{part}")));
    let hint = steps.and_then(|steps| steps.get(step - 1)?.as_str());
    hint.map(String::from).with_context(|| format!("{puzzle} has no such hint"))
}

/// Each follows "a program that".
pub fn traps(puzzle: Puzzle, part: Part) -> Result<Vec<&'static str>> {
    let start = format!("{} {part} ", puzzle.day);
    Ok(book(puzzle)?.traps.lines().filter_map(|line| line.strip_prefix(&start)).collect())
}

fn book(puzzle: Puzzle) -> Result<&'static Book> {
    let book = BOOKS.iter().find(|book| book.year == puzzle.year);
    book.with_context(|| {
        format!("{puzzle} has no hints: {}", lessons::why_there_are_none(puzzle.year))
    })
}

#[cfg(test)]
mod tests {
    use aoc_common::help::YEARS;

    use super::*;

    #[test]
    fn every_part_has_three_hints_and_some_traps() {
        let puzzles =
            YEARS.iter().flat_map(|&year| (1..=25).flat_map(move |day| Puzzle::new(year, day)));
        for puzzle in puzzles {
            for part in Part::BOTH.into_iter().take(if puzzle.is_last() { 1 } else { 2 }) {
                let hints: Vec<String> =
                    (1..=STEPS).map(|step| hint(puzzle, part, step).unwrap()).collect();
                assert!(hints[0].contains('?'), "{puzzle} part {part} starts with no question");
                assert!(hint(puzzle, part, STEPS + 1).is_err());

                let traps = traps(puzzle, part).unwrap();
                assert!(!traps.is_empty(), "{puzzle} part {part} has no traps");

                let all = format!("{hints:?} {traps:?}").to_lowercase();
                assert!(part == Part::Two || !all.contains("part 2"), "{puzzle} spoils part 2");
            }
        }
    }
}
