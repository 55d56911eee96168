//! How the code that [`day!`](crate::day) writes hands a day's functions to whatever runs them.

use std::hint::black_box;

use anyhow::Result;
use aoc_common::Part;
use aoc_common::record::SolvedBy;

use super::answer::Answer;
use super::settings::{Parameters, Settings};
use crate::parse::ParseError;

/// One solver's parsing and parts, as [`day!`](crate::day) writes them out.
pub type Solve = fn(&mut Run) -> Result<()>;

/// What a drawing for `--show` may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Characters alone, for a pipe or under `NO_COLOR`.
    Plain,
    /// ANSI colours too.
    Colour,
}

/// Runs each step of a day. It knows none of the day's types, so a year compiles none of it.
pub trait Driver {
    /// Whether the day is to be solved, or solved once more.
    fn again(&mut self) -> bool;

    fn parse(&mut self, work: &mut dyn FnMut());

    /// Says whether the part is dealt with. `solve` is told whether its answer is wanted as text,
    /// and gives `None` if it declines.
    fn part(
        &mut self,
        part: Part,
        by: SolvedBy,
        solve: &mut dyn FnMut(bool) -> Option<Result<String>>,
    ) -> bool;

    /// Has the lesson do the part that the fast solver declined, or with `None` everything.
    fn run_the_lesson(&mut self, only: Option<Part>) -> Result<()>;

    fn show(&mut self, part: Part, draw: &dyn Fn(Ink) -> Result<String>);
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

/// What a fast solver's functions may return, for the same purpose.
#[diagnostic::on_unimplemented(
    message = "a function of the fast solver returns `{Self}`, but it must return an `Option`",
    note = "return `Some(value)`, or `None` to leave the work to the lesson"
)]
pub trait Declinable {
    type Value;

    fn into_option(self) -> Option<Self::Value>;
}

impl<T> Declinable for Option<T> {
    type Value = T;

    fn into_option(self) -> Self {
        self
    }
}

/// A day's pass over one text.
pub struct Run<'a> {
    pub(crate) text: &'a str,
    pub(crate) settings: &'a Settings,
    pub(crate) driver: &'a mut dyn Driver,
}

#[doc(hidden)]
impl<'a> Run<'a> {
    pub fn params<P: Parameters>(&self) -> Result<P> {
        P::read(self.settings)
    }

    #[inline]
    pub fn again(&mut self) -> bool {
        self.driver.again()
    }

    fn parsed<P>(&mut self, parse: impl Fn(&'a str) -> P) -> P {
        let text = self.text;
        let mut parsed = None;
        self.driver.parse(&mut || parsed = Some(black_box(parse(black_box(text)))));
        parsed.expect("the work was done")
    }

    pub fn parse<P: Parsed>(&mut self, parse: impl Fn(&'a str) -> P) -> Result<P::Value> {
        self.parsed(parse).into_result().map_err(|error| located(error, self.text))
    }

    pub fn part<A: Answer>(&mut self, part: Part, solve: impl Fn() -> A) {
        let text = self.text;
        let mut solve = |as_text| Some(text_of(solve(), as_text, text));
        self.driver.part(part, SolvedBy::Reference, &mut solve);
    }

    /// Gives `None` if the fast solver declines, and then the lesson has done everything.
    pub fn fast_parse<P: Declinable>(
        &mut self,
        parse: impl Fn(&'a str) -> P,
    ) -> Result<Option<P::Value>> {
        let parsed = self.parsed(parse).into_option();
        if parsed.is_none() {
            self.driver.run_the_lesson(None)?;
        }
        Ok(parsed)
    }

    pub fn fast_part<A>(&mut self, part: Part, solve: impl Fn() -> A) -> Result<()>
    where
        A: Declinable<Value: Answer>,
    {
        let text = self.text;
        let mut solve = |as_text| Some(text_of(solve().into_option()?, as_text, text));
        if self.driver.part(part, SolvedBy::Fast, &mut solve) {
            return Ok(());
        }
        self.driver.run_the_lesson(Some(part))
    }

    pub fn show(&mut self, part: Part, draw: impl Fn(Part, Ink) -> Result<String>) {
        self.driver.show(part, &|ink| draw(part, ink));
    }
}

/// A benchmark's answer is not put into words, which would take longer than some parts do.
#[inline]
fn text_of(answer: impl Answer, as_text: bool, input: &str) -> Result<String> {
    let answer = black_box(answer);
    if !as_text {
        return Ok(String::new());
    }
    answer.into_text().map_err(|error| located(error, input))
}

/// Gives a fault in the input its line and column.
fn located(mut error: anyhow::Error, input: &str) -> anyhow::Error {
    if let Some(fault) = error.downcast_mut::<ParseError>() {
        *fault = fault.clone().located_in(input);
    }
    error
}
