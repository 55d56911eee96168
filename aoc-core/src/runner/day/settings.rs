//! The flags that a day has, and the values that one run gives them.

use std::any::TypeId;
use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Result, anyhow};
use aoc_common::Part;

use super::solver::Solver;
use super::threads::Threads;

/// A flag of a day's own.
#[derive(Clone, Debug)]
pub struct Flag {
    pub(crate) name: String,
    pub(crate) aliases: Vec<String>,
    pub(crate) short: Option<char>,
    pub(crate) help: String,
    pub(crate) takes: Takes,
}

/// What follows a flag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Takes {
    Nothing,
    /// `true` or `false`, and with neither it is `true`.
    Bool,
    /// A value, which has this name in the help.
    Value(String),
}

/// What a day is asked to do with a text.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The part that was asked for alone.
    pub(crate) part: Option<Part>,
    /// It is `None` unless `--solver` was given.
    pub(crate) solver: Option<Solver>,
    pub(crate) threads: Threads,
    /// The day's own flags. Where one is given twice, the later wins.
    pub(crate) given: Vec<Given>,
}

/// A flag of the day's own that was given.
#[derive(Clone, Debug)]
pub struct Given {
    pub name: String,
    pub value: Option<String>,
}

/// What a day's functions may take beside the input: its `Params`, or hand-written options.
pub trait Parameters: Sized {
    /// The day's own flags.
    fn flags() -> Vec<Flag>;

    /// Checks the values. An error is a usage error.
    fn read(settings: &Settings) -> Result<Self>;

    /// Whether they hold the choice of `--solver`, by which the day picks a solver itself.
    fn has_solver() -> bool {
        false
    }

    /// Whether they hold the threads of `--threads`.
    fn has_threads() -> bool;

    /// Whether these values replace both parts with one problem.
    fn is_one_problem(&self) -> bool {
        false
    }
}

#[doc(hidden)]
impl Flag {
    /// The flag of one of the `params` of [`day!`](crate::day).
    pub fn of_field<T: 'static>(field: &str, help: &str, default: &str) -> Self {
        let is_bool = TypeId::of::<T>() == TypeId::of::<bool>();
        let takes = if is_bool { Takes::Bool } else { Takes::Value("VALUE".into()) };
        Self::of_field_taking(field, help, default, takes)
    }

    fn of_field_taking(field: &str, help: &str, default: &str, takes: Takes) -> Self {
        let help = format!("{} [default: {}]", help.trim(), default.trim_end_matches(".into()"));
        let aliases = field.contains('_').then(|| field.to_owned()).into_iter().collect();
        Self { name: flag_of(field), aliases, short: None, help: help.trim().into(), takes }
    }
}

#[doc(hidden)]
impl Settings {
    /// The value of one of the `params`, if it was given.
    pub fn field<T: FromStr<Err: Display>>(&self, field: &str) -> Result<Option<T>> {
        let Some(text) = self.text_of(field) else { return Ok(None) };
        let invalid = |cause| anyhow!("invalid value '{text}' for --{}: {cause}", flag_of(field));
        text.parse().map(Some).map_err(invalid)
    }

    pub fn threads(&self) -> Threads {
        self.threads
    }

    fn text_of(&self, field: &str) -> Option<&str> {
        let name = flag_of(field);
        self.given.iter().rfind(|given| given.name == name)?.value.as_deref()
    }
}

impl Settings {
    /// The same settings, for `part` alone or for the day's usual parts.
    pub(crate) fn for_part(&self, part: Option<Part>) -> Self {
        Self { part, ..self.clone() }
    }

    /// These settings, except where `later` ones say otherwise.
    pub(crate) fn overridden_by(mut self, later: &Self) -> Self {
        self.given.extend_from_slice(&later.given);
        Self {
            part: later.part,
            solver: later.solver.or(self.solver),
            threads: later.threads.or(self.threads),
            given: self.given,
        }
    }

    pub(crate) fn with_solver(&self, solver: Solver) -> Self {
        Self { solver: Some(solver), ..self.clone() }
    }

    pub(crate) fn wants_the_lesson(&self) -> bool {
        matches!(self.solver, Some(Solver::Reference))
    }
}

fn flag_of(field: &str) -> String {
    field.replace('_', "-")
}
