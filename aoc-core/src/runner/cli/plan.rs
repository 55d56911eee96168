//! Decides which texts the days run on, and reads them.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use aoc_common::paths::{self, Inputs};
use aoc_common::record::Source;
use aoc_common::samples::Sample;
use aoc_common::{Part, terminal, text, verdicts};

use super::day_flags;
use super::job::Job;
use super::request::{Args, Texts};
use crate::runner::day::Day;
use crate::runner::exec::Pass;

/// Every day's jobs. What cannot be read becomes a job that fails with the reason.
pub(super) fn jobs(year: u16, args: &Args) -> (Vec<Job>, Notes) {
    let mut all = Vec::new();
    let mut notes = Notes::default();
    for day in &args.days {
        let mut planner = Planner { year, day: *day, args, notes: &mut notes };
        let (source, jobs) = match &args.texts {
            Texts::OwnInput => (Source::Input, planner.own_input()),
            Texts::File(path) => (Source::File, planner.file(path, path)),
            Texts::RelayedFile(path) => (Source::File, planner.file(path, Path::new("-"))),
            Texts::Samples | Texts::AnsweredSamples => (Source::Sample, planner.samples()),
            Texts::OneSample(number) => (Source::Sample, planner.one_sample(*number)),
        };
        match day_flags::of(day).and(jobs) {
            Ok(jobs) => all.extend(jobs),
            Err(cause) => all.push(Job::new(year, *day, source, String::new(), Err(cause))),
        }
    }

    let borrowed = all.iter().filter(|job| job.day.is_borrowed);
    notes.borrowed = borrowed.map(|job| job.day.number()).collect();
    (all, notes)
}

/// What is said before any day runs. A whole year says each thing once, and not for each day.
#[derive(Default)]
pub(super) struct Notes {
    borrowed: BTreeSet<u8>,
    on_a_sample: Vec<u8>,
    left_out: Vec<u8>,
    others: BTreeSet<String>,
}

impl Notes {
    pub fn print(self, year: u16, args: &Args) {
        if !self.borrowed.is_empty() {
            let (verb, day) = match self.borrowed.first() {
                Some(only) if self.borrowed.len() == 1 => ("is the lesson's", only.to_string()),
                _ => ("are the lessons'", "DAY".into()),
            };
            terminal::notice(format_args!(
                "{} {verb}, and not yours; start your own with `{} new {year} {day}`",
                terminal::days(self.borrowed),
                paths::xtask()
            ));
        }

        let fetch = format!("get your inputs with `{} fetch {year}`", paths::xtask());
        if !self.on_a_sample.is_empty() {
            terminal::notice(format_args!(
                "a sample stands in for the input of {}; {fetch}",
                terminal::days(self.on_a_sample)
            ));
        }
        if !self.left_out.is_empty() {
            let verb = if self.left_out.len() == 1 { "is" } else { "are" };
            let lack = if args.texts == Texts::OwnInput {
                format!("an input or a sample; {fetch}")
            } else {
                "a sample".into()
            };
            terminal::notice(format_args!(
                "{} {verb} left out, for want of {lack}",
                terminal::days(self.left_out)
            ));
        }
        self.others.iter().for_each(terminal::notice);
    }
}

struct Planner<'a> {
    year: u16,
    day: Day,
    args: &'a Args,
    notes: &'a mut Notes,
}

impl Planner<'_> {
    /// The file that `named` is in messages, and that can be read `from` there.
    fn file(&self, named: &Path, from: &Path) -> Result<Vec<Job>> {
        let name = if named == Path::new("-") {
            "standard input".into()
        } else {
            paths::with_slashes(named)
        };
        let bytes = if from == Path::new("-") {
            text::read_limited(std::io::stdin())
        } else {
            text::read_file_or_pipe(from)
        };
        let text = bytes.and_then(|bytes| text::input(&bytes)).map_err(|cause| {
            anyhow!(
                "cannot use {name}: {cause:#}\nGive --input the puzzle input alone, as plain text."
            )
        });
        Ok(vec![self.job(Source::File, name, text)?])
    }

    fn own_input(&mut self) -> Result<Vec<Job>> {
        let year = self.year;
        let day = self.day.number();
        let inputs = Inputs::locate()?;
        let path = inputs.input(year, day);
        let name = paths::shown(&path);
        let fetch = format!("{} fetch {year} {day}", paths::xtask());
        if matches!(paths::exists(&path), Ok(false)) {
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
            let advice = format!("\nReplace it with `{fetch}{force}`.");
            anyhow!(
                "cannot use {name}: {cause:#}{}",
                if cause.is::<paths::Blocked>() { "" } else { &advice }
            )
        });
        let mut job = self.job(Source::Input, name, text)?;
        if self.follows_the_puzzle() {
            job.expected_in = paths::shown(&inputs.answers(year));
            match verdicts::load(&inputs.answers(year)) {
                Ok(mut days) => {
                    let verdicts = days.remove(&day).unwrap_or_default();
                    job.expected = verdicts.accepted;
                    job.rejected = verdicts.wrong;
                }
                Err(cause) => self.note(format!("answers are not checked, because {cause:#}")),
            }
        }
        Ok(vec![job])
    }

    /// What runs in place of a missing input.
    fn first_sample(&mut self, no_input: &str) -> Result<Vec<Job>> {
        let mut samples = self.day.samples()?;
        samples.retain(|sample| sample.ignore.is_none());
        let for_the_part = samples
            .iter()
            .find(|sample| !self.answered(sample).is_empty())
            .filter(|_| self.args.settings.part.is_some());
        let Some(first) = for_the_part.or(samples.first()) else {
            return self.nothing_to_run(no_input);
        };
        if self.args.whole_year {
            self.notes.on_a_sample.push(self.day.number());
        } else {
            self.note(format!("this runs on the sample, since {no_input}"));
        }
        Ok(vec![self.sample(first)?])
    }

    /// A day that has only been scaffolded does not fail its whole year.
    fn nothing_to_run(&mut self, reason: &str) -> Result<Vec<Job>> {
        ensure!(self.args.whole_year, "{reason}");
        self.notes.left_out.push(self.day.number());
        Ok(Vec::new())
    }

    fn samples(&mut self) -> Result<Vec<Job>> {
        let year = self.year;
        let day = self.day.number();
        let samples = self.day.samples()?;
        if samples.is_empty() {
            let pick = format!("{} samples {year} {day}", paths::xtask());
            return self.nothing_to_run(&format!(
                "it has no samples; paste one into y{year}/samples/day{day:02}.toml, or pick with `{pick}`"
            ));
        }
        let (samples, ignored): (Vec<_>, Vec<_>) =
            samples.into_iter().partition(|sample| sample.ignore.is_none());
        for sample in &ignored {
            self.note_that_it_is_ignored(sample);
        }

        // A sample for one part often makes no sense to the other, so `--part` keeps to its own if it has any.
        let none_answered = samples.iter().all(|sample| self.answered(sample).is_empty());
        let mut jobs = Vec::new();
        for sample in &samples {
            let answered = !self.answered(sample).is_empty();
            let shown = self.args.texts == Texts::Samples
                && (none_answered || sample.expected == [None, None]);
            if answered || shown {
                jobs.push(Job {
                    counts: answered || !self.follows_the_puzzle(),
                    ..self.sample(sample)?
                });
            }
        }
        Ok(jobs)
    }

    /// Runs even a sample that is ignored, since it is asked for by number. Then it cannot fail.
    fn one_sample(&mut self, number: usize) -> Result<Vec<Job>> {
        let samples = self.day.samples()?;
        let sample = samples.iter().find(|sample| sample.number == number).with_context(|| {
            format!("there is no sample {number}: the day has {}", samples.len())
        })?;
        self.note_that_it_is_ignored(sample);

        let has_an_answer = !self.answered(sample).is_empty();
        let counts = sample.ignore.is_none() && (has_an_answer || !self.follows_the_puzzle());
        Ok(vec![Job { counts, ..self.sample(sample)? }])
    }

    fn note_that_it_is_ignored(&mut self, sample: &Sample) {
        if let Some(reason) = &sample.ignore {
            let day = self.day.number();
            self.note(format!("day {day}, sample {} is ignored: {reason}", sample.number));
        }
    }

    fn note(&mut self, note: String) {
        self.notes.others.insert(note);
    }

    /// The parts that the user wants and that `sample` has an answer for.
    fn answered(&self, sample: &Sample) -> Vec<Part> {
        let wanted = Part::BOTH
            .into_iter()
            .filter(|&part| self.args.settings.part.is_none_or(|only| only == part));
        wanted.filter(|&part| sample.expected[part as usize].is_some()).collect()
    }

    fn sample(&self, sample: &Sample) -> Result<Job> {
        let answered = self.answered(sample);
        // Under the user's flags the day chooses its parts, unless the sample is for one alone.
        let usual = answered.is_empty() || (answered.len() > 1 && !self.follows_the_puzzle());
        let parts = if usual { self.args.settings.part.as_slice() } else { &answered };
        let mut job = Job::for_sample(self.year, self.day, sample, &self.args.settings, parts)?;
        if !self.follows_the_puzzle() {
            job.expected = [None, None];
        }
        Ok(job)
    }

    fn job(&self, source: Source, name: String, text: Result<String>) -> Result<Job> {
        let passes = vec![Pass::new(&self.day, self.args.settings.clone())?];
        Ok(Job { passes, ..Job::new(self.year, self.day, source, name, text) })
    }

    /// Whether known answers still apply under the user's flags.
    fn follows_the_puzzle(&self) -> bool {
        self.args.settings.given.is_empty()
    }
}
