//! Finds a small input on which a player's program differs from a trusted one.

mod judge;
mod output;
mod program;
mod reading;
mod report;
mod search;
mod trials;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use aoc_common::{Part, terminal, text};
use clap::value_parser;

pub use self::judge::has_judge;
use self::judge::{Case, Judge};
use self::program::Program;
use self::reading::Reading;
use self::search::{Limits, Search};
use self::trials::Trials;
use crate::args::{self, usage_error};
use crate::calendar::Puzzle;
use crate::interrupt;
use crate::workspace::sample_file::{self, Entry, Params};
use crate::workspace::{Workspace, binary::Binary};

/// As with `diff`, 1 means that a difference was found, so trouble has a status of its own.
const TROUBLE: u8 = 2;
const INTERRUPTED: u8 = 130;
const USUAL_SECONDS: u64 = 20;

/// Find a small input on which your program, in any language, is wrong
#[derive(clap::Args)]
#[command(
    override_usage = "xtask counterexample [OPTIONS] [YEAR DAY] PART [-- COMMAND...]",
    after_help = "\
Standard output gets the input and nothing else.
The exit status is 1 if one is found, 0 if none is, and 2 if the search could not be made.

Examples:
  cargo xtask counterexample 2023 1 2                        Try the workspace's own day
  cargo xtask counterexample 2023 1 2 --save                 Keep the case as a sample
  cargo xtask counterexample 2023 1 2 -- python3 day1.py     Try one that reads standard input
  cargo xtask counterexample 2023 1 2 -- node day1.js \"{}\"   Try one that takes a file's name"
)]
pub struct Args {
    /// The puzzle (today's if left out) and the part
    #[arg(value_name = "YEAR DAY PART", required = true, num_args = 1..)]
    words: Vec<String>,
    /// Your program, which gets the input on standard input, and as a file where {} stands
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
    /// Add the case to the samples of the workspace's own day
    #[arg(long, conflicts_with = "command")]
    save: bool,
    /// How long to search
    #[arg(long, value_name = "N", default_value_t = USUAL_SECONDS, value_parser = value_parser!(u64).range(1..=86_400))]
    seconds: u64,
    /// Count a run that takes longer than this as a failure [default: 5 or more, by the day]
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u64).range(1..=86_400))]
    timeout: Option<u64>,
    /// Try only inputs of this scale: 1 is a few lines, and 100 is like a real input
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1000))]
    scale: Option<u16>,
    /// Try only the input of this seed, to repeat a case
    #[arg(long, value_name = "N", requires = "scale")]
    seed: Option<u64>,
    /// The answer is the Nth value that COMMAND prints; -1 is the last
    #[arg(long, value_name = "N", requires = "command", allow_negative_numbers = true)]
    pick: Option<std::num::NonZeroIsize>,
    /// The answer is the value that COMMAND prints after this text
    #[arg(
        long,
        value_name = "TEXT",
        requires = "command",
        conflicts_with = "pick",
        allow_hyphen_values = true
    )]
    after: Option<String>,
    /// A year's binary, to judge in place of the lessons
    #[arg(long, value_name = "PROGRAM")]
    judge: Option<PathBuf>,
    /// Build the workspace's own day in the release profile
    #[arg(long, conflicts_with = "command")]
    release: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (puzzle, part, extra) = args::puzzle_and_part(&args.words, "counterexample")?;
    if let Some(word) = extra.first() {
        return Err(usage_error(format!("put -- before your command, as in `-- {word} …`")));
    }
    if puzzle.is_last() && part == Part::Two {
        return Err(usage_error("the last day has no part 2 to answer"));
    }

    match search(args, puzzle, part) {
        Ok(status) => Ok(status),
        Err(_) if interrupt::has_come() => Ok(ExitCode::from(INTERRUPTED)),
        Err(cause) => {
            terminal::error(format_args!("{cause:#}"));
            Ok(ExitCode::from(TROUBLE))
        }
    }
}

fn search(args: &Args, puzzle: Puzzle, part: Part) -> Result<ExitCode> {
    let program = args.program(puzzle, part)?;
    let judge = Judge::find(puzzle, part, args.judge.as_deref(), program.is_own_day())?;
    interrupt::defer()?;

    let limits = Limits {
        search: Duration::from_secs(args.seconds),
        run: args.timeout.map(Duration::from_secs),
        scale: args.scale,
    };
    let trials = Trials::new(args.readings(part), judge.real_length()?, limits.run.is_some());
    let mut search = Search::new(&judge, &program, limits, trials);
    match args.seed.zip(args.scale) {
        Some((seed, scale)) => search.repeat(seed, scale)?,
        None => search.hunt()?,
    }

    let trials = search.finish()?;
    let Some(failure) = trials.smallest_failure() else {
        report::none_found(&trials, args, puzzle, part);
        return Ok(ExitCode::SUCCESS);
    };
    say!("{}", terminal::printable(failure.case.input.trim_end_matches('\n')));
    report::failure(&trials, failure, args, puzzle, part);

    if args.save {
        save(puzzle, part, &failure.case)?;
    }
    Ok(ExitCode::FAILURE)
}

impl Args {
    fn program(&self, puzzle: Puzzle, part: Part) -> Result<Program> {
        if let Some((name, args)) = self.command.split_first() {
            return Ok(Program::Command { name: name.clone(), args: args.to_vec() });
        }

        let workspace = Workspace::find("with no COMMAND, this")?;
        workspace.must_have_own(puzzle)?;
        let binary = Binary::build(&workspace, puzzle.year, self.release, None)?;
        Ok(Program::OwnDay { binary, day: puzzle.day, part })
    }

    /// The ways in which the answer may be read from what the program prints.
    fn readings(&self, part: Part) -> Vec<Reading> {
        match (self.pick, &self.after) {
            _ if self.command.is_empty() => vec![Reading::Whole],
            (Some(place), _) => vec![Reading::Pick(place)],
            (None, Some(text)) => vec![Reading::After(text.clone())],
            (None, None) => Reading::usual(part),
        }
    }
}

fn save(puzzle: Puzzle, part: Part, case: &Case) -> Result<()> {
    let workspace = Workspace::find("saving a sample")?;
    let mut answers = [None, None];
    answers[part as usize] = Some(case.answer.clone());
    let entry = Entry { text: text::normalise(&case.input), params: Params::new(), answers };

    let number = sample_file::add(&workspace, puzzle, &entry)?;
    report::saved(&workspace, puzzle, number);
    sample_file::remind_to_declare(&workspace, puzzle)
}
