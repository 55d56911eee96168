//! The runs so far, and what each of them shows.
//!
//! Nobody tells us where a program prints its answer, so every reading is tried on every run, and
//! the one that is right most often is believed. A run's verdict can change as more come in.

use std::time::Duration;

use aoc_common::shrink::size;

use super::judge::Case;
use super::output::{self, Kind};
use super::program::{Attempt, Outcome};
use super::reading::{Clarity, Printed, Reading, Value};

/// So many right answers show that a reading is no coincidence, and so many quick runs that a
/// slow one is a hang.
pub const ENOUGH: usize = 3;
/// An input is tiny, and a run is quick, if it is this many times smaller than the measure.
const MARGIN: u32 = 20;
/// Inputs whose lengths differ by no more bytes than this are of one size.
const ONE_WORD: usize = 4;
const SHOWN_LINES: usize = 10;
const SHOWN_WIDTH: usize = 200;

pub struct Trials {
    readings: Vec<Reading>,
    /// How often each reading has given the right answer.
    hits: Vec<usize>,
    kind: Kind,
    real_length: usize,
    is_time_limit_given: bool,
    pub sample: Option<Trial>,
    pub generated: Vec<Trial>,
}

pub struct Trial {
    pub case: Case,
    pub outcome: Outcome,
    pub has_read_stdin: bool,
    /// The last lines of each stream.
    pub out: String,
    pub err: String,
    /// What each reading makes of the output.
    values: Vec<Option<Value>>,
    /// Whether the right answer is somewhere in the output.
    mentions_the_answer: bool,
    is_cut: bool,
    took: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Failed,
    /// We cannot tell which of the things that it printed is its answer.
    Ambiguous,
    /// It ran out of time, on an input that a right program may need long for.
    Slow,
}

impl Trials {
    pub fn new(readings: Vec<Reading>, real_length: usize, is_time_limit_given: bool) -> Self {
        Self {
            hits: vec![0; readings.len()],
            readings,
            kind: Kind::Number,
            real_length,
            is_time_limit_given,
            sample: None,
            generated: Vec::new(),
        }
    }

    pub fn add(&mut self, case: Case, attempt: Attempt) -> Verdict {
        // A code such as 5DB3 can happen to be all digits on a later input.
        if Kind::of(&case.answer) == Kind::Word {
            self.kind = Kind::Word;
        }
        let printed = Printed::new(&attempt.out, self.kind, &case.answer);
        let values = self.readings.iter().map(|reading| reading.read(&printed)).collect();
        let mentions_the_answer = printed.mentions_the_answer();

        let trial = Trial {
            case,
            outcome: attempt.outcome,
            has_read_stdin: attempt.has_read_stdin,
            out: last_lines(&attempt.out),
            err: last_lines(&attempt.err),
            values,
            mentions_the_answer,
            is_cut: attempt.is_cut,
            took: attempt.took,
        };
        for (reading, hits) in self.hits.iter_mut().enumerate() {
            *hits += usize::from(trial.is_right_by(reading));
        }

        let verdict = self.verdict(&trial);
        match trial.case.origin {
            Some(_) => self.generated.push(trial),
            None => self.sample = Some(trial),
        }
        verdict
    }

    pub fn verdict(&self, trial: &Trial) -> Verdict {
        match trial.outcome {
            Outcome::Finished => self.verdict_on_output(trial),
            Outcome::TimedOut(limit) if !self.is_a_hang(trial, limit) => Verdict::Slow,
            Outcome::TimedOut(_) | Outcome::Crashed(_) => Verdict::Failed,
        }
    }

    fn verdict_on_output(&self, trial: &Trial) -> Verdict {
        let reading = self.best_reading(trial);
        if trial.is_right_by(reading) {
            return Verdict::Right;
        }

        if self.is_believed(reading, trial) { Verdict::Failed } else { Verdict::Ambiguous }
    }

    /// Whether a wrong value from `reading` is really the program's answer. This decides who is accused.
    fn is_believed(&self, reading: usize, trial: &Trial) -> bool {
        let clarity = trial.clarity_by(reading);
        let hits = self.hits[reading];
        if clarity == Some(Clarity::Given) {
            return true;
        }

        // It has printed the right answer, so only a label that has proved itself can say otherwise.
        if trial.mentions_the_answer {
            return clarity == Some(Clarity::Labelled) && hits >= ENOUGH;
        }
        // The right answer may have been in the part that was not kept.
        if trial.is_cut {
            return clarity.is_some() && hits >= ENOUGH;
        }
        hits > 0 || matches!(clarity, Some(Clarity::Labelled | Clarity::Plain))
    }

    /// The reading with the most hits. Among equals, it is the likeliest that finds a value here.
    fn best_reading(&self, trial: &Trial) -> usize {
        let readings = 0..self.readings.len();
        let rank = |&reading: &usize| (self.hits[reading], trial.values[reading].is_some());
        let best = readings.clone().rev().max_by_key(rank).unwrap_or(0);
        if self.hits[best] >= ENOUGH {
            return best;
        }

        // What the program itself calls the part's answer outranks a coincidence.
        let is_labelled = |&reading: &usize| trial.clarity_by(reading) == Some(Clarity::Labelled);
        readings.into_iter().find(is_labelled).unwrap_or(best)
    }

    fn is_a_hang(&self, trial: &Trial, limit: Duration) -> bool {
        let is_tiny = trial.case.input.len() * MARGIN as usize <= self.real_length;

        let no_smaller = self.generated.iter().filter(|other| other.scale() >= trial.scale());
        let finished = no_smaller.filter(|other| other.outcome == Outcome::Finished);
        let times: Vec<Duration> = finished.map(|other| other.took).collect();
        let others_are_quick =
            times.len() >= ENOUGH && times.iter().all(|&took| took * MARGIN <= limit);

        self.is_time_limit_given || is_tiny || others_are_quick
    }

    /// On a day whose input is one word, no input is smaller than a real one.
    pub fn has_tried_a_small_input(&self) -> bool {
        self.generated.iter().any(|trial| trial.case.input.len() + ONE_WORD < self.real_length)
    }

    /// The least that the program has needed, which is about what it takes to start.
    pub fn quickest_run(&self) -> Duration {
        let finished = self.all().filter(|trial| trial.outcome == Outcome::Finished);
        finished.map(|trial| trial.took).min().unwrap_or_default()
    }

    /// What we take for the program's answer.
    pub fn answer_given<'a>(&self, trial: &'a Trial) -> Option<&'a str> {
        Some(&trial.values[self.best_reading(trial)].as_ref()?.text)
    }

    /// The sample's trial and then the others.
    pub fn all(&self) -> impl Iterator<Item = &Trial> + Clone {
        self.sample.iter().chain(&self.generated)
    }

    pub fn with_verdict(&self, verdict: Verdict) -> impl Iterator<Item = &Trial> {
        self.generated.iter().filter(move |trial| self.verdict(trial) == verdict)
    }

    /// The sample is never one: a right program can fail on it, since it keeps fewer promises.
    pub fn smallest_failure(&self) -> Option<&Trial> {
        self.with_verdict(Verdict::Failed).min_by_key(|trial| size(&trial.case.input))
    }

    pub fn sample_verdict(&self) -> Option<Verdict> {
        Some(self.verdict(self.sample.as_ref()?))
    }
}

impl Trial {
    pub fn scale(&self) -> u16 {
        self.case.origin.map_or(0, |origin| origin.scale)
    }

    /// Whether both ended alike, and every reading finds the same in both.
    pub fn gives_the_same_as(&self, other: &Self) -> bool {
        let text = |value: &Option<Value>| value.as_ref().map(|value| value.text.clone());
        let same_values = self.values.iter().map(text).eq(other.values.iter().map(text));
        self.outcome == other.outcome && same_values
    }

    pub fn has_a_value(&self) -> bool {
        self.values.iter().any(Option::is_some)
    }

    fn clarity_by(&self, reading: usize) -> Option<Clarity> {
        Some(self.values[reading].as_ref()?.clarity)
    }

    fn is_right_by(&self, reading: usize) -> bool {
        let value = self.values[reading].as_ref();
        self.outcome == Outcome::Finished && value.is_some_and(|it| it.text == self.case.answer)
    }
}

/// The end of a stream, set off as a quotation.
fn last_lines(text: &str) -> String {
    let text = output::plain(text);
    let mut lines: Vec<&str> = text.trim_end().lines().rev().take(SHOWN_LINES).collect();
    lines.reverse();

    let quote = |line: &str| format!("\n  | {line:.SHOWN_WIDTH$}");
    lines.into_iter().map(quote).collect()
}
