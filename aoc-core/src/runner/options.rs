use anyhow::Result;
use clap::{Arg, ArgMatches};

use super::Part;

/// A day's own options, from the command line or from a sample's `args`.
///
/// Once the user gives any of them but `--solver`, the problem is no longer the puzzle's, and
/// answers are not held against accepted or expected ones.
///
/// ```
/// use aoc_core::prelude::*;
/// use aoc_core::runner::clap::{Arg, ArgMatches, value_parser};
/// use aoc_core::runner::{Options, Part};
///
/// pub struct Steps(u32);
///
/// impl Options for Steps {
///     fn args() -> Vec<Arg> {
///         vec![Arg::new("steps").long("steps").value_parser(value_parser!(u32))]
///     }
///
///     fn read(matches: &ArgMatches, _: Option<Part>) -> Result<Self> {
///         Ok(Self(matches.get_one("steps").copied().unwrap_or(64)))
///     }
/// }
/// ```
pub trait Options: Sized {
    /// The options. Each has a long name, and is a flag or takes one value.
    fn args() -> Vec<Arg>;

    /// Checks the values, given the part that `--part` asked for. An error is a wrong call.
    fn read(matches: &ArgMatches, part: Option<Part>) -> Result<Self>;

    /// Whether these values replace both parts with one problem.
    ///
    /// It is then reported as part 1, or as part 2 under `--part 2`.
    fn is_one_problem(&self) -> bool {
        false
    }
}

/// No options.
impl Options for () {
    fn args() -> Vec<Arg> {
        Vec::new()
    }

    fn read(_: &ArgMatches, _: Option<Part>) -> Result<Self> {
        Ok(())
    }
}

/// What a drawing for `--show` may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Characters alone, for a pipe or under `NO_COLOR`.
    Plain,
    /// ANSI colours too.
    Colour,
}
