use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use aoc_common::samples::{self, Sample};
use clap::{Arg, ArgMatches, Command};

use super::run::{Event, Pass, Run, Settings};
use super::{Ink, Options, Part, Solver, Threads, panics};

/// A solver as the runner sees it. [`day!`](crate::day) makes one.
#[derive(Clone, Copy, Debug)]
pub struct Day {
    number: u8,
    title: &'static str,
    /// The samples file's path and text.
    samples: Option<(&'static str, &'static str)>,
    pub(super) parts: &'static [Part],
    pub(super) can_show: bool,
    pub(super) args: fn() -> Vec<Arg>,
    is_one_problem: fn(&ArgMatches, Option<Part>) -> Result<bool>,
    run: fn(&mut Run) -> Result<()>,
}

impl Day {
    #[doc(hidden)]
    pub const fn declare<O: Options>(
        number: u8,
        title: &'static str,
        samples: &[(&'static str, &'static str)],
        parts: &'static [Part],
        can_show: bool,
        run: fn(&mut Run) -> Result<()>,
    ) -> Self {
        Self {
            number,
            title,
            samples: samples.first().copied(),
            parts,
            can_show,
            args: O::args,
            is_one_problem: |matches, part| Ok(O::read(matches, part)?.is_one_problem()),
            run,
        }
    }

    /// The day of December.
    pub fn number(&self) -> u8 {
        self.number
    }

    /// The puzzle's title.
    pub fn title(&self) -> &'static str {
        self.title
    }

    #[doc(hidden)]
    pub fn samples(&self) -> Result<Vec<Sample>> {
        let samples = self.samples.map_or(Ok(Vec::new()), |(_, text)| samples::parse(text));
        samples.with_context(|| format!("{} is not valid", self.samples_file()))
    }

    /// The path from the workspace's root.
    pub(super) fn samples_file(&self) -> String {
        let mut path = PathBuf::new();
        for step in Path::new(self.samples.map_or("", |(path, _)| path)).components() {
            if step != Component::ParentDir || !path.pop() {
                path.push(step);
            }
        }
        path.display().to_string()
    }

    pub(super) fn find(days: &[Self], number: u8) -> Result<Self> {
        days.iter().copied().find(|day| day.number == number).with_context(|| {
            let others = match days {
                [] => "nor has any other".into(),
                [day] => format!("only day {} has", day.number),
                _ => format!("only {} have", list(days.iter().map(Self::number))),
            };
            format!("day {number} has no solver ({others})")
        })
    }

    /// The day's flag with this long name.
    pub(super) fn arg(&self, name: &str) -> Option<Arg> {
        (self.args)().into_iter().find(|arg| arg.get_long() == Some(name))
    }

    /// Whether the day has one of the runner's flags, and not merely one of the same name.
    pub(super) fn uses(&self, flag: &Arg) -> bool {
        let own = flag.get_long().and_then(|name| self.arg(name));
        own.is_some_and(|own| own.get_help() == flag.get_help())
    }

    /// The threads and the instruction set that the day runs on under `settings`.
    pub(super) fn machine(&self, settings: &Settings) -> (usize, Option<&'static str>) {
        let threads = self.uses(&Threads::arg()).then(|| Threads::read(&settings.matches).ok());
        let solver = self.uses(&Solver::arg()).then(|| Solver::read(&settings.matches).ok());
        (
            threads.flatten().map_or(1, Threads::count),
            solver.flatten().and_then(Solver::instruction_set),
        )
    }

    /// Checks the day's own flags. Where one is given twice, the later wins.
    pub(super) fn settings(&self, args: &[String], asked: Option<Part>) -> Result<Settings> {
        let command = Command::new("day").no_binary_name(true).disable_help_flag(true);
        let matches =
            command.args_override_self(true).args((self.args)()).try_get_matches_from(args);
        let matches = matches.map_err(|error| {
            let message = error.to_string();
            let cause = message.split("\n\n").next().unwrap_or_default();
            anyhow!("{}", cause.trim_start_matches("error: ").trim_end())
        })?;
        let only = asked.or((self.is_one_problem)(&matches, asked)?.then_some(Part::One));
        let wanted = |part| self.parts.contains(&part) && only.is_none_or(|only| only == part);
        Ok(Settings { matches, asked, wanted: Part::BOTH.map(wanted) })
    }

    /// Settings that answer each of `parts`, even under flags that make one problem of the day.
    pub(super) fn settings_for_each(
        &self,
        args: &[String],
        parts: &[Part],
    ) -> Result<Vec<Settings>> {
        let parts = Part::BOTH.into_iter().filter(|part| parts.contains(part));
        let alone: Vec<_> =
            parts.map(|part| self.settings(args, Some(part))).collect::<Result<_>>()?;
        if alone.len() < self.parts.len() {
            return Ok(alone);
        }
        let together = self.settings(args, None)?;
        let suffices = self.parts.iter().all(|&part| together.wanted[part as usize]);
        Ok(if suffices { vec![together] } else { alone })
    }

    /// Solves `text` once under each of `passes`, and draws too if there is `ink`.
    pub(super) fn solve(
        &self,
        text: &str,
        passes: &[Settings],
        ink: Option<Ink>,
        listener: &mut dyn FnMut(Event),
    ) -> Pass {
        let mut so_far = Pass::default();
        for settings in passes {
            let mut run = Run::once(text, settings, ink, listener, &mut so_far);
            if let Err(failure) = panics::quietly(|| (self.run)(&mut run)) {
                so_far.failure = Some(failure);
                break;
            }
        }
        so_far
    }

    /// How long solving `text` so many `times` takes, with no look at the clock in between.
    pub(super) fn repeat(&self, text: &str, passes: &[Settings], times: u32) -> Result<Duration> {
        let one_pass = |settings| {
            let (mut unused, mut listener) = (Pass::default(), |_: Event| {});
            let mut run =
                Run::once(text, settings, None, &mut listener, &mut unused).repeated(times);
            panics::quietly(|| (self.run)(&mut run))?;
            Ok(run.since_the_first())
        };
        passes.iter().map(one_pass).sum()
    }
}

/// Rising day numbers, as in `days 1 to 4, 9`.
pub(super) fn list(numbers: impl IntoIterator<Item = u8>) -> String {
    let numbers: Vec<u8> = numbers.into_iter().collect();
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(u8::to_string).collect(),
    });
    let plural = if numbers.len() == 1 { "" } else { "s" };
    format!("day{plural} {}", runs.collect::<Vec<_>>().join(", "))
}
