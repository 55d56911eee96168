//! A day as the runner sees it.

use anyhow::{Context, Result};
use aoc_common::Part;
use aoc_common::samples::{self, Sample};

use super::calls::Solve;
use super::mistake::Mistake;
use super::settings::{Flag, Settings};
use crate::generate::{Generator, Rng, Scale};

/// A solver as the runner sees it. [`day!`](crate::day) makes one.
#[derive(Clone, Copy, Debug)]
pub struct Day {
    pub(crate) number: u8,
    pub(crate) title: &'static str,
    pub(crate) samples: Option<SampleFile>,
    pub(crate) parts: &'static [Part],
    pub(crate) flags: fn() -> Vec<Flag>,
    /// Whether its options hold the solver, so that it has both behind one set of functions.
    pub(crate) picks_its_solver: fn() -> bool,
    pub(crate) has_threads: fn() -> bool,
    /// This is also what checks the values of its flags.
    pub(crate) is_one_problem: fn(&Settings) -> Result<bool>,
    pub(crate) lesson: Solve,
    pub(crate) lesson_with_drawing: Option<Solve>,
    pub(crate) fast: Option<Solve>,
    pub(crate) generator: Option<Generator>,
    /// Whether a generated input still keeps the puzzle's promises after lines were cut from it.
    pub(crate) cuts: Option<fn(&str) -> bool>,
    pub(crate) mistakes: &'static [Mistake],
    pub(crate) test_cost: Option<usize>,
    /// Whether a player's year has taken it from the lessons.
    pub(crate) is_borrowed: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct SampleFile {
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
    pub(crate) fn samples_file(&self) -> String {
        let mut steps = Vec::new();
        for step in self.samples.map_or("", |file| file.path).split(['/', '\\']) {
            if step != ".." || steps.pop().is_none() {
                steps.push(step);
            }
        }
        steps.join("/")
    }

    pub(crate) fn mistakes_of(&self, part: Part) -> Vec<Mistake> {
        self.mistakes.iter().copied().filter(|mistake| mistake.is_of(part)).collect()
    }

    /// Whether `--solver reference` runs other code than the default does.
    pub(crate) fn has_two_solvers(&self) -> bool {
        self.fast.is_some() || (self.picks_its_solver)()
    }

    pub(crate) fn find(days: &[Self], number: u8) -> Result<Self> {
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
