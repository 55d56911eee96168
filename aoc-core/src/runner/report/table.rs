use std::io::{self, Write};
use std::time::Duration;

use anstream::stdout;

use aoc_common::timing;

use super::{Day, Job, Outcome, Part, Reporter, Status};
use aoc_common::terminal::{BOLD, DIM, NOTE, printable};

/// Rows are printed as days finish, so the answers' columns cannot be measured first.
const ANSWER_WIDTH: usize = 16;

/// A year, one row a job.
pub(super) struct Table {
    title_width: usize,
    total: Option<Duration>,
}

impl Table {
    pub fn new(days: &[Day]) -> Self {
        let widths = days.iter().map(|day| printable(day.title()).chars().count());
        Self { title_width: widths.fold("Title".len(), usize::max), total: None }
    }

    fn row(&self, [day, title, part1, part2, time]: [&str; 5]) -> String {
        let width = self.title_width;
        format!("{day:>3}  {title:width$}  {part1:ANSWER_WIDTH$}  {part2:ANSWER_WIDTH$}  {time:>8}")
    }
}

impl Reporter for Table {
    fn start(&mut self, _job: &Job) -> io::Result<()> {
        if self.total.is_none() {
            self.total = Some(Duration::ZERO);
            writeln!(
                stdout(),
                "{BOLD}{}{BOLD:#}",
                self.row(["Day", "Title", "Part 1", "Part 2", "Time"])
            )?;
        }
        Ok(())
    }

    fn end(&mut self, job: &Job, outcome: &Outcome) -> io::Result<()> {
        self.total = self.total.map(|total| total + outcome.time());
        let failed = |part| outcome.failure.is_some() && job.day.parts.contains(&part);
        let mut cells =
            Part::BOTH.map(|part| String::from(if failed(part) { "failed" } else { "" }));
        let (mut notes, mut pictures) = (Vec::new(), Vec::new());
        if job.sample.is_some() {
            notes.push(format!("{NOTE}{}{NOTE:#}", job.name));
        }
        for (part, solution) in outcome.solved() {
            let mut words = super::words(solution);
            if words.contains('\n') {
                pictures.push(std::mem::replace(&mut words, "(below)".into()));
            }
            match job.judge(part, solution) {
                Ok(Status::Right) => words += " ✓",
                Ok(Status::Wrong) => {
                    notes.push(format!("part {part} {}", super::verdict(job, part, solution)));
                }
                _ => {}
            }
            cells[part as usize] = words;
        }
        notes.extend(super::spread(outcome).map(|spread| format!("{DIM}{spread}{DIM:#}")));

        let (day, time) = (job.day.number().to_string(), timing::shown(outcome.time()));
        let row = self.row([&day, &printable(job.day.title()), &cells[0], &cells[1], &time]);
        writeln!(stdout(), "{}", format!("{row}  {}", notes.join("; ")).trim_end())?;
        for picture in pictures {
            writeln!(stdout(), "{}", picture.trim_end_matches('\n'))?;
        }
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        let Some(total) = self.total else { return Ok(()) };
        writeln!(stdout(), "{DIM}{}{DIM:#}", self.row(["", "Total", "", "", &timing::shown(total)]))
    }
}
