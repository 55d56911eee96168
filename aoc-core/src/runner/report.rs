//! The three shapes of output: lines for one day, a table for a year, and JSON.

mod lines;
mod table;

use std::io::{self, Write};

use anyhow::Result;
use aoc_common::progress::Progress;
use aoc_common::record::{Source, Status};
use aoc_common::terminal::{self, BAD, GOOD, printable};
use aoc_common::timing;

use super::answer::Unsolved;
use super::cli::Args;
use super::job::{Job, Outcome};
use super::run::Event;
use super::{Day, Panic, Part};

/// Hears of each job as it goes.
pub(super) trait Reporter {
    fn start(&mut self, _job: &Job) -> io::Result<()> {
        Ok(())
    }

    fn solved(&mut self, _job: &Job, _part: Part, _solution: &Result<String>) -> io::Result<()> {
        Ok(())
    }

    fn drawn(&mut self, _drawing: &str) -> io::Result<()> {
        Ok(())
    }

    fn end(&mut self, job: &Job, outcome: &Outcome) -> io::Result<()>;

    /// After the last job.
    fn finish(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Json;

impl Reporter for Json {
    fn end(&mut self, job: &Job, outcome: &Outcome) -> io::Result<()> {
        writeln!(io::stdout(), "{}", serde_json::to_string(&job.record(outcome))?)
    }
}

pub(super) fn for_args(days: &[Day], args: &Args) -> Box<dyn Reporter> {
    match (args.json, args.whole_year) {
        (true, _) => Box::new(Json),
        (false, true) => Box::new(table::Table::new(days)),
        (false, false) => Box::new(lines::Lines),
    }
}

/// Runs a job and reports as it goes. Fails only if the report cannot be written.
pub(super) fn perform(job: &Job, args: &Args, reporter: &mut dyn Reporter) -> io::Result<Outcome> {
    reporter.start(job)?;
    let day = job.day.number();
    let (mut written, mut undrawn, mut progress) = (Ok(()), None, None);
    let mut outcome = job.solve(args.show, &mut |event| {
        progress = None;
        match event {
            _ if written.is_err() => {}
            Event::Parsing => progress = Some(Progress::start(format!("day {day}, parsing"))),
            Event::Solving(part) => {
                progress = Some(Progress::start(format!("day {day}, part {part}")));
            }
            Event::Solved(part, solution) => written = reporter.solved(job, part, solution),
            Event::Drawn(_, Ok(drawing)) => written = reporter.drawn(&drawing),
            Event::Drawn(part, Err(cause)) => {
                undrawn = Some(format!("cannot draw part {part}: {cause:#}"));
            }
        }
    });
    drop(progress);
    written?;
    outcome.failure = outcome.failure.or(undrawn);
    if args.bench && job.passed(&outcome) && outcome.failure.is_none() {
        let _progress = Progress::start(format!("day {day}, benchmarking"));
        outcome.failure = job.measure(&mut outcome).err().map(|cause| format!("{cause:#}"));
    } else if args.bench {
        terminal::notice(format_args!("day {day} failed, so it is not benchmarked"));
    }
    reporter.end(job, &outcome)?;
    print_errors(job, &outcome);
    Ok(outcome)
}

fn print_errors(job: &Job, outcome: &Outcome) {
    let (record, day) = (job.record(outcome), job.day.number());
    for (part, solution) in outcome.solved() {
        let error = match (solution, job.judge(part, solution)) {
            (Err(error), Ok(Status::Failed)) => Some(format!("part {part}: {error:#}")),
            (_, Err(unreadable)) => Some(format!("part {part}: {unreadable:#}")),
            _ => record.fault(part),
        };
        let Some(error) = error else { continue };
        if job.sample.is_some() || solution.is_ok() {
            terminal::error(format_args!("day {day}: {error} ({})", job.expected_in));
        } else {
            terminal::error(format_args!("day {day}: {error}"));
        }
    }
    if let Some(failure) = &outcome.failure {
        terminal::error(format_args!("day {day}: {failure}"));
    }
}

/// A solution in a few words.
fn words(solution: &Result<String>) -> String {
    match solution {
        Ok(answer) => printable(answer),
        Err(error) if error.is::<Unsolved>() => "unsolved".into(),
        Err(error) if error.is::<Panic>() => "panicked".into(),
        Err(_) => "no answer".into(),
    }
}

/// How a solution stands against the known answer, styled. Empty if there is nothing to say.
fn verdict(job: &Job, part: Part, solution: &Result<String>) -> String {
    let known = if job.source == Source::Input { "accepted" } else { "expected" };
    match (job.judge(part, solution).ok(), &job.expected[part as usize]) {
        (Some(Status::Right), _) => format!("{GOOD}✓ as {known}{GOOD:#}"),
        (Some(Status::Unchecked), _) if job.source == Source::Sample => "(not checked)".into(),
        (Some(Status::Unsolved), _) if job.source == Source::Input => String::new(),
        (Some(_), Some(answer)) => {
            format!("{BAD}✗ differs from the {known} {}{BAD:#}", printable(answer))
        }
        _ => String::new(),
    }
}

/// What `--bench` adds to a time.
fn spread(outcome: &Outcome) -> Option<String> {
    let timing = outcome.timing?;
    Some(format!("median of {} runs, minimum {}", timing.runs, timing::shown(timing.minimum)))
}
