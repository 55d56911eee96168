//! A day's pass over one text, with the clock running only while the day's own code does.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Result;
use aoc_common::outcome::{Event, Solved, Step};
use aoc_common::record::SolvedBy;

use super::day::Solve;
use super::settings::Settings;
use super::{Answer, Day, Ink, Options, Part, Solver, Threads, answer, panics};
use crate::parse::ParseError;

#[derive(Default)]
pub(super) struct Pass {
    /// Of the parts that were run.
    pub solutions: [Option<Attempt>; 2],
    /// Why the parts could not be tried, or drawn.
    pub failure: Option<anyhow::Error>,
    /// Of parsing, and of each part.
    pub times: [Duration; 3],
    pub threads: Option<usize>,
    pub instruction_set: Option<&'static str>,
}

/// What came of running one part.
pub(super) struct Attempt {
    pub result: Result<String>,
    pub by: SolvedBy,
}

impl Pass {
    /// There is none if the part was not run.
    pub fn result(&self, part: Part) -> Option<&Result<String>> {
        Some(&self.solutions[part as usize].as_ref()?.result)
    }
}

impl Day {
    /// Solves `text` once under each of `passes`, and draws too if there is `ink`.
    pub(super) fn solve(
        &self,
        text: &str,
        passes: &[Settings],
        ink: Option<Ink>,
        listener: &mut dyn FnMut(Event),
    ) -> Pass {
        let mut pass = Pass::default();
        for settings in passes {
            let mut run = Run { ink, ..Run::new(self, text, settings, listener, &mut pass) };
            let solve = self.first_solver(settings, ink);
            let (result, used) = settings.cpu.allow(|| panics::quietly(|| solve(&mut run)));

            if used.threads || self.uses(&Threads::arg()) {
                pass.threads = Some(settings.cpu.threads.count());
            }
            let declared = self.uses(&Solver::arg()).then(|| settings.solver().instruction_set());
            pass.instruction_set = used.instruction_set.or(declared.flatten());
            if let Err(failure) = result {
                pass.failure = Some(failure);
                break;
            }
        }
        pass
    }

    /// How long solving `text` so many `times` takes, with no look at the clock in between.
    pub(super) fn repeat(&self, text: &str, passes: &[Settings], times: u32) -> Result<Duration> {
        let mut total = Duration::ZERO;
        for settings in passes {
            let mut unused = Pass::default();
            let mut deaf = |_: Event| {};
            let run = Run::new(self, text, settings, &mut deaf, &mut unused);
            let mut run = Run { recording: false, repeats_left: times, ..run };

            let solve = self.first_solver(settings, None);
            let (result, _) = settings.cpu.allow(|| {
                panics::quietly(|| solve(&mut run))?;
                anyhow::Ok(run.first_start.map_or(Duration::ZERO, |start| start.elapsed()))
            });
            total += result?;
        }
        Ok(total)
    }

    /// A drawing is made from what the lesson parsed, so then the lesson runs.
    fn first_solver(&self, settings: &Settings, ink: Option<Ink>) -> Solve {
        let drawing = self.lesson_with_drawing.filter(|_| ink.is_some());
        let fast = self.fast.filter(|_| !matches!(settings.solver(), Solver::Reference));
        drawing.or(fast).unwrap_or(self.lesson)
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

/// What the code that [`day!`](crate::day) writes talks to.
pub struct Run<'a> {
    day: &'a Day,
    text: &'a str,
    settings: &'a Settings,
    wanted: [bool; 2],
    ink: Option<Ink>,
    listener: &'a mut dyn FnMut(Event),
    pass: &'a mut Pass,
    /// A benchmark's repeats are neither recorded nor timed one by one.
    recording: bool,
    repeats_left: u32,
    first_start: Option<Instant>,
}

impl<'a> Run<'a> {
    fn new(
        day: &'a Day,
        text: &'a str,
        settings: &'a Settings,
        listener: &'a mut dyn FnMut(Event),
        pass: &'a mut Pass,
    ) -> Self {
        Self {
            day,
            text,
            settings,
            wanted: settings.wanted,
            ink: None,
            listener,
            pass,
            recording: true,
            repeats_left: 1,
            first_start: None,
        }
    }

    /// Does one step's work. It is not generic, so that a year compiles none of it.
    fn timed(&mut self, step: Step, work: &mut dyn FnMut()) {
        if !self.recording {
            return work();
        }
        panics::forget();
        (self.listener)(Event::Started(step));

        let phase = if let Step::Solving(part) = step { 1 + part as usize } else { 0 };
        let start = Instant::now();
        work();
        self.pass.times[phase] += start.elapsed();
    }

    /// Runs a part, whose result is `None` if it declines. Says whether it is dealt with.
    fn attempt(
        &mut self,
        part: Part,
        by: SolvedBy,
        solve: &mut dyn FnMut(bool) -> Option<Result<String>>,
    ) -> bool {
        if !self.wanted[part as usize] {
            return true;
        }
        let recording = self.recording;
        let mut solution = None;
        self.timed(Step::Solving(part), &mut || {
            solution = panics::catch(|| solve(recording).transpose()).transpose();
        });

        let Some(solution) = solution else { return false };
        if recording {
            let solution = solution.map_err(|error| self.locate(error));
            let solved = Solved { solution: answer::solution(&solution), by: Some(by) };
            (self.listener)(Event::Solved(part, solved));
            self.pass.solutions[part as usize] = Some(Attempt { result: solution, by });
        }
        true
    }

    /// A day that takes `--solver` itself has both solvers behind one set of functions.
    fn behind_the_lesson(&self) -> SolvedBy {
        let is_vector = !matches!(self.settings.solver(), Solver::Reference);
        if self.recording && is_vector && self.day.fast.is_none() && self.day.uses(&Solver::arg()) {
            SolvedBy::Fast
        } else {
            SolvedBy::Reference
        }
    }

    fn locate(&self, mut error: anyhow::Error) -> anyhow::Error {
        if let Some(fault) = error.downcast_mut::<ParseError>() {
            *fault = fault.clone().located_in(self.text);
        }
        error
    }

    fn run_the_lesson(&mut self, wanted: [bool; 2]) -> Result<()> {
        let run = Run::new(self.day, self.text, self.settings, self.listener, self.pass);
        (self.day.lesson)(&mut Run { wanted, recording: self.recording, ..run })
    }
}

/// A repeat's answer is not put into words, which would take longer than some parts do.
#[inline]
fn text_of(answer: impl Answer, recording: bool) -> Result<String> {
    let answer = black_box(answer);
    if recording { answer.into_text() } else { Ok(String::new()) }
}

#[doc(hidden)]
impl<'a> Run<'a> {
    pub fn options<O: Options>(&self) -> Result<O> {
        O::read(&self.settings.matches, self.settings.asked)
    }

    #[inline]
    pub fn again(&mut self) -> bool {
        self.first_start.get_or_insert_with(Instant::now);
        let Some(left) = self.repeats_left.checked_sub(1) else { return false };
        self.repeats_left = left;
        true
    }

    fn parsed<P>(&mut self, parse: impl Fn(&'a str) -> P) -> P {
        let text = self.text;
        let mut parsed = None;
        self.timed(Step::Parsing, &mut || parsed = Some(black_box(parse(black_box(text)))));
        parsed.expect("the work was done")
    }

    pub fn parse<P: Parsed>(&mut self, parse: impl Fn(&'a str) -> P) -> Result<P::Value> {
        self.parsed(parse).into_result().map_err(|error| self.locate(error))
    }

    pub fn part<A: Answer>(&mut self, part: Part, solve: impl Fn() -> A) {
        let by = self.behind_the_lesson();
        self.attempt(part, by, &mut |recording| Some(text_of(solve(), recording)));
    }

    /// Gives `None` if the fast solver declines, and then the lesson has done everything.
    pub fn fast_parse<P: Declinable>(
        &mut self,
        parse: impl Fn(&'a str) -> P,
    ) -> Result<Option<P::Value>> {
        let parsed = self.parsed(parse).into_option();
        if parsed.is_none() {
            self.run_the_lesson(self.wanted)?;
        }
        Ok(parsed)
    }

    pub fn fast_part<A>(&mut self, part: Part, solve: impl Fn() -> A) -> Result<()>
    where
        A: Declinable<Value: Answer>,
    {
        let mut solve = |recording| Some(text_of(solve().into_option()?, recording));
        if self.attempt(part, SolvedBy::Fast, &mut solve) {
            return Ok(());
        }
        self.run_the_lesson(Part::BOTH.map(|other| other == part))
    }

    pub fn show(&mut self, part: Part, draw: impl FnOnce(Part, Ink) -> Result<String>) {
        let is_answered = self.pass.result(part).is_some_and(Result::is_ok);
        let Some(ink) = self.ink.filter(|_| self.wanted[part as usize] && is_answered) else {
            return;
        };
        match panics::catch(|| draw(part, ink)) {
            Ok(drawing) => (self.listener)(Event::Drawn(drawing)),
            Err(cause) => {
                self.pass.failure = Some(cause.context(format!("cannot draw part {part}")));
            }
        }
    }
}
