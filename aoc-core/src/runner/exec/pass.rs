//! Which parts a day solves in each pass over a text.

use anyhow::Result;
use aoc_common::Part;

use crate::runner::day::{Day, Settings, Solver};

/// Settings that a day has accepted.
#[derive(Clone, Debug)]
pub struct Pass {
    pub settings: Settings,
    /// Whether each part is to be solved.
    pub wanted: [bool; 2],
}

impl Pass {
    /// It is an error if the day refuses the values of its flags.
    pub fn new(day: &Day, settings: Settings) -> Result<Self> {
        let is_one_problem = (day.is_one_problem)(&settings)?;
        let only = settings.part.or(is_one_problem.then_some(Part::One));

        let is_wanted = |part| day.parts.contains(&part) && only.is_none_or(|only| only == part);
        Ok(Self { settings, wanted: Part::BOTH.map(is_wanted) })
    }

    /// Passes that answer each of `parts`, even under flags that make one problem of the day.
    pub fn for_each(day: &Day, settings: &Settings, parts: &[Part]) -> Result<Vec<Self>> {
        let mut alone = Vec::new();
        for part in Part::BOTH.into_iter().filter(|part| parts.contains(part)) {
            alone.push(Self::new(day, settings.for_part(Some(part)))?);
        }
        if alone.len() < day.parts.len() {
            return Ok(alone);
        }

        let together = Self::new(day, settings.for_part(None))?;
        let suffices = day.parts.iter().all(|&part| together.wanted[part as usize]);
        Ok(if suffices { vec![together] } else { alone })
    }

    /// The same pass under `--solver reference`.
    pub fn on_the_lesson(&self) -> Self {
        Self { settings: self.settings.with_solver(Solver::Reference), wanted: self.wanted }
    }
}
