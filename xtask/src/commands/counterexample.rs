//! Finds a small input on which a player's program differs from a trusted one.

mod advice;
mod args;
mod case;
mod explanation;
mod feeding;
mod given_input;
mod judge;
mod output;
mod program;
mod quote;
mod reading;
mod report;
mod search;
mod session;
mod stage;
mod trials;

use std::process::ExitCode;

use anyhow::Result;
use aoc_common::{Part, terminal, text};

pub use self::args::Args;
use self::case::Case;
use self::judge::Judge;
use self::program::Program;
use self::report::Report;
use self::search::Search;
use self::session::Session;
use crate::args::{must_be_a_puzzle, puzzle_and_part, usage_error};
use crate::calendar::Puzzle;
use crate::interrupt;
use crate::workspace::sample_file::{self, Entry, Params};
use crate::workspace::{Workspace, binary::Binary};

/// As with `diff`, 1 means that a difference was found, so trouble has a status of its own.
const TROUBLE: u8 = 2;
const INTERRUPTED: u8 = 130;

pub fn run(args: &Args) -> Result<ExitCode> {
    let (puzzle, part, extra) = puzzle_and_part(&args.words, "counterexample")?;
    if let Some(word) = extra.first() {
        return Err(usage_error(format!("put -- before your command, as in `-- {word} …`")));
    }
    must_be_a_puzzle(puzzle, part)?;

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
    let own_day = own_day(args, puzzle, part)?;
    let mut judge = Judge::find(args, puzzle, part)?;
    let start = if judge.has_generator() { None } else { Some(given_input::read(args, puzzle)?) };
    interrupt::defer()?;

    let probes = judge.probes(args, puzzle.day, start.as_deref())?;
    let is_real = |text: &str| judge.takes_for_real(text);
    let against = judge.against(args, &probes)?;
    let program = match own_day {
        Some(own_day) => own_day,
        None => {
            feeding::find(&args.command, args.file.as_deref(), "your program", &probes, &is_real)?
        }
    };
    judge.hand_over_to(against);

    let mut session = Session::new(&judge, &program, args, &probes);
    let at_a_real_size = match &start {
        Some(start) => given_input::cut_down(&mut session, args, start).map(|()| None)?,
        None => Search::new(&mut session, args).run()?,
    };

    let trials = session.finish()?;
    let report = Report { trials: &trials, args, puzzle, part };
    let Some(failure) = trials.smallest_failure() else {
        report.none_found(start.is_some());
        return Ok(ExitCode::SUCCESS);
    };
    if failure.case.is_the_players_own() {
        report::cannot_be_cut();
        return Ok(ExitCode::FAILURE);
    }

    report.failed_example();
    say!("{}", terminal::printable(failure.case.input.trim_end_matches('\n')));
    report.failure(failure, at_a_real_size);
    if let Some(day) = judge.day().filter(|_| args.against.is_none()) {
        explanation::name_the_mistake(day, part, &trials)?;
        explanation::show_the_working(day, part, &failure.case, args)?;
    }
    report.how_to_repeat(failure);

    if args.save {
        save(puzzle, part, &failure.case)?;
    }
    Ok(ExitCode::FAILURE)
}

/// With no command, the program is the workspace's own day.
fn own_day(args: &Args, puzzle: Puzzle, part: Part) -> Result<Option<Program>> {
    if !args.command.is_empty() {
        return Ok(None);
    }
    let workspace = Workspace::find("with no COMMAND, this")?;
    workspace.must_have_own(puzzle)?;
    let binary = Binary::build(&workspace, puzzle.year, args.release, None)?;
    Ok(Some(Program::OwnDay { binary, day: puzzle.day, part }))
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
