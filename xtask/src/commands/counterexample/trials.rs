//! The runs so far, and what each of them shows.
//!
//! Nobody tells us where a program prints its answer, so every reading is tried on every run, and
//! the one that is right most often is believed. A run's verdict can change as more come in.

use std::time::Duration;

use aoc_common::Part;
use aoc_common::shrink::size;

use super::case::{Case, Source};
use super::output::Kind;
use super::program::{Attempt, Outcome};
use super::quote;
use super::reading::{Clarity, Printed, Reading, Value};

/// So many right answers show that a reading is no coincidence.
pub const ENOUGH: usize = 3;
/// A time-out is a hang if so many other inputs, none smaller, each took a tiny share of the limit.
const QUICK_RUNS: usize = 5;
const TINY_SHARE: u32 = 50;

pub struct Trials {
    part: Part,
    readings: Vec<Reading>,
    /// For each reading, how much more often it has found this part's answer than the other part's.
    scores: Vec<isize>,
    kind: Kind,
    is_time_limit_given: bool,
    pub example: Option<Trial>,
    pub others: Vec<Trial>,
}

pub struct Trial {
    pub case: Case,
    pub outcome: Outcome,
    /// Each stream, as a report quotes it.
    pub out: String,
    pub err: String,
    /// Whether it prints both parts rightly, but the second before the first.
    pub is_swapped: bool,
    pub took: Duration,
    /// What each reading makes of the output.
    values: Vec<Option<Value>>,
    /// Whether the right answer is somewhere in the output.
    mentions_the_answer: bool,
    is_cut: bool,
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
    pub fn new(part: Part, readings: Vec<Reading>, is_time_limit_given: bool) -> Self {
        Self {
            part,
            scores: vec![0; readings.len()],
            readings,
            kind: Kind::Number,
            is_time_limit_given,
            example: None,
            others: Vec::new(),
        }
    }

    /// Reads what the program printed, and learns from it where the answers are.
    pub fn read(&mut self, case: Case, attempt: Attempt) -> Trial {
        // A code such as 5DB3 can happen to be all digits on a later input.
        if Kind::of(&case.answer) != Kind::Number {
            self.kind = Kind::of(&case.answer);
        }
        let printed = Printed::new(&attempt.out, self.kind, &case.answer);
        let values: Vec<_> = self.readings.iter().map(|reading| reading.read(&printed)).collect();

        // Where both parts have one answer, any reading could be the other part's.
        let other = case.other.as_ref();
        for (score, value) in self.scores.iter_mut().zip(&values) {
            let text = value.as_ref().map(|value| &value.text);
            *score += isize::from(text == Some(&case.answer));
            *score -= isize::from(other.is_some() && text == other);
        }

        let is_swapped = printed.pair().is_some_and(|pair| {
            let [ours, theirs] = [self.part, self.part.other()].map(|part| pair[part as usize]);
            ours != theirs && Some(ours) == other && *theirs == case.answer
        });
        Trial {
            mentions_the_answer: printed.mentions_the_answer(case.other.as_deref()),
            is_swapped: is_swapped && self.readings.len() > 1,
            case,
            outcome: attempt.outcome,
            out: quote::printed(&attempt.out),
            err: quote::error(&attempt.err),
            took: attempt.took,
            values,
            is_cut: attempt.is_cut,
        }
    }

    pub fn keep(&mut self, trial: Trial) -> Verdict {
        let verdict = self.verdict(&trial);
        match trial.case.source {
            Source::Example => self.example = Some(trial),
            Source::Generated(_) | Source::Given => self.others.push(trial),
        }
        verdict
    }

    pub fn verdict(&self, trial: &Trial) -> Verdict {
        // What a program does after it has printed the answer, such as the other part, is not asked.
        let reading = self.best_reading(trial);
        let is_right = trial.text_by(reading) == Some(&trial.case.answer) && !trial.is_swapped;
        let is_sure = trial.outcome == Outcome::Finished
            || trial.clarity_by(reading) != Some(Clarity::Guessed)
            || self.is_proven(reading) && self.has_read_a_finished_run(reading);
        if is_right && is_sure {
            return Verdict::Right;
        }

        match trial.outcome {
            Outcome::Finished if trial.is_swapped || self.is_believed(reading, trial) => {
                Verdict::Failed
            }
            Outcome::Finished => Verdict::Ambiguous,
            Outcome::TimedOut(limit) if !self.is_a_hang(trial, limit) => Verdict::Slow,
            Outcome::Crashed(_) if trial.mentions_the_answer && self.part == Part::One => {
                Verdict::Ambiguous
            }
            Outcome::TimedOut(_) | Outcome::Crashed(_) => Verdict::Failed,
        }
    }

    /// Whether a wrong value from `reading` is really the program's answer. This decides who is accused.
    fn is_believed(&self, reading: usize, trial: &Trial) -> bool {
        let clarity = trial.clarity_by(reading);
        let is_proven = self.is_proven(reading);
        if clarity == Some(Clarity::Given) {
            return true;
        }

        // It has printed the right answer, so only a place that has proved itself can say otherwise.
        if trial.mentions_the_answer {
            let is_the_other_parts = trial.case.other.as_ref() == Some(&trial.case.answer);
            return match clarity {
                Some(Clarity::Labelled) => is_proven,
                Some(Clarity::Plain) => is_proven && is_the_other_parts,
                _ => false,
            };
        }
        // The right answer may have been in the part that was not kept.
        if trial.is_cut {
            return clarity.is_some() && is_proven;
        }
        self.scores[reading] > 0 || matches!(clarity, Some(Clarity::Labelled | Clarity::Plain))
    }

    fn is_proven(&self, reading: usize) -> bool {
        self.scores[reading] >= ENOUGH.cast_signed()
    }

    /// Runs that crash can prove a reading too, though it finds only a running total in them.
    fn has_read_a_finished_run(&self, reading: usize) -> bool {
        let mut finished = self.all().filter(|trial| trial.outcome == Outcome::Finished);
        finished.any(|trial| trial.text_by(reading) == Some(&trial.case.answer))
    }

    /// The likeliest reading that has proved itself, or else what a person would take for the answer.
    fn best_reading(&self, trial: &Trial) -> usize {
        let readings = 0..self.readings.len();
        let rank =
            |&reading: &usize| (self.scores[reading].max(0), trial.values[reading].is_some());
        let best = readings.clone().rev().max_by_key(rank).unwrap_or(0);
        if self.is_proven(best)
            && (trial.values[best].is_some() || trial.outcome == Outcome::Finished)
        {
            return best;
        }

        // A few hits may be coincidences, which must not outrank a label or a plain place.
        let is_clear =
            |&reading: &usize| trial.clarity_by(reading).is_some_and(|it| it != Clarity::Guessed);
        let is_labelled = |&reading: &usize| trial.clarity_by(reading) == Some(Clarity::Labelled);
        let is_right = |&reading: &usize| trial.text_by(reading) == Some(&trial.case.answer);
        let labelled = readings.clone().find(is_labelled);
        let plain = readings.into_iter().find(is_clear);
        labelled.or(plain.filter(|plain| is_right(plain) || !is_right(&best))).unwrap_or(best)
    }

    fn is_a_hang(&self, trial: &Trial, limit: Duration) -> bool {
        let no_smaller =
            self.others.iter().filter(|other| other.case.scale() >= trial.case.scale());
        let finished = no_smaller.filter(|other| other.outcome == Outcome::Finished);
        let times: Vec<Duration> = finished.map(|other| other.took).collect();

        let others_are_quick =
            times.len() >= QUICK_RUNS && times.iter().all(|&took| took * TINY_SHARE <= limit);
        self.is_time_limit_given || others_are_quick
    }

    pub fn never_prints_an_answer(&self) -> bool {
        let prints_none =
            |trial: &Trial| trial.outcome == Outcome::Finished && !trial.has_a_value();

        // A repeat keeps one trial, and only the scores remember the others.
        let has_answered = self.scores.iter().any(|&score| score > 0);
        !has_answered && !self.others.is_empty() && self.others.iter().all(prints_none)
    }

    /// The longest that the program has needed, if it has finished any input.
    pub fn slowest_run(&self) -> Option<Duration> {
        let finished = self.all().filter(|trial| !matches!(trial.outcome, Outcome::TimedOut(_)));
        finished.map(|trial| trial.took).max()
    }

    /// What we take for the program's answer.
    pub fn answer_given<'a>(&self, trial: &'a Trial) -> Option<&'a String> {
        if trial.is_swapped {
            trial.case.other.as_ref()
        } else {
            trial.text_by(self.best_reading(trial))
        }
    }

    /// The example's trial and then the others.
    pub fn all(&self) -> impl Iterator<Item = &Trial> + Clone {
        self.example.iter().chain(&self.others)
    }

    pub fn with_verdict(&self, verdict: Verdict) -> impl Iterator<Item = &Trial> {
        self.others.iter().filter(move |trial| self.verdict(trial) == verdict)
    }

    /// The example is never one: a right program can fail on it, since it keeps fewer promises.
    pub fn smallest_failure(&self) -> Option<&Trial> {
        self.with_verdict(Verdict::Failed).min_by_key(|trial| size(&trial.case.input))
    }

    pub fn example_verdict(&self) -> Option<Verdict> {
        Some(self.verdict(self.example.as_ref()?))
    }
}

impl Trial {
    pub fn has_a_value(&self) -> bool {
        self.values.iter().any(Option::is_some)
    }

    fn text_by(&self, reading: usize) -> Option<&String> {
        Some(&self.values[reading].as_ref()?.text)
    }

    fn clarity_by(&self, reading: usize) -> Option<Clarity> {
        Some(self.values[reading].as_ref()?.clarity)
    }
}
