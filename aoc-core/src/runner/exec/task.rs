//! A task is one day on one text.

use std::time::Duration;

use anyhow::Result;
use aoc_common::outcome::{Event, Failure, Outcome};

use super::pass::Pass;
use super::run::{Attempt, Clockwork, Results};
use crate::parse::ParseError;
use crate::runner::day::{Day, Ink};

#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub day: &'a Day,
    pub text: &'a str,
    pub passes: &'a [Pass],
}

impl Task<'_> {
    /// Makes each pass once, with nobody listening.
    pub fn results(self) -> Results {
        self.solve(None, &mut |_| {})
    }

    /// The same as plain data, with a drawing if there is `ink`. A failure calls the text `name`.
    pub fn outcome(self, name: &str, ink: Option<Ink>, listener: &mut dyn FnMut(Event)) -> Outcome {
        let results = self.solve(ink, listener);
        Outcome {
            parts: results.attempts.each_ref().map(|it| it.as_ref().map(Attempt::solved)),
            failure: results.failure.map(|cause| failure(name, &cause)),
            times: results.times,
            threads: results.threads,
            instruction_set: results.instruction_set.map(String::from),
            ..Outcome::default()
        }
    }

    fn solve(self, ink: Option<Ink>, listener: &mut dyn FnMut(Event)) -> Results {
        let mut results = Results::default();
        for pass in self.passes {
            Clockwork::new(self.day, self.text, pass, listener, &mut results).once(ink);
            if results.failure.is_some() {
                break;
            }
        }
        results
    }

    /// How long doing the task so many `times` takes.
    pub(super) fn repeat(self, times: u32) -> Result<Duration> {
        let mut total = Duration::ZERO;
        for pass in self.passes {
            let mut unused = Results::default();
            let mut deaf = |_: Event| {};
            total +=
                Clockwork::new(self.day, self.text, pass, &mut deaf, &mut unused).repeat(times)?;
        }
        Ok(total)
    }
}

fn failure(name: &str, cause: &anyhow::Error) -> Failure {
    let outermost = cause.chain().next().and_then(|cause| cause.downcast_ref::<ParseError>());
    let separator = if outermost.and_then(ParseError::position).is_some() { ',' } else { ':' };
    Failure::new("failed", format_args!("{name}{separator} {cause:#}"))
}
