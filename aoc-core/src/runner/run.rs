//! One pass of a day over one text, with the clock running only while the day's own code does.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::answer::Unsolved;
use super::day::Settings;
use super::{Answer, Day, Ink, Options, Part, panics};
use crate::parse::ParseError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Solution {
    Answer(String),
    Unsolved,
    Failed(String),
}

impl Solution {
    pub fn answer(&self) -> Option<&str> {
        match self {
            Self::Answer(text) => Some(text),
            _ => None,
        }
    }
}

/// What a pass has to tell before it ends.
pub(super) enum Event<'a> {
    Solved(Part, &'a Solution),
    Drawn(Part, Result<String>),
}

pub(super) struct Pass {
    pub solutions: [Option<Solution>; 2],
    /// Why the parts could not be tried.
    pub failure: Option<anyhow::Error>,
    pub time: Duration,
}

/// What `parse` may return. It is a trait only so that a mistake gets this message.
#[diagnostic::on_unimplemented(
    message = "`parse` returns `{Self}`, but it must return a `Result`",
    note = "return `Result<{Self}>`, and wrap the value in `Ok`"
)]
pub trait Parsed {
    type Value;

    fn into_result(self) -> Result<Self::Value>;
}

impl<T, E: Into<anyhow::Error>> Parsed for Result<T, E> {
    type Value = T;

    fn into_result(self) -> Result<T> {
        self.map_err(Into::into)
    }
}

/// What the code that [`day!`](crate::day) writes talks to.
pub struct Run<'a> {
    text: &'a str,
    settings: &'a Settings,
    ink: Option<Ink>,
    listener: &'a mut dyn FnMut(Event),
    pass: Pass,
}

/// Solves `text`, and draws too if there is `ink`.
pub(super) fn pass(
    day: &Day,
    text: &str,
    settings: &Settings,
    ink: Option<Ink>,
    listener: &mut dyn FnMut(Event),
) -> Pass {
    let pass = Pass { solutions: [None, None], failure: None, time: Duration::ZERO };
    let mut run = Run { text, settings, ink, listener, pass };
    run.pass.failure = panics::catch(|| (day.solve)(&mut run)).err();
    run.pass
}

#[doc(hidden)]
impl<'a> Run<'a> {
    pub fn options<O: Options>(&self) -> Result<O> {
        O::read(&self.settings.matches, self.settings.asked)
    }

    pub fn parse<P: Parsed>(&mut self, parse: impl FnOnce(&'a str) -> P) -> Result<P::Value> {
        let text = self.text;
        self.timed(|| parse(text)).into_result().map_err(|error| self.locate(error))
    }

    pub fn part<A: Answer>(&mut self, part: Part, solve: impl FnOnce() -> A) {
        if self.settings.parts.contains(&part) {
            let result = self.timed(|| panics::catch(|| solve().into_text()));
            self.record(part, result);
        }
    }

    pub fn show(&mut self, part: Part, draw: impl FnOnce(Part, Ink) -> Result<String>) {
        let answered = matches!(self.pass.solutions[part as usize], Some(Solution::Answer(_)));
        if let Some(ink) = self.ink.filter(|_| answered) {
            (self.listener)(Event::Drawn(part, panics::catch(|| draw(part, ink))));
        }
    }

    fn record(&mut self, part: Part, result: Result<String>) {
        let solution = match result {
            Ok(answer) => Solution::Answer(answer),
            Err(error) if error.is::<Unsolved>() => Solution::Unsolved,
            Err(error) => Solution::Failed(format!("{:#}", self.locate(error))),
        };
        (self.listener)(Event::Solved(part, &solution));
        self.pass.solutions[part as usize] = Some(solution);
    }

    fn locate(&self, mut error: anyhow::Error) -> anyhow::Error {
        if let Some(fault) = error.downcast_mut::<ParseError>() {
            *fault = fault.clone().located_in(self.text);
        }
        error
    }

    fn timed<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = std::hint::black_box(work());
        self.pass.time += start.elapsed();
        result
    }
}
