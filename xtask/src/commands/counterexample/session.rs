//! A program and its judge: it tries one on what the other answers, and cuts a failure down.

use std::time::Duration;

use anyhow::{Result, bail};
use aoc_common::progress::Progress;
use aoc_common::shrink::{self, Lines};

use super::args::Args;
use super::case::{Case, Source};
use super::feeding::Probes;
use super::judge::Judge;
use super::program::{Outcome, Program};
use super::reading::Reading;
use super::report;
use super::trials::{ENOUGH, Trial, Trials, Verdict};
use crate::interrupt;

const SHORTEST_LIMIT: Duration = Duration::from_secs(5);
/// How many times its slowest run so far a program may take.
const SLOWER_THAN_BEFORE: u32 = 4;
const SHORTEST_CUTTING: Duration = Duration::from_secs(5);

pub struct Session<'a> {
    pub judge: &'a Judge,
    program: &'a Program,
    pub probes: &'a Probes,
    pub trials: Trials,
    progress: Progress,
}

impl<'a> Session<'a> {
    pub fn new(judge: &'a Judge, program: &'a Program, args: &Args, probes: &'a Probes) -> Self {
        let readings = match (args.pick, &args.after) {
            _ if args.command.is_empty() => vec![Reading::Whole],
            (Some(place), _) => vec![Reading::Pick(place)],
            (None, Some(text)) => vec![Reading::After(text.clone())],
            (None, None) => Reading::usual(judge.part),
        };
        let trials = Trials::new(judge.part, readings, args.timeout.is_some());
        Self { judge, program, probes, trials, progress: Progress::start("the search".into()) }
    }

    /// Runs the program on a case, and keeps the trial.
    pub fn try_case(&mut self, case: Case) -> Result<Verdict> {
        let trial = self.trial(case)?;
        Ok(self.trials.keep(trial))
    }

    /// The same, but the trial is not kept.
    pub fn trial(&mut self, case: Case) -> Result<Trial> {
        let lines = case.input.lines().count();
        self.progress.update(format!("the search, which is trying {lines}-line inputs"));

        let by_the_past = self
            .trials
            .slowest_run()
            .map(|slowest| SHORTEST_LIMIT.max(slowest * SLOWER_THAN_BEFORE));
        let limit = self.probes.run_time.or(by_the_past).unwrap_or(self.probes.first_limit());

        let attempt = self.program.run(&case.input, limit)?;
        Ok(self.trials.read(case, attempt))
    }

    pub fn try_the_example(&mut self) -> Result<()> {
        if let Some(example) = self.judge.example().filter(|_| self.trials.example.is_none()) {
            self.try_case(example)?;
        }
        Ok(())
    }

    /// Cuts lines out of the smallest failure, which was made from `whole`.
    pub fn cut(&mut self, whole: &str) -> Result<()> {
        let Some(failure) = self.trials.smallest_failure() else { return Ok(()) };
        let source = failure.case.source;
        let kept = failure.case.kept.clone().unwrap_or_else(|| Lines::all(whole));
        let outcome = failure.outcome.clone();
        let error = failure.err.lines().last().map(String::from);
        // Each try would take the whole time limit.
        if matches!(outcome, Outcome::TimedOut(_)) {
            return Ok(());
        }

        let time = SHORTEST_CUTTING.max(self.probes.search_time / 2);
        shrink::by_cutting(whole, kept, time, |lines, input| {
            let Some(case) = self.cut_case(input, source, lines)? else { return Ok(false) };
            let trial = self.trial(case)?;

            // Another kind of failure may only be that the input has become too short.
            let crashes_alike =
                outcome == Outcome::Finished || trial.err.lines().last() == error.as_deref();
            let is_alike = trial.outcome == outcome
                && crashes_alike
                && (trial.has_a_value() || outcome != Outcome::Finished);
            let still_fails = is_alike && self.trials.verdict(&trial) == Verdict::Failed;
            if still_fails {
                self.trials.keep(trial);
            }
            Ok(still_fails)
        })?;
        Ok(())
    }

    /// There is none if the cut input is unfair, or the judge has no answer to it.
    pub fn cut_case(&self, input: &str, source: Source, lines: &Lines) -> Result<Option<Case>> {
        if !self.judge.keeps_promises(input)? {
            return Ok(None);
        }
        let case = self.judge.case(input.into(), source, Some(lines.clone()));
        interrupt::must_not_have_come()?;
        Ok(case.ok())
    }

    /// It is an error if the trials show neither a failure nor that the program is right.
    pub fn finish(self) -> Result<Trials> {
        let trials = self.trials;
        if let Some(first) = trials.others.first().filter(|_| trials.never_prints_an_answer()) {
            bail!(report::no_answer(first));
        }
        if trials.smallest_failure().is_some() {
            return Ok(trials);
        }

        // Now and then a right program prints the answer in an unusual place too.
        let right = trials.with_verdict(Verdict::Right).count();
        let unclear: Vec<&Trial> = trials.with_verdict(Verdict::Ambiguous).collect();
        if let Some(first) = unclear.first().filter(|_| right < ENOUGH * unclear.len()) {
            bail!(report::ambiguous(first));
        }
        if right == 0 {
            let slow = trials.with_verdict(Verdict::Slow).next();
            bail!(slow.map_or(
                "the judge answered no input in time; --seconds allows longer".into(),
                report::slow
            ));
        }
        Ok(trials)
    }
}
