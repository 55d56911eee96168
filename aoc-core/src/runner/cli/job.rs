//! A job is one day on one text, with what is known of its answers.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use aoc_common::outcome::{Event, Failure, Outcome, Solution};
use aoc_common::record::{Record, Source, Status};
use aoc_common::samples::Sample;
use aoc_common::verdicts::{Bound, Guess};
use aoc_common::{Part, answer, text};

use super::day_flags;
use crate::runner::day::{Day, Ink, Settings};
use crate::runner::exec::{Pass, Task};

pub struct Job {
    pub year: u16,
    pub day: Day,
    pub source: Source,
    pub sample: Option<usize>,
    /// The text's name in messages.
    pub name: String,
    /// The text, or why there is none.
    pub text: Result<String>,
    pub passes: Vec<Pass>,
    pub expected: [Option<String>; 2],
    /// The answers that the site called wrong.
    pub rejected: Vec<Guess>,
    /// Where the expected and the rejected answers stand.
    pub expected_in: String,
    /// Whether a failure here fails the command. A sample with no answer is only shown.
    pub counts: bool,
}

impl Job {
    /// A job that has no parts to run yet, and expects nothing.
    pub fn new(year: u16, day: Day, source: Source, name: String, text: Result<String>) -> Self {
        Self {
            year,
            day,
            source,
            sample: None,
            name,
            text,
            passes: Vec::new(),
            expected: [None, None],
            rejected: Vec::new(),
            expected_in: String::new(),
            counts: true,
        }
    }

    /// `parts` of a sample under its own arguments, and then `settings`. With no `parts`, the day's usual ones.
    pub fn for_sample(
        year: u16,
        day: Day,
        sample: &Sample,
        settings: &Settings,
        parts: &[Part],
    ) -> Result<Self> {
        let name = format!("sample {}", sample.number);
        let place = format!("{}, {name}", day.samples_file());
        let lacks_part2 = !day.parts.contains(&Part::Two) && sample.expected[1].is_some();
        ensure!(!lacks_part2, "{place} expects a part 2, which the day lacks");

        let passes = day_flags::settings_of(&day, &sample.args).and_then(|own| {
            let settings = own.overridden_by(settings);
            match parts {
                [] => Ok(vec![Pass::new(&day, settings.for_part(None))?]),
                _ => Pass::for_each(&day, &settings, parts),
            }
        });
        let passes = passes.with_context(|| {
            format!(
                "the args of {place} are not valid; each must be a flag of the day, \
                 as `params: {{ size: usize = 71 }}` in its day! declares --size"
            )
        })?;

        let text =
            text::input(sample.text.as_bytes()).with_context(|| format!("cannot use {place}"));
        Ok(Self {
            sample: Some(sample.number),
            passes,
            expected: sample.expected.clone(),
            expected_in: place,
            ..Self::new(year, day, Source::Sample, name, text)
        })
    }

    /// It is an error if the text could not be had.
    pub fn task(&self) -> Result<Task<'_>, &anyhow::Error> {
        Ok(Task { day: &self.day, text: self.text.as_ref()?, passes: &self.passes })
    }

    pub fn solve(&self, ink: Option<Ink>, listener: &mut dyn FnMut(Event)) -> Outcome {
        let name = if self.sample.is_some() { &self.expected_in } else { &self.name };
        match self.task() {
            Ok(task) => task.outcome(name, ink, listener),
            Err(cause) => Outcome::failed(Failure::new("failed", format_args!("{cause:#}"))),
        }
    }

    /// How a solution stands against what is known. It is an error if it cannot be compared.
    pub fn judge(&self, part: Part, solution: &Solution) -> Result<Status> {
        Ok(match (solution, &self.expected[part as usize]) {
            (Solution::Answer(found), Some(known)) if answer::same(found, known)? => Status::Right,
            (Solution::Answer(_), Some(_)) => Status::Wrong,
            (Solution::Answer(found), None) if self.rejection(part, found).is_some() => {
                Status::Wrong
            }
            (Solution::Answer(_), None) => Status::Unchecked,
            (Solution::Unsolved, _) => Status::Unsolved,
            (Solution::Failed(_), _) => Status::Failed,
        })
    }

    /// What the site's verdicts have against an answer to a part that has no accepted one.
    pub fn rejection(&self, part: Part, found: &str) -> Option<String> {
        if self.expected[part as usize].is_some() {
            return None;
        }
        let found = answer::spelt(found).ok()?;
        // A guess that was someone else's answer may only have had the wrong cookie.
        let guesses =
            self.rejected.iter().filter(|guess| guess.part == part && !guess.someone_elses);
        let guess = guesses.rev().find(|guess| guess.rules_out(&found))?;

        Some(match guess.bound.map(Bound::words) {
            Some(bound) if guess.is_repeated_by(&found) => format!("already rejected as {bound}"),
            Some(bound) => format!("{bound}, since {} was", guess.answer),
            None => "already rejected".into(),
        })
    }

    pub fn passed(&self, outcome: &Outcome) -> bool {
        let record = self.record(outcome);
        let is_sound = Part::BOTH.into_iter().all(|part| record.fault(part).is_none());
        !self.counts || (is_sound && outcome.failure.is_none())
    }

    /// How `part` fared, and why it has no answer that counts, if it has none.
    pub fn status(&self, part: Part, solution: &Solution) -> (Status, Option<String>) {
        let (status, error) = match (self.judge(part, solution), solution) {
            (Err(unreadable), _) => (Status::Failed, format!("{unreadable:#}")),
            (Ok(status), Solution::Failed(failure)) => (status, failure.message.clone()),
            (Ok(status), Solution::Unsolved) => (status, "unsolved".into()),
            (Ok(status), Solution::Answer(_)) => return (status, None),
        };
        (status, Some(format!("part {part}: {error}")))
    }

    /// Whether `part` should have run.
    pub fn is_due(&self, part: Part) -> bool {
        if self.passes.is_empty() {
            return self.day.parts.contains(&part);
        }
        self.passes.iter().any(|pass| pass.wanted[part as usize])
    }

    pub fn record(&self, outcome: &Outcome) -> Record {
        let mut errors = Vec::new();
        let [status1, status2] = Part::BOTH.map(|part| match &outcome.parts[part as usize] {
            Some(solved) => {
                let (status, error) = self.status(part, &solved.solution);
                errors.extend(error);
                status
            }
            None if self.is_due(part) => Status::Failed,
            None => Status::Skipped,
        });
        errors.extend(outcome.failure.iter().map(|failure| failure.message.clone()));

        let rejected = |part| self.rejection(part, outcome.answer(part)?);
        let [parse_nanos, part1_nanos, part2_nanos] = outcome.times.map(nanos);
        Record {
            year: self.year,
            day: self.day.number(),
            source: self.source,
            part1: outcome.answer(Part::One).map(String::from),
            part2: outcome.answer(Part::Two).map(String::from),
            nanos: nanos(outcome.time()),
            errors,
            sample: self.sample,
            expected1: self.expected[0].clone(),
            expected2: self.expected[1].clone(),
            min_nanos: outcome.timing.map(|timing| nanos(timing.minimum)),
            runs: outcome.timing.map(|timing| timing.runs),
            title: self.day.title().into(),
            status1,
            status2,
            parse_nanos,
            part1_nanos,
            part2_nanos,
            threads: outcome.threads.unwrap_or(1),
            instruction_set: outcome.instruction_set.clone(),
            solver1: outcome.solved_by(Part::One),
            solver2: outcome.solved_by(Part::Two),
            reference_nanos: outcome.lesson_time.map(nanos),
            rejected1: rejected(Part::One),
            rejected2: rejected(Part::Two),
            lesson: self.day.is_borrowed,
        }
    }
}

fn nanos(time: Duration) -> u64 {
    u64::try_from(time.as_nanos()).unwrap_or(u64::MAX)
}
