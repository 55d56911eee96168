//! Hand-written options. Their author uses clap, so this file translates to it and back.

use std::ffi::OsString;

use anyhow::{Result, anyhow};
use aoc_common::Part;
use clap::{Arg, ArgMatches, Command};

use super::settings::{Flag, Given, Parameters, Settings, Takes};
use super::solver::Solver;
use super::threads::Threads;

const SOLVER: &str = "solver";
const THREADS: &str = "threads";

/// A day's own options, from the command line or from a sample's `args`.
///
/// The `params` key of [`day!`](crate::day) is enough for plain values. Write this for
/// short names, or values that depend on each other.
///
/// Once the user gives any of them but the runner's `--solver` and `--threads`, the
/// problem is no longer the puzzle's, and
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

    /// Checks the values, given the part that `--part` asked for. An error is a usage error.
    fn read(matches: &ArgMatches, part: Option<Part>) -> Result<Self>;

    /// Whether these values replace both parts with one problem.
    ///
    /// It is then reported as part 1, or as part 2 under `--part 2`.
    fn is_one_problem(&self) -> bool {
        false
    }
}

impl<O: Options> Parameters for O {
    fn flags() -> Vec<Flag> {
        let is_own = |arg: &&Arg| !matches!(arg.get_long(), Some(SOLVER | THREADS));
        O::args().iter().filter(is_own).map(flag).collect()
    }

    fn read(settings: &Settings) -> Result<Self> {
        let mut words: Vec<String> = settings.given.iter().map(word).collect();
        if let Some(solver) = settings.solver.filter(|_| Self::has_solver()) {
            words.push(format!("--{SOLVER}={}", solver.name()));
        }
        if Self::has_threads() {
            words.push(format!("--{THREADS}={}", settings.threads.count()));
        }

        let matches = parse_words(O::args(), words.into_iter().map(OsString::from).collect())?;
        Options::read(&matches, settings.part)
    }

    fn has_solver() -> bool {
        O::args().iter().any(|arg| arg.get_long() == Some(SOLVER))
    }

    fn has_threads() -> bool {
        O::args().iter().any(|arg| arg.get_long() == Some(THREADS))
    }

    fn is_one_problem(&self) -> bool {
        Options::is_one_problem(self)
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

/// Reads flags that did not come from a command line. Where one is given twice, the later wins.
pub fn parse_words(args: Vec<Arg>, words: Vec<OsString>) -> Result<ArgMatches> {
    let command = Command::new("day").no_binary_name(true).disable_help_flag(true);
    let matches = command.args_override_self(true).args(args).try_get_matches_from(words);

    // Advice on usage would be about a command that does not exist.
    matches.map_err(|error| {
        let message = error.to_string();
        let cause = message.split("\n\n").next().unwrap_or_default();
        anyhow!("{}", cause.trim_start_matches("error: ").trim_end())
    })
}

fn flag(arg: &Arg) -> Flag {
    let name = arg.get_long().unwrap_or(arg.get_id().as_str());
    let value_name = arg.get_value_names().and_then(<[_]>::first).map_or(name, |it| it.as_str());
    let takes_a_value = arg.get_action().takes_values();

    Flag {
        name: name.into(),
        aliases: arg.get_all_aliases().into_iter().flatten().map(String::from).collect(),
        short: arg.get_short(),
        help: arg.get_help().map(ToString::to_string).unwrap_or_default(),
        takes: if takes_a_value { Takes::Value(value_name.into()) } else { Takes::Nothing },
    }
}

fn word(Given { name, value }: &Given) -> String {
    match value {
        Some(value) => format!("--{name}={value}"),
        None => format!("--{name}"),
    }
}

impl Solver {
    /// The `--solver` option, for [`Options::args`].
    pub fn arg() -> Arg {
        let help = format!("On days with several solvers: {}", Self::choices());
        Arg::new(SOLVER).long(SOLVER).value_name("NAME").help(help)
    }

    /// The solver that `--solver` names, for [`Options::read`].
    pub fn read(matches: &ArgMatches) -> Result<Self> {
        matches.get_one::<String>(SOLVER).map_or(Ok(Self::default()), |name| Self::named(name))
    }
}

impl Threads {
    /// The `--threads` option, for [`Options::args`].
    pub fn arg() -> Arg {
        let help = "How many threads a day may use [default: one for each core]";
        Arg::new(THREADS).long(THREADS).value_name("N").help(help)
    }

    /// The threads that `--threads` allows, for [`Options::read`].
    pub fn read(matches: &ArgMatches) -> Result<Self> {
        matches.get_one::<String>(THREADS).map_or(Ok(Self::default()), |count| Self::parse(count))
    }
}
