//! Names the cause of a wrong answer, from the number and the input alone.
//!
//! Nothing here may print the right answer, or how far off the wrong one is.

mod another_problem;
mod general;
mod numbers;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use aoc_common::record::WrongAnswer;
use aoc_common::terminal::{self, printable};
use aoc_common::{Part, answer, paths};

use crate::args::{must_be_a_puzzle, puzzle_and_part, usage_error};
use crate::calendar::Puzzle;
use crate::input::Input;
use crate::ledger::Ledger;
use crate::lessons::{self, day::Day};

/// 1 means that no cause was found, so trouble has a status of its own.
const TROUBLE: u8 = 2;
const LONGEST_RUN: Duration = Duration::from_secs(30);

/// Find out why an answer is wrong, with no need for your program
#[derive(clap::Args)]
#[command(
    override_usage = "xtask diagnose [OPTIONS] [YEAR DAY] PART [ANSWER]",
    after_help = "\
It tries the mistakes that players make on your input, and names those that give your answer. It never shows the right one.
The exit status is 0 if a cause is named, 1 if none is, and 2 if it could not look.

Examples:
  cargo xtask diagnose 2023 2 1                          The last answer that the site rejected
  cargo xtask diagnose 2023 2 1 2348 --input input.txt   This answer, on this input"
)]
pub struct Args {
    /// The puzzle (today's if left out), the part, and the answer (the last rejected one if left out)
    #[arg(value_name = "YEAR DAY PART ANSWER", required = true, num_args = 1..=4, allow_negative_numbers = true)]
    words: Vec<String>,
    /// Your input; - is standard input [default: the fetched one]
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
}

/// A wrong answer, and all that is known about it.
struct Case<'a> {
    day: &'a Day,
    part: Part,
    input: &'a str,
    given: &'a str,
    right: &'a str,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (puzzle, part, rest) = puzzle_and_part(&args.words, "diagnose")?;
    must_be_a_puzzle(puzzle, part)?;
    if rest.first().is_some_and(|given| answer::clean(given).is_empty()) {
        return Err(usage_error("the ANSWER is empty"));
    }

    diagnose(args, puzzle, part, rest.first()).or_else(|cause| {
        terminal::error(format_args!("{cause:#}"));
        Ok(ExitCode::from(TROUBLE))
    })
}

fn diagnose(args: &Args, puzzle: Puzzle, part: Part, given: Option<&String>) -> Result<ExitCode> {
    let no_lessons =
        || format!("{puzzle} cannot be diagnosed: {}", lessons::why_there_are_none(puzzle.year));
    ensure!(aoc_common::help::YEARS.contains(&puzzle.year), no_lessons());
    let given = given.map_or_else(|| last_rejected(puzzle, part), |given| answer::spelt(given))?;
    let input = Input::read(args.input.as_deref(), puzzle, "--input")?;

    let program = lessons::program(puzzle.year)?.with_context(no_lessons)?;
    let day = Day::of(program, puzzle, LONGEST_RUN)?;
    // The rest of an error may be a picture, which nearly spells the answer.
    let first_line = |cause: anyhow::Error| {
        anyhow::anyhow!("{}", format!("{cause:#}").lines().next().unwrap_or_default())
    };
    let right = day.answer(&input.text, part, &[]).map_err(first_line);
    let right = right
        .with_context(|| format!("{} is no input of {puzzle}, or is not whole", input.name))?;

    let given = numbers::plainly(&given, &right);
    let causes =
        Case { day: &day, part, input: &input.text, given: &given, right: &right }.causes()?;
    for cause in &causes {
        say!("{}", printable(cause));
    }

    if causes.is_empty() {
        let Puzzle { year, day } = puzzle;
        say!("No known mistake gives {} on your input.", printable(&given));
        say!(
            "To find a small input that your program gets wrong: {} counterexample {year} {day} {part} -- YOUR COMMAND",
            paths::xtask()
        );
    }
    Ok(terminal::status(!causes.is_empty()))
}

fn last_rejected(puzzle: Puzzle, part: Part) -> Result<String> {
    let wrong = Ledger::of(puzzle)?.verdicts()?.wrong;
    let last = wrong.into_iter().rfind(|guess| guess.part == part);
    let last = last.with_context(|| {
        format!(
            "no answer to part {part} is known to have been rejected, so put yours after the part"
        )
    })?;
    Ok(last.answer)
}

impl Case<'_> {
    /// Each is a sentence or two for the player.
    fn causes(&self) -> Result<Vec<String>> {
        if self.given == self.right {
            return Ok(vec![general::of_a_right_answer(self)]);
        }

        let (wrong_answers, are_all) = self.day.wrong_answers(self.input, self.part)?;
        let mut causes = self.known_mistakes(wrong_answers);
        causes.extend(general::of_the_number(self));
        // These run the day many times, and fit by chance more often than the others.
        if causes.is_empty() {
            causes.extend(another_problem::cause(self));
        }
        ensure!(
            are_all || !causes.is_empty(),
            "no cause was found, but some known mistakes could not be tried in the time"
        );
        Ok(causes)
    }

    fn known_mistakes(&self, wrong_answers: Vec<WrongAnswer>) -> Vec<String> {
        let mut causes = Vec::new();
        for wrong in wrong_answers {
            if wrong.answer != self.given {
                continue;
            }
            let mut cause = self.is_given_if(&wrong.mistake);
            if let Some(line) = wrong.line {
                cause += &format!("\nThe first line where that matters is line {line}.");
            }
            causes.push(cause);
        }
        causes
    }

    fn is_given_if(&self, deed: &str) -> String {
        format!("On your input, {} is what a program gives if it {deed}.", self.given)
    }
}
