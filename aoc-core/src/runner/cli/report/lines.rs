//! One day, each line as soon as it is known.

use std::io::{self, Write};

use anstream::stdout;
use aoc_common::outcome::{Outcome, Solution};
use aoc_common::record::Source;
use aoc_common::terminal::{BOLD, DIM, NOTE, printable};
use aoc_common::{Part, letters, timing};

use super::wording;
use crate::runner::cli::job::Job;

pub(super) fn start(job: &Job) -> io::Result<()> {
    if job.text.is_err() {
        return Ok(());
    }
    let style = if job.source == Source::Sample { NOTE } else { DIM };
    let title = printable(job.day.title());
    let name = printable(&job.name);
    writeln!(stdout(), "{} day {}: {title} {style}({name}){style:#}", job.year, job.day.number())
}

pub(super) fn solved(job: &Job, part: Part, solution: &Solution) -> io::Result<()> {
    let words = wording::words(solution);
    let verdict = wording::verdict(job, part, solution);
    let line = if words.contains('\n') {
        let read = letters::read(&words).map(|read| format!("Reads as {BOLD}{read}{BOLD:#}  "));
        let picture = words.trim_end_matches('\n');
        format!("Part {part}:\n{picture}\n{}{verdict}", read.unwrap_or_default())
    } else {
        format!("Part {part}: {BOLD}{words}{BOLD:#}  {verdict}")
    };
    writeln!(stdout(), "{}", line.trim_end())
}

pub(super) fn drawn(drawing: &str) -> io::Result<()> {
    if drawing.is_empty() {
        return Ok(());
    }
    writeln!(stdout(), "\n{}\n", drawing.trim_end_matches('\n'))
}

pub(super) fn end(outcome: &Outcome) -> io::Result<()> {
    if outcome.solutions().next().is_none() {
        return Ok(());
    }
    let spread = wording::spread(outcome).map(|spread| format!(" ({spread})")).unwrap_or_default();
    writeln!(stdout(), "{DIM}Time:   {}{spread}{DIM:#}", timing::shown(outcome.time()))?;
    if let Some(comparison) = wording::comparison(outcome) {
        writeln!(stdout(), "{DIM}        {comparison}{DIM:#}")?;
    }
    Ok(())
}
