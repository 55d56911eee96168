//! A year, one row a job.

use std::io::{self, Write};
use std::time::Duration;

use anstream::stdout;
use aoc_common::outcome::Outcome;
use aoc_common::record::Status;
use aoc_common::terminal::{BOLD, DIM, NOTE, printable};
use aoc_common::{Part, timing};

use super::wording;
use crate::runner::cli::job::Job;
use crate::runner::day::Day;

/// Rows are printed as days finish, so the answers' columns cannot be measured first.
const ANSWER_WIDTH: usize = 19;
const RIGHT: &str = " ✓";

pub(super) struct Table {
    title_width: usize,
    /// `None` until the heading is printed.
    total: Option<Duration>,
}

impl Table {
    pub fn new(days: &[Day]) -> Self {
        let widths = days.iter().map(|day| printable(day.title()).chars().count());
        Self { title_width: widths.fold("Title".len(), usize::max), total: None }
    }

    pub fn start(&mut self) -> io::Result<()> {
        if self.total.is_some() {
            return Ok(());
        }
        self.total = Some(Duration::ZERO);
        let heading = self.line(["Day", "Title", "Part 1", "Part 2", "Time"]);
        writeln!(stdout(), "{BOLD}{heading}{BOLD:#}")
    }

    pub fn row(&mut self, job: &Job, outcome: &Outcome) -> io::Result<()> {
        self.total = self.total.map(|total| total + outcome.time());
        let mut cells = Part::BOTH.map(|part| match &outcome.failure {
            Some(failure) if job.is_due(part) => failure.label.clone(),
            None if job.is_due(part) => "not reached".into(),
            _ => String::new(),
        });
        let mut notes = Vec::new();
        let mut below = Vec::new();
        if job.sample.is_some() {
            notes.push(format!("{NOTE}{}{NOTE:#}", job.name));
        }

        for (part, solution) in outcome.solutions() {
            let mut words = wording::words(solution);
            if words.contains('\n') {
                below.push(words);
                words = "(below)".into();
            } else if words.chars().count() + RIGHT.chars().count() > ANSWER_WIDTH {
                below.push(format!("     Part {part}: {words}"));
                words = "(below)".into();
            }
            match job.judge(part, solution) {
                Ok(Status::Right) => words += RIGHT,
                Ok(Status::Wrong) => {
                    notes.push(format!("part {part} {}", wording::verdict(job, part, solution)));
                }
                _ => {}
            }
            cells[part as usize] = words;
        }
        let measurements = [wording::spread(outcome), wording::comparison(outcome)];
        notes.extend(measurements.iter().flatten().map(|words| format!("{DIM}{words}{DIM:#}")));

        let day = job.day.number().to_string();
        let time = timing::shown(outcome.time());
        let line = self.line([&day, &printable(job.day.title()), &cells[0], &cells[1], &time]);
        writeln!(stdout(), "{}", format!("{line}  {}", notes.join("; ")).trim_end())?;
        for answer in below {
            writeln!(stdout(), "{}", answer.trim_end_matches('\n'))?;
        }
        Ok(())
    }

    pub fn finish(&self) -> io::Result<()> {
        let Some(total) = self.total else { return Ok(()) };
        let line = self.line(["", "Total", "", "", &timing::shown(total)]);
        writeln!(stdout(), "{DIM}{line}{DIM:#}")
    }

    fn line(&self, [day, title, part1, part2, time]: [&str; 5]) -> String {
        let width = self.title_width;
        format!("{day:>3}  {title:width$}  {part1:ANSWER_WIDTH$}  {part2:ANSWER_WIDTH$}  {time:>8}")
    }
}
