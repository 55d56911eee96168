use anyhow::{Context, Result};
use aoc_common::record::{ListedSample, Listing};
use aoc_common::samples::{self, Sample};
use clap::{Arg, ArgMatches};

use super::{Part, Run, Solver};
use crate::generate::{Generator, Rng, Scale};

/// One solver's parsing and parts, as [`day!`](crate::day) writes them out.
pub type Solve = fn(&mut Run) -> Result<()>;

/// A solver as the runner sees it. [`day!`](crate::day) makes one.
#[derive(Clone, Copy, Debug)]
pub struct Day {
    pub(super) number: u8,
    pub(super) title: &'static str,
    pub(super) samples: Option<SampleFile>,
    pub(super) parts: &'static [Part],
    pub(super) own_args: fn() -> Vec<Arg>,
    pub(super) is_one_problem: fn(&ArgMatches, Option<Part>) -> Result<bool>,
    pub(super) lesson: Solve,
    pub(super) lesson_with_drawing: Option<Solve>,
    pub(super) fast: Option<Solve>,
    pub(super) generator: Option<Generator>,
    pub(super) test_cost: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct SampleFile {
    pub path: &'static str,
    pub text: &'static str,
}

impl Day {
    /// The day of December.
    pub fn number(&self) -> u8 {
        self.number
    }

    /// The puzzle's title.
    pub fn title(&self) -> &'static str {
        self.title
    }

    /// An input from the day's generator, if it has one. Every line has its line end.
    pub fn generate(&self, seed: u64, scale: Scale) -> Option<String> {
        let text = self.generator?(&mut Rng::new(seed), scale);
        Some(format!("{}\n", text.trim_end_matches('\n')))
    }

    #[doc(hidden)]
    pub fn samples(&self) -> Result<Vec<Sample>> {
        let samples = self.samples.map_or(Ok(Vec::new()), |file| samples::parse(file.text));
        samples.with_context(|| format!("{} is not valid", self.samples_file()))
    }

    /// The path from the workspace's root.
    pub(super) fn samples_file(&self) -> String {
        let mut steps = Vec::new();
        for step in self.samples.map_or("", |file| file.path).split(['/', '\\']) {
            if step != ".." || steps.pop().is_none() {
                steps.push(step);
            }
        }
        steps.join("/")
    }

    /// Whether `--solver reference` runs other code than the default does.
    pub(super) fn has_two_solvers(&self) -> bool {
        (self.fast.is_some() && self.follows(&Solver::arg())) || self.uses(&Solver::arg())
    }

    pub(super) fn listing(&self, year: u16) -> Listing {
        // A broken samples file is reported when the day runs.
        let mut samples = self.samples().unwrap_or_default();
        samples.retain(|sample| sample.args.is_empty() && sample.ignore.is_none());
        let listed =
            |Sample { text, expected: [part1, part2], .. }| ListedSample { text, part1, part2 };

        Listing {
            year,
            day: self.number,
            title: self.title.into(),
            parts: self.parts.len(),
            fast: self.has_two_solvers(),
            generator: self.generator.is_some(),
            samples: samples.into_iter().map(listed).collect(),
        }
    }

    pub(super) fn find(days: &[Self], number: u8) -> Result<Self> {
        days.iter().copied().find(|day| day.number == number).with_context(|| {
            let others = match days {
                [] => "nor has any other".into(),
                [day] => format!("only day {} has", day.number),
                _ => format!(
                    "only {} have",
                    aoc_common::terminal::days(days.iter().map(Self::number))
                ),
            };
            format!("day {number} has no solver ({others})")
        })
    }
}
