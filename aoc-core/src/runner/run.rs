//! A day's pass over one text, with the clock running only while the day's own code does.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::ArgMatches;

use super::{Answer, Ink, Options, Part, panics};
use crate::parse::ParseError;

/// A day's flags once it has accepted them.
#[derive(Clone, Debug)]
pub(super) struct Settings {
    pub matches: ArgMatches,
    /// The part that was asked for alone.
    pub asked: Option<Part>,
    /// Whether each part is to be solved.
    pub wanted: [bool; 2],
}

/// What a pass has to tell before it ends.
pub(super) enum Event<'a> {
    Parsing,
    Solving(Part),
    Solved(Part, &'a Result<String>),
    Drawn(Part, Result<String>),
}

#[derive(Default)]
pub(super) struct Pass {
    /// Of the parts that were run.
    pub solutions: [Option<Result<String>>; 2],
    /// Why the parts could not be tried.
    pub failure: Option<anyhow::Error>,
    /// Of parsing, and of each part.
    pub times: [Duration; 3],
}

impl Pass {
    pub fn answers(&self) -> [Option<&str>; 2] {
        self.solutions.each_ref().map(|solution| solution.as_ref()?.as_deref().ok())
    }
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
    pass: &'a mut Pass,
    /// A benchmark's repeats are neither recorded nor timed one by one.
    recording: bool,
    repeats_left: u32,
    first_start: Option<Instant>,
}

impl<'a> Run<'a> {
    pub(super) fn once(
        text: &'a str,
        settings: &'a Settings,
        ink: Option<Ink>,
        listener: &'a mut dyn FnMut(Event),
        pass: &'a mut Pass,
    ) -> Self {
        Self {
            text,
            settings,
            ink,
            listener,
            pass,
            recording: true,
            repeats_left: 1,
            first_start: None,
        }
    }

    pub(super) fn repeated(self, times: u32) -> Self {
        Self { recording: false, repeats_left: times, ..self }
    }

    pub(super) fn since_the_first(&self) -> Duration {
        self.first_start.map_or(Duration::ZERO, |start| start.elapsed())
    }

    fn begin(&mut self, event: Event) -> Instant {
        panics::forget();
        (self.listener)(event);
        Instant::now()
    }

    fn record(&mut self, part: Part, start: Instant, solution: Result<String>) {
        self.pass.times[1 + part as usize] += start.elapsed();
        let solution = solution.map_err(|error| self.locate(error));
        (self.listener)(Event::Solved(part, &solution));
        self.pass.solutions[part as usize] = Some(solution);
    }

    fn locate(&self, mut error: anyhow::Error) -> anyhow::Error {
        if let Some(fault) = error.downcast_mut::<ParseError>() {
            *fault = fault.clone().located_in(self.text);
        }
        error
    }
}

#[doc(hidden)]
impl<'a> Run<'a> {
    pub fn options<O: Options>(&self) -> Result<O> {
        O::read(&self.settings.matches, self.settings.asked)
    }

    #[inline]
    pub fn again(&mut self) -> bool {
        self.first_start.get_or_insert_with(Instant::now);
        self.repeats_left.checked_sub(1).inspect(|&left| self.repeats_left = left).is_some()
    }

    pub fn parse<P: Parsed>(&mut self, parse: impl FnOnce(&'a str) -> P) -> Result<P::Value> {
        let start = self.recording.then(|| self.begin(Event::Parsing));
        let parsed = black_box(parse(black_box(self.text)));
        if let Some(start) = start {
            self.pass.times[0] += start.elapsed();
        }
        parsed.into_result().map_err(|error| self.locate(error))
    }

    pub fn part<A: Answer>(&mut self, part: Part, solve: impl FnOnce() -> A) {
        if self.settings.wanted[part as usize] {
            let start = self.recording.then(|| self.begin(Event::Solving(part)));
            let solution = panics::catch(|| {
                let answer = black_box(solve());
                if start.is_some() { answer.into_text() } else { Ok(String::new()) }
            });
            if let Some(start) = start {
                self.record(part, start, solution);
            }
        }
    }

    pub fn show(&mut self, part: Part, draw: impl FnOnce(Part, Ink) -> Result<String>) {
        if let Some(ink) = self.ink
            && self.settings.wanted[part as usize]
            && self.pass.answers()[part as usize].is_some()
        {
            (self.listener)(Event::Drawn(part, panics::catch(|| draw(part, ink))));
        }
    }
}
