//! The three shapes of output: lines for one day, a table for a year, and JSON.

mod lines;
mod table;
mod wording;

use std::io::{self, Write};

use aoc_common::outcome::{Event, Outcome, Solution, Solved};
use aoc_common::progress::Progress;
use aoc_common::record::{Source, Status};
use aoc_common::{Part, help, terminal};

use self::table::Table;
use super::job::Job;
use super::request::Args;
use crate::runner::day::Day;

enum Shape {
    Lines,
    Table(Table),
    Json,
}

/// Hears of each job as it goes.
pub(super) struct Report {
    shape: Shape,
    /// The clock would draw over a day that is talking to the player.
    shows_clock: bool,
    progress: Option<Progress>,
    /// The first fault in writing, which a running day cannot be told of.
    written: io::Result<()>,
}

impl Report {
    pub fn new(days: &[Day], args: &Args) -> Self {
        let shape = match (args.json, args.whole_year) {
            (true, _) => Shape::Json,
            (false, true) => Shape::Table(Table::new(days)),
            (false, false) => Shape::Lines,
        };
        Self { shape, shows_clock: !args.debug, progress: None, written: Ok(()) }
    }

    pub fn start(&mut self, job: &Job) -> io::Result<()> {
        match &mut self.shape {
            Shape::Lines => lines::start(job),
            Shape::Table(table) => table.start(),
            Shape::Json => Ok(()),
        }
    }

    pub fn hear(&mut self, job: &Job, event: Event) {
        self.progress = None;
        if self.written.is_err() {
            return;
        }
        match (event, &self.shape) {
            (Event::Started(step), _) if self.shows_clock => {
                self.progress = Some(Progress::start(format!("day {}, {step}", job.day.number())));
            }
            // The next part may never end, so nothing is held back.
            (Event::Solved(part, solved), Shape::Lines) => {
                self.written = lines::solved(job, part, &solved.solution);
                print_error(job, part, &solved);
                name_the_next_step(job, part, &solved.solution);
            }
            (Event::Solved(part, solved), Shape::Json) => print_error(job, part, &solved),
            (Event::Drawn(drawing), Shape::Lines) => self.written = lines::drawn(&drawing),
            _ => {}
        }
    }

    pub fn end(&mut self, job: &Job, outcome: &Outcome) -> io::Result<()> {
        self.progress = None;
        std::mem::replace(&mut self.written, Ok(()))?;

        match &mut self.shape {
            Shape::Lines => lines::end(outcome)?,
            Shape::Json => writeln!(io::stdout(), "{}", job.record(outcome).to_json())?,
            Shape::Table(table) => {
                table.row(job, outcome)?;
                for (part, solved) in Part::BOTH.into_iter().zip(&outcome.parts) {
                    if let Some(solved) = solved {
                        print_error(job, part, solved);
                    }
                }
            }
        }
        if let Some(failure) = &outcome.failure {
            terminal::error(format_args!("day {}: {}", job.day.number(), failure.message));
        }
        Ok(())
    }

    /// After the last job.
    pub fn finish(&self) -> io::Result<()> {
        match &self.shape {
            Shape::Table(table) => table.finish(),
            Shape::Lines | Shape::Json => Ok(()),
        }
    }
}

fn print_error(job: &Job, part: Part, solved: &Solved) {
    let mut alone = Outcome::default();
    alone.parts[part as usize] = Some(solved.clone());
    let Some(fault) = job.record(&alone).fault(part) else { return };

    let day = job.day.number();
    if job.sample.is_some() || solved.solution.answer().is_some() {
        terminal::error(format_args!("day {day}: {fault} ({})", job.expected_in));
    } else {
        terminal::error(format_args!("day {day}: {fault}"));
    }
}

fn name_the_next_step(job: &Job, part: Part, solution: &Solution) {
    let Some(answer) = solution.answer().filter(|_| job.source == Source::Input) else { return };
    if job.rejection(part, answer).is_some()
        || job.judge(part, solution).ok() == Some(Status::Wrong)
    {
        terminal::notice(help::after_a_wrong_answer(job.year, job.day.number(), part, answer));
    }
}
