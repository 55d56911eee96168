use std::any::TypeId;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Result, anyhow};
use clap::builder::PossibleValue;
use clap::{Arg, ArgMatches};

use super::Part;

/// A day's own options, from the command line or from a sample's `args`.
///
/// The `params` key of [`day!`](crate::day) writes this for plain values. Write it by hand for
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

/// No options.
impl Options for () {
    fn args() -> Vec<Arg> {
        Vec::new()
    }

    fn read(_: &ArgMatches, _: Option<Part>) -> Result<Self> {
        Ok(())
    }
}

/// One of the `params` of [`day!`](crate::day), by the name of its field.
pub struct Param(pub &'static str);

#[doc(hidden)]
impl Param {
    pub fn arg<T: 'static>(&self, help: &str, default: &str) -> Arg {
        let arg = self.valued_arg(help, default);
        if TypeId::of::<T>() == TypeId::of::<bool>() { as_bool(arg) } else { arg }
    }

    fn valued_arg(&self, help: &str, default: &str) -> Arg {
        let help = format!("{} [default: {}]", help.trim(), default.trim_end_matches(".into()"));
        let arg = Arg::new(self.0).long(self.flag()).value_name("VALUE");
        let alias = self.0.contains('_').then_some(self.0);
        arg.aliases(alias).allow_negative_numbers(true).help(help.trim().to_owned())
    }

    pub fn read<T: FromStr<Err: Display>>(&self, matches: &ArgMatches) -> Result<Option<T>> {
        let parse = |text: &String| {
            text.parse()
                .map_err(|cause| anyhow!("invalid value '{text}' for --{}: {cause}", self.flag()))
        };
        matches.get_one(self.0).map(parse).transpose()
    }

    fn flag(&self) -> String {
        self.0.replace('_', "-")
    }
}

const BOOLS: [&str; 2] = ["true", "false"];

/// Makes a flag's value optional, and `true` or `false`.
pub(super) fn as_bool(arg: Arg) -> Arg {
    arg.num_args(0..=1).value_parser(BOOLS).hide_possible_values(true)
}

pub(super) fn is_bool(arg: &Arg) -> bool {
    let is_optional = arg.get_num_args().is_some_and(|count| count.min_values() == 0);
    is_optional && arg.get_possible_values().iter().map(PossibleValue::get_name).eq(BOOLS)
}

/// Writes a bare `--play` as `--play=true`, so that in `--play 7` the day is not taken for its value.
pub(super) fn with_bools_filled_in(args: &[Arg], words: &[impl AsRef<OsStr>]) -> Vec<OsString> {
    let bools = args.iter().filter(|arg| is_bool(arg));
    let names =
        bools.flat_map(|arg| arg.get_all_aliases().into_iter().flatten().chain(arg.get_long()));
    let flags: Vec<OsString> = names.map(|name| format!("--{name}").into()).collect();

    let mut words: Vec<OsString> = words.iter().map(|word| word.as_ref().to_owned()).collect();
    for at in 0..words.len() {
        let has_value =
            words.get(at + 1).is_some_and(|next| BOOLS.iter().any(|value| next == value));
        if flags.contains(&words[at]) && !has_value {
            words[at].push("=true");
        }
    }
    words
}

/// What a drawing for `--show` may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Characters alone, for a pipe or under `NO_COLOR`.
    Plain,
    /// ANSI colours too.
    Colour,
}
