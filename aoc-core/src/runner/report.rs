//! The three shapes of output: lines for one day, a table for a year, and JSON.

mod json;
mod lines;
mod table;

use std::io;
use std::time::Duration;

use super::cli::Call;
use super::job::{Job, Outcome, Source};
use super::run::Solution;
use super::{Part, Year};
use aoc_common::terminal::{self, BAD, GOOD, printable};

/// Hears of each job as it goes.
pub(super) trait Reporter {
    fn start(&mut self, _job: &Job) -> io::Result<()> {
        Ok(())
    }

    fn solved(&mut self, _job: &Job, _part: Part, _solution: &Solution) -> io::Result<()> {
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

pub(super) fn for_call(year: &Year, call: &Call) -> Box<dyn Reporter> {
    match (call.json, call.whole_year) {
        (true, _) => Box::new(json::Json),
        (false, true) => Box::new(table::Table::new(year)),
        (false, false) => Box::new(lines::Lines),
    }
}

/// Why the parts that have no answer have none, and what else went wrong.
fn errors(outcome: &Outcome, unsolved_too: bool) -> Vec<String> {
    let of_parts = outcome.solved().filter_map(|(part, solution)| match solution {
        Solution::Failed(cause) => Some(format!("part {part}: {cause}")),
        Solution::Unsolved if unsolved_too => Some(format!("part {part}: unsolved")),
        _ => None,
    });
    of_parts.chain(outcome.failure.clone()).collect()
}

fn print_errors(job: &Job, outcome: &Outcome) {
    for error in errors(outcome, false) {
        terminal::error(format_args!("day {}: {error}", job.day.number));
    }
}

/// A solution in a few words.
fn words(solution: &Solution) -> String {
    match solution {
        Solution::Answer(answer) => printable(answer),
        Solution::Unsolved => "unsolved".into(),
        Solution::Failed(cause) if cause.starts_with("panicked") => "panicked".into(),
        Solution::Failed(_) => "no answer".into(),
    }
}

/// How a solution stands against the known answer, styled. Empty if there is nothing to say.
fn verdict(job: &Job, part: Part, solution: &Solution) -> String {
    let known = if job.source == Source::Input { "accepted" } else { "expected" };
    match (job.matches(part, solution), &job.expected[part as usize]) {
        (Some(true), _) => format!("{GOOD}✓ as {known}{GOOD:#}"),
        (Some(false), Some(answer)) => {
            format!("{BAD}✗ differs from the {known} {}{BAD:#}", printable(answer))
        }
        _ if matches!(job.source, Source::Sample(_)) && solution.answer().is_some() => {
            "(not checked)".into()
        }
        _ => String::new(),
    }
}

/// A duration to three figures.
pub(super) fn duration(time: Duration) -> String {
    let (value, unit) = match time.as_nanos() as f64 {
        nanos @ ..1e3 => return format!("{nanos} ns"),
        nanos @ ..1e6 => (nanos / 1e3, "µs"),
        nanos @ ..1e9 => (nanos / 1e6, "ms"),
        nanos => (nanos / 1e9, "s"),
    };
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}

/// What `--bench` adds to a time.
fn spread(outcome: &Outcome) -> Option<String> {
    let bench = outcome.bench.as_ref()?;
    Some(format!("median of {} runs, minimum {}", bench.runs, duration(bench.minimum)))
}
