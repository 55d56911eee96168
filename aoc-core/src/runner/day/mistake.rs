//! The wrong solvers that players really write.

use anyhow::Result;
use aoc_common::Part;

/// A small wrong solver with a sentence, for the `mistakes` key of [`day!`](crate::day).
///
/// The sentence follows "a program that". It says what the program does, and leaves the mending to
/// the player. One for part 1, or for both parts, says nothing of part 2.
///
/// ```
/// use aoc_core::prelude::*;
/// use aoc_core::runner::{Answer, Mistake};
///
/// const ALL: &[Mistake] = &[Mistake::part1("drops every minus sign", |text| {
///     numbers::<i64>(&text.replace('-', ""))?.iter().sum::<i64>().into_text()
/// })
/// .by_lines()];
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    pub(crate) sentence: &'static str,
    solver: WrongSolver,
    pub(crate) pieces: Option<Pieces>,
}

#[derive(Clone, Copy, Debug)]
enum WrongSolver {
    Of(Part, fn(&str) -> Result<String>),
    OfBoth(fn(&str, Part) -> Result<String>),
}

/// The pieces of an input that each make an input by themselves.
#[derive(Clone, Copy, Debug)]
pub enum Pieces {
    Lines,
    Blocks,
}

impl Mistake {
    /// A mistake in part 1.
    pub const fn part1(sentence: &'static str, solve: fn(&str) -> Result<String>) -> Self {
        Self { sentence, solver: WrongSolver::Of(Part::One, solve), pieces: None }
    }

    /// A mistake in part 2.
    pub const fn part2(sentence: &'static str, solve: fn(&str) -> Result<String>) -> Self {
        Self { sentence, solver: WrongSolver::Of(Part::Two, solve), pieces: None }
    }

    /// A mistake that shows in either part.
    pub const fn both(sentence: &'static str, solve: fn(&str, Part) -> Result<String>) -> Self {
        Self { sentence, solver: WrongSolver::OfBoth(solve), pieces: None }
    }

    /// Each line is an input by itself, so the first line that the mistake gets wrong can be named.
    pub const fn by_lines(self) -> Self {
        Self { pieces: Some(Pieces::Lines), ..self }
    }

    /// The same for the blocks between blank lines.
    pub const fn by_blocks(self) -> Self {
        Self { pieces: Some(Pieces::Blocks), ..self }
    }

    pub(crate) fn is_of(&self, part: Part) -> bool {
        !matches!(self.solver, WrongSolver::Of(own, _) if own != part)
    }

    pub(crate) fn solve(&self, text: &str, part: Part) -> Result<String> {
        match self.solver {
            WrongSolver::Of(_, solve) => solve(text),
            WrongSolver::OfBoth(solve) => solve(text, part),
        }
    }
}
