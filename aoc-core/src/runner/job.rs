//! A job is one day on one text, with the answers that it should give.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use aoc_common::record::{Record, Source, Status};
use aoc_common::samples::Sample;
use aoc_common::timing::{self, Timing};
use aoc_common::{answer, text};

use super::answer::Unsolved;
use super::run::{Event, Pass, Settings};
use super::{Day, Ink, Part};
use crate::parse::ParseError;

/// A benchmark checks the answers and times the phases before one batch in so many.
const BATCHES_A_CHECK: usize = 8;

pub(super) struct Job {
    pub year: u16,
    pub day: Day,
    pub source: Source,
    pub sample: Option<usize>,
    /// The text's name in messages.
    pub name: String,
    /// The text, or why there is none.
    pub text: Result<String>,
    pub passes: Vec<Settings>,
    pub expected: [Option<String>; 2],
    /// Where the expected answers stand.
    pub expected_in: String,
    /// Whether a failure here fails the command. A sample with no answer is only shown.
    pub counts: bool,
}

#[derive(Default)]
pub(super) struct Outcome {
    pub pass: Pass,
    /// What went wrong outside the parts.
    pub failure: Option<String>,
    pub timing: Option<Timing>,
}

impl Job {
    /// A job that has no parts to run yet, and expects nothing.
    pub fn new(year: u16, day: Day, source: Source, name: String, text: Result<String>) -> Self {
        let (passes, expected, expected_in) = Default::default();
        Self {
            year,
            day,
            source,
            sample: None,
            name,
            text,
            passes,
            expected,
            expected_in,
            counts: true,
        }
    }

    /// `parts` of a sample under its own arguments, and then `args`. With no `parts`, the day's usual ones.
    pub fn for_sample(
        year: u16,
        day: Day,
        sample: &Sample,
        args: &[String],
        parts: &[Part],
    ) -> Result<Self> {
        let name = format!("sample {}", sample.number);
        let place = format!("{}, {name}", day.samples_file());
        let has_part =
            |part: Part| day.parts.contains(&part) || sample.expected[part as usize].is_none();
        ensure!(
            Part::BOTH.into_iter().all(has_part),
            "{place} expects a part 2, which the day lacks"
        );
        let args = [&sample.args, args].concat();
        let passes = match parts {
            [] => day.settings(&args, None).map(|settings| vec![settings]),
            _ => day.settings_for_each(&args, parts),
        };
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

    pub fn solve(&self, ink: Option<Ink>, listener: &mut dyn FnMut(Event)) -> Outcome {
        let text = match &self.text {
            Ok(text) => text,
            Err(cause) => {
                return Outcome { failure: Some(format!("{cause:#}")), ..Outcome::default() };
            }
        };
        let pass = self.day.solve(text, &self.passes, ink, listener);
        let failure = pass.failure.as_ref().map(|cause| {
            let outermost =
                cause.chain().next().and_then(|cause| cause.downcast_ref::<ParseError>());
            let separator =
                if outermost.and_then(ParseError::position).is_some() { ',' } else { ':' };
            let name = if self.sample.is_some() { &self.expected_in } else { &self.name };
            format!("{name}{separator} {cause:#}")
        });
        Outcome { pass, failure, timing: None }
    }

    /// Replaces the outcome's times with medians.
    pub fn measure(&self, outcome: &mut Outcome) -> Result<()> {
        let Ok(text) = &self.text else { return Ok(()) };
        let (mut phases, mut batches) = (Vec::new(), 0..);
        let timing = timing::race(&mut [|times| {
            if batches.next().is_some_and(|batch| batch % BATCHES_A_CHECK == 0) {
                let again = self.solve(None, &mut |_| {}).pass;
                ensure!(
                    again.answers() == outcome.pass.answers(),
                    "the answers changed from one run to the next"
                );
                phases.push(again.times);
            }
            self.day.repeat(text, &self.passes, times)
        }])?[0];

        // Timing a phase alone adds the clock's cost to it, so the phases only share out the whole.
        let medians = [0, 1, 2].map(|phase| {
            timing::median(&mut phases.iter().map(|times| times[phase]).collect::<Vec<_>>())
        });
        let sum = medians.iter().sum::<Duration>().max(Duration::from_nanos(1));
        outcome.pass.times = medians.map(|time| timing.median.mul_f64(time.div_duration_f64(sum)));
        outcome.timing = Some(timing);
        Ok(())
    }

    /// How a solution stands against the known answer. It is an error if it cannot be compared.
    pub fn judge(&self, part: Part, solution: &Result<String>) -> Result<Status> {
        Ok(match (solution, &self.expected[part as usize]) {
            (Ok(answer), Some(known)) if answer::same(answer, known)? => Status::Right,
            (Ok(_), Some(_)) => Status::Wrong,
            (Ok(_), None) => Status::Unchecked,
            (Err(error), _) if error.is::<Unsolved>() => Status::Unsolved,
            (Err(_), _) => Status::Failed,
        })
    }

    pub fn passed(&self, outcome: &Outcome) -> bool {
        let record = self.record(outcome);
        let sound = Part::BOTH.into_iter().all(|part| record.fault(part).is_none());
        !self.counts || (sound && outcome.failure.is_none())
    }

    pub fn record(&self, outcome: &Outcome) -> Record {
        let mut errors = Vec::new();
        let [status1, status2] = Part::BOTH.map(|part| {
            let Some(solution) = &outcome.pass.solutions[part as usize] else {
                let wanted = self.passes.iter().any(|settings| settings.wanted[part as usize]);
                let due = wanted || (self.passes.is_empty() && self.day.parts.contains(&part));
                return if due { Status::Failed } else { Status::Skipped };
            };
            let status = self.judge(part, solution);
            let error = solution.as_ref().err().or(status.as_ref().err());
            errors.extend(error.map(|error| format!("part {part}: {error:#}")));
            status.unwrap_or(Status::Failed)
        });
        errors.extend(outcome.failure.clone());

        let nanos = |time: Duration| u64::try_from(time.as_nanos()).unwrap_or(u64::MAX);
        let [part1, part2] = outcome.pass.answers().map(|answer| answer.map(String::from));
        let [expected1, expected2] = self.expected.clone();
        let [parse_nanos, part1_nanos, part2_nanos] = outcome.pass.times.map(nanos);
        let (threads, instruction_set) =
            self.passes.first().map_or((1, None), |settings| self.day.machine(settings));
        Record {
            year: self.year,
            day: self.day.number(),
            source: self.source,
            part1,
            part2,
            nanos: nanos(outcome.time()),
            errors,
            sample: self.sample,
            expected1,
            expected2,
            min_nanos: outcome.timing.map(|timing| nanos(timing.minimum)),
            runs: outcome.timing.map(|timing| timing.runs),
            title: self.day.title().into(),
            status1,
            status2,
            parse_nanos,
            part1_nanos,
            part2_nanos,
            threads,
            instruction_set: instruction_set.map(String::from),
        }
    }
}

impl Outcome {
    /// Under `--bench`, the median.
    pub fn time(&self) -> Duration {
        self.timing.map_or_else(|| self.pass.times.iter().sum(), |timing| timing.median)
    }

    /// The parts that were run.
    pub fn solved(&self) -> impl Iterator<Item = (Part, &Result<String>)> {
        let solutions = Part::BOTH.into_iter().zip(&self.pass.solutions);
        solutions.filter_map(|(part, solution)| Some((part, solution.as_ref()?)))
    }
}
