//! The arguments that several commands share.

use std::fmt::Display;

use anyhow::Result;
use aoc_common::{Part, terminal};

use crate::calendar::{self, Puzzle};
use crate::clock;

/// An error that exits with status 2.
pub fn usage_error(message: impl Display) -> anyhow::Error {
    let message = terminal::printable(&format!("{message}\n"));
    clap::Error::raw(clap::error::ErrorKind::ValueValidation, message).into()
}

/// The parser of every YEAR argument.
pub fn year(text: &str) -> Result<u16, String> {
    let year = text.parse().ok().filter(|year| (calendar::FIRST_YEAR..=9999).contains(year));
    year.ok_or_else(|| format!("expected a year from {} on", calendar::FIRST_YEAR))
}

#[derive(clap::Args)]
pub struct Which {
    /// The event; leave out YEAR and DAY for today's puzzle
    #[arg(value_parser = year, requires = "day")]
    pub year: Option<u16>,
    /// The day of December
    pub day: Option<u8>,
}

impl Which {
    /// The puzzle that was named, or else today's. One who is `waiting` means the coming one.
    pub fn puzzle(&self, waiting: bool) -> Result<Puzzle> {
        match self.year.zip(self.day) {
            Some((year, day)) => Puzzle::new(year, day).map_err(usage_error),
            None => calendar::todays(clock::now(), waiting).ok_or_else(|| {
                usage_error("no event has a puzzle today, so give a YEAR and a DAY")
            }),
        }
    }
}

/// The last day's second star is given for all the others.
pub fn must_be_a_puzzle(puzzle: Puzzle, part: Part) -> Result<()> {
    if puzzle.is_last() && part == Part::Two {
        return Err(usage_error("the last day has no part 2 to answer"));
    }
    Ok(())
}

/// Reads `[YEAR DAY] PART` from the start of the words of `command`, and gives the rest too.
pub fn puzzle_and_part<'a>(
    words: &'a [String],
    command: &str,
) -> Result<(Puzzle, Part, &'a [String])> {
    let (which, rest) = match words {
        [year_text, day, rest @ ..] if !rest.is_empty() => {
            let day = day.parse().map_err(|_| usage_error(format!("{day:?} is not a DAY")))?;
            let year = year(year_text).map_err(usage_error)?;
            (Which { year: Some(year), day: Some(day) }, rest)
        }
        rest => (Which { year: None, day: None }, rest),
    };

    let part = Part::BOTH.into_iter().find(|part| rest.first() == Some(&part.to_string()));
    let part = part
        .ok_or_else(|| usage_error(format!("PART must be 1 or 2, as in `{command} 2023 17 1`")))?;
    Ok((which.puzzle(false)?, part, &rest[1..]))
}
