use std::io::{self, Write};

use anstream::stdout;
use anyhow::Result;
use aoc_common::terminal::{BOLD, DIM, NOTE, printable};
use aoc_common::{letters, timing};

use super::{Job, Outcome, Part, Reporter, Source};

/// One day, each line as soon as it is known.
pub(super) struct Lines;

impl Reporter for Lines {
    fn start(&mut self, job: &Job) -> io::Result<()> {
        if job.text.is_err() {
            return Ok(());
        }
        let style = if job.source == Source::Sample { NOTE } else { DIM };
        let (title, name) = (printable(job.day.title()), printable(&job.name));
        writeln!(
            stdout(),
            "{} day {}: {title} {style}({name}){style:#}",
            job.year,
            job.day.number()
        )
    }

    fn solved(&mut self, job: &Job, part: Part, solution: &Result<String>) -> io::Result<()> {
        let (words, verdict) = (super::words(solution), super::verdict(job, part, solution));
        let line = if words.contains('\n') {
            let read = letters::read(&words).map(|read| format!("Reads as {BOLD}{read}{BOLD:#}  "));
            let picture = words.trim_end_matches('\n');
            format!("Part {part}:\n{picture}\n{}{verdict}", read.unwrap_or_default())
        } else {
            format!("Part {part}: {BOLD}{words}{BOLD:#}  {verdict}")
        };
        writeln!(stdout(), "{}", line.trim_end())
    }

    fn drawn(&mut self, drawing: &str) -> io::Result<()> {
        if drawing.is_empty() {
            return Ok(());
        }
        writeln!(stdout(), "\n{}\n", drawing.trim_end_matches('\n'))
    }

    fn end(&mut self, _job: &Job, outcome: &Outcome) -> io::Result<()> {
        if outcome.solved().next().is_some() {
            let spread =
                super::spread(outcome).map(|spread| format!(" ({spread})")).unwrap_or_default();
            writeln!(stdout(), "{DIM}Time:   {}{spread}{DIM:#}", timing::shown(outcome.time()))?;
        }
        Ok(())
    }
}
