//! Decides which texts a day runs on, and reads them.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::{Job, Source};
use crate::runner::cli::Call;
use crate::runner::day::Settings;
use crate::runner::{Day, Part, solver};
use aoc_common::paths::{self, Inputs};
use aoc_common::samples::Sample;
use aoc_common::terminal;
use aoc_common::{text, verdicts as answers};

/// The jobs of one day. What cannot be read becomes a job that fails with the reason.
pub(in crate::runner) fn plan(year: u16, day: &Day, args: &[String], call: &Call) -> Vec<Job> {
    let planner = Planner { year, day, args, part: call.part, whole_year: call.whole_year };
    let (source, jobs) = match &call.input {
        Some(path) => (Source::File, planner.file(path).map(|job| vec![job])),
        None if call.sample => (Source::Sample(0), planner.samples()),
        None => (Source::Input, planner.own_input()),
    };
    jobs.unwrap_or_else(|cause| vec![Job::blank(year, day, source, String::new(), Err(cause))])
}

struct Planner<'a> {
    year: u16,
    day: &'a Day,
    args: &'a [String],
    part: Option<Part>,
    whole_year: bool,
}

impl Planner<'_> {
    fn file(&self, path: &Path) -> Result<Job> {
        let (name, bytes) = match path.to_str() {
            Some("-") => ("standard input".into(), text::read_limited(std::io::stdin())),
            _ => (path.display().to_string(), text::read_bytes(path)),
        };
        let text = bytes.and_then(|bytes| text::input(&bytes));
        let text = text.map_err(|cause| {
            anyhow!(
                "cannot use {name}: {cause:#}\nGive --input the puzzle input alone, as plain text."
            )
        });
        self.job(Source::File, name, text)
    }

    fn own_input(&self) -> Result<Vec<Job>> {
        let (year, day) = (self.year, self.day.number);
        let inputs = Inputs::locate()?;
        let path = inputs.input(year, day);
        let name = paths::shown(&path);
        let fetch = format!("{} fetch {year} {day}", paths::xtask());
        if matches!(path.try_exists(), Ok(false)) {
            let misnamed = path.with_file_name(format!("day{day}.txt"));
            ensure!(
                !misnamed.exists(),
                "days have two digits, so rename {} to {name}",
                paths::shown(&misnamed)
            );
            return self.first_sample(&format!("there is no {name} yet; get it with `{fetch}`"));
        }
        let text = text::read_bytes(&path).and_then(|bytes| text::input(&bytes)).map_err(|cause| {
            let force = if cause.is::<text::Junk>() { "" } else { " --force" };
            anyhow!("cannot use {name}: {cause:#}\nReplace it with `{fetch}{force}`.")
        });
        let mut job = self.job(Source::Input, name, text)?;
        if self.follows_the_puzzle() {
            match answers::load(&inputs.answers(year)) {
                Ok(mut records) => job.expected = records.remove(&day).unwrap_or_default().accepted,
                Err(cause) => {
                    terminal::notice(format_args!("answers are not checked, because {cause:#}"))
                }
            }
        }
        Ok(vec![job])
    }

    /// What runs in place of a missing input.
    fn first_sample(&self, no_input: &str) -> Result<Vec<Job>> {
        let samples = self.day.samples()?;
        let Some(first) = samples.first() else { return self.nothing_to_run(no_input) };
        terminal::notice(format_args!("this runs on the sample, since {no_input}"));
        let mut job = self.sample(first)?;
        // Whatever the user asks for runs, even if this sample was not written for it.
        if self.part.is_none() && self.follows_the_puzzle() {
            job.settings.parts.retain(|&part| suits(first, part, &samples));
        }
        Ok(vec![job])
    }

    /// A day that has only been scaffolded does not fail its whole year.
    fn nothing_to_run(&self, reason: &str) -> Result<Vec<Job>> {
        ensure!(self.whole_year, "{reason}");
        terminal::notice(format_args!("day {} is left out: {reason}", self.day.number));
        Ok(Vec::new())
    }

    fn samples(&self) -> Result<Vec<Job>> {
        let (year, day) = (self.year, self.day.number);
        let samples = self.day.samples()?;
        if samples.is_empty() {
            let pick = format!("{} samples {year} {day}", paths::xtask());
            return self.nothing_to_run(&format!("it has no samples; paste one into y{year}/samples/day{day:02}.toml, or pick with `{pick}`"));
        }
        let mut jobs = Vec::new();
        for sample in &samples {
            let mut job = self.sample(sample)?;
            job.settings.parts.retain(|&part| suits(sample, part, &samples));
            if !job.settings.parts.is_empty() {
                jobs.push(job);
            }
        }
        Ok(jobs)
    }

    fn sample(&self, sample: &Sample) -> Result<Job> {
        let mut job = Job::for_sample(self.year, self.day, sample, self.args, self.part)?;
        if !self.follows_the_puzzle() {
            job.expected = [None, None];
        }
        Ok(job)
    }

    fn job(&self, source: Source, name: String, text: Result<String>) -> Result<Job> {
        let settings = self.day.settings(self.args, self.part)?;
        Ok(Job { settings, ..Job::blank(self.year, self.day, source, name, text) })
    }

    /// Whether known answers still apply under the user's options.
    fn follows_the_puzzle(&self) -> bool {
        self.args.iter().all(|arg| arg.starts_with(&format!("--{}=", solver::OPTION)))
    }
}

/// A sample for one part often makes no sense to the other, so a part keeps to its own if it has any.
fn suits(sample: &Sample, part: Part, all: &[Sample]) -> bool {
    let answers = |sample: &Sample| sample.expected[part as usize].is_some();
    answers(sample) || sample.expected == [None, None] || !all.iter().any(answers)
}

impl Job {
    fn blank(year: u16, day: &Day, source: Source, name: String, text: Result<String>) -> Self {
        let text = text.map_err(|cause| format!("{cause:#}"));
        Self {
            year,
            day: *day,
            source,
            name,
            text,
            settings: Settings::default(),
            expected: [None, None],
        }
    }

    /// A sample under its own arguments, and then `args`.
    pub fn for_sample(
        year: u16,
        day: &Day,
        sample: &Sample,
        args: &[String],
        part: Option<Part>,
    ) -> Result<Self> {
        let name = format!("sample {}", sample.number);
        // A sample that answers part 2 alone means its arguments for part 2.
        let only_second = matches!(sample.expected, [None, Some(_)]) && !sample.args.is_empty();
        let part = part.or(only_second.then_some(Part::Two));
        let settings = day.settings(&[&sample.args, args].concat(), part);
        let settings = settings.with_context(|| format!("the args of {name} are not valid"))?;
        let text =
            text::input(sample.text.as_bytes()).with_context(|| format!("cannot use {name}"));
        let blank = Self::blank(year, day, Source::Sample(sample.number), name, text);
        Ok(Self { settings, expected: sample.expected.clone(), ..blank })
    }
}
