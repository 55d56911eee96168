//! A day's pass over one text, with the clock running only while the day's own code does.

use std::time::{Duration, Instant};

use anyhow::Result;
use aoc_common::Part;
use aoc_common::outcome::{Event, Failure, Solution, Solved, Step};
use aoc_common::record::SolvedBy;

use super::cpu;
use super::panics::{self, Panic};
use super::pass::Pass;
use crate::runner::day::{Day, Driver, Ink, Run, Solve, Solver, Unsolved};

/// What a day made of a text, with its errors as it gave them.
#[derive(Default)]
pub struct Results {
    /// Of the parts that were run.
    pub attempts: [Option<Attempt>; 2],
    /// Why the parts could not be tried, or drawn.
    pub failure: Option<anyhow::Error>,
    /// Of parsing, and of each part.
    pub times: [Duration; 3],
    pub threads: Option<usize>,
    pub instruction_set: Option<&'static str>,
}

/// What came of running one part.
pub struct Attempt {
    pub result: Result<String>,
    pub by: SolvedBy,
}

impl Results {
    /// There is none if the part was not run.
    pub fn result(&self, part: Part) -> Option<&Result<String>> {
        Some(&self.attempts[part as usize].as_ref()?.result)
    }
}

impl Attempt {
    pub(super) fn solved(&self) -> Solved {
        Solved { solution: solution(&self.result), by: Some(self.by) }
    }
}

/// What a part gave, as the reports take it.
pub fn solution(result: &Result<String>) -> Solution {
    match result {
        Ok(answer) => Solution::Answer(answer.clone()),
        Err(error) if error.is::<Unsolved>() => Solution::Unsolved,
        Err(error) => {
            let label = if error.is::<Panic>() { "panicked" } else { "no answer" };
            Solution::Failed(Failure::new(label, format_args!("{error:#}")))
        }
    }
}

/// Drives one solver through one pass.
pub(super) struct Clockwork<'a> {
    day: &'a Day,
    text: &'a str,
    pass: &'a Pass,
    wanted: [bool; 2],
    ink: Option<Ink>,
    listener: &'a mut dyn FnMut(Event),
    results: &'a mut Results,
    /// A benchmark's repeats are neither recorded nor timed one by one.
    recording: bool,
    repeats_left: u32,
    first_start: Option<Instant>,
}

impl<'a> Clockwork<'a> {
    pub fn new(
        day: &'a Day,
        text: &'a str,
        pass: &'a Pass,
        listener: &'a mut dyn FnMut(Event),
        results: &'a mut Results,
    ) -> Self {
        Self {
            day,
            text,
            pass,
            wanted: pass.wanted,
            ink: None,
            listener,
            results,
            recording: true,
            repeats_left: 1,
            first_start: None,
        }
    }

    /// Solves the text once, and draws too if there is `ink`.
    pub fn once(mut self, ink: Option<Ink>) {
        self.ink = ink;
        let settings = &self.pass.settings;
        let solve = self.first_solver();
        let (result, used) = cpu::allow(settings, || panics::quietly(|| self.drive(solve)));

        if used.threads || (self.day.has_threads)() {
            self.results.threads = Some(settings.threads.count());
        }
        let picked = (self.day.picks_its_solver)().then(|| settings.solver.unwrap_or_default());
        let picked = picked.and_then(Solver::instruction_set);
        self.results.instruction_set = used.instruction_set.or(picked);
        if let Err(failure) = result {
            self.results.failure = Some(failure);
        }
    }

    /// How long solving the text so many `times` takes, with no look at the clock in between.
    pub fn repeat(mut self, times: u32) -> Result<Duration> {
        self.recording = false;
        self.repeats_left = times;

        let solve = self.first_solver();
        let (time, _) = cpu::allow(&self.pass.settings, || {
            panics::quietly(|| self.drive(solve))?;
            Ok(self.first_start.map_or(Duration::ZERO, |start| start.elapsed()))
        });
        time
    }

    /// A drawing is made from what the lesson parsed, so then the lesson runs.
    fn first_solver(&self) -> Solve {
        let drawing = self.day.lesson_with_drawing.filter(|_| self.ink.is_some());
        let fast = self.day.fast.filter(|_| !self.pass.settings.wants_the_lesson());
        drawing.or(fast).unwrap_or(self.day.lesson)
    }

    fn drive(&mut self, solve: Solve) -> Result<()> {
        solve(&mut Run { text: self.text, settings: &self.pass.settings, driver: self })
    }

    fn timed(&mut self, step: Step, work: &mut dyn FnMut()) {
        if !self.recording {
            return work();
        }
        panics::forget();
        (self.listener)(Event::Started(step));

        let start = Instant::now();
        work();
        let took = start.elapsed();

        if let Some(phase) = step.phase() {
            self.results.times[phase] += took;
        }
        (self.listener)(Event::Timed(step, took));
    }

    /// A day that picks its solver itself has the fast one behind the lesson's functions.
    fn is_fast_in_disguise(&self) -> bool {
        let may_be_fast = self.day.fast.is_none() && !self.pass.settings.wants_the_lesson();
        may_be_fast && (self.day.picks_its_solver)()
    }
}

impl Driver for Clockwork<'_> {
    fn again(&mut self) -> bool {
        self.first_start.get_or_insert_with(Instant::now);
        let Some(left) = self.repeats_left.checked_sub(1) else { return false };
        self.repeats_left = left;
        true
    }

    fn parse(&mut self, work: &mut dyn FnMut()) {
        self.timed(Step::Parsing, work);
    }

    fn part(
        &mut self,
        part: Part,
        by: SolvedBy,
        solve: &mut dyn FnMut(bool) -> Option<Result<String>>,
    ) -> bool {
        if !self.wanted[part as usize] {
            return true;
        }
        let recording = self.recording;
        let mut result = None;
        self.timed(Step::Solving(part), &mut || {
            result = panics::catch(|| solve(recording).transpose()).transpose();
        });

        let Some(result) = result else { return false };
        if recording {
            let by = if self.is_fast_in_disguise() { SolvedBy::Fast } else { by };
            let attempt = Attempt { result, by };
            (self.listener)(Event::Solved(part, attempt.solved()));
            self.results.attempts[part as usize] = Some(attempt);
        }
        true
    }

    fn run_the_lesson(&mut self, only: Option<Part>) -> Result<()> {
        let mut lesson =
            Clockwork::new(self.day, self.text, self.pass, self.listener, self.results);
        lesson.recording = self.recording;
        if let Some(only) = only {
            lesson.wanted = Part::BOTH.map(|part| part == only);
        }
        lesson.drive(self.day.lesson)
    }

    fn show(&mut self, part: Part, draw: &dyn Fn(Ink) -> Result<String>) {
        let is_answered = self.results.result(part).is_some_and(Result::is_ok);
        let Some(ink) = self.ink.filter(|_| self.wanted[part as usize] && is_answered) else {
            return;
        };
        match panics::catch(|| draw(ink)) {
            Ok(drawing) => (self.listener)(Event::Drawn(drawing)),
            Err(cause) => {
                self.results.failure = Some(cause.context(format!("cannot draw part {part}")));
            }
        }
    }
}
