//! Which inputs to try, in what order, and for how long.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use aoc_common::progress::Progress;
use aoc_common::shrink::{self, Find, Origin};

use super::judge::{Case, Judge, REAL_SCALE};
use super::program::{Outcome, Program};
use super::report;
use super::trials::{ENOUGH, Trial, Trials, Verdict};

/// How many inputs of one scale a round of the search tries.
#[derive(Clone, Copy)]
struct Rung {
    scale: u16,
    inputs: usize,
}

const ROUND: [Rung; 10] = [
    Rung { scale: 1, inputs: 24 },
    Rung { scale: 2, inputs: 12 },
    Rung { scale: 3, inputs: 8 },
    Rung { scale: 5, inputs: 6 },
    Rung { scale: 8, inputs: 4 },
    Rung { scale: 13, inputs: 3 },
    Rung { scale: 20, inputs: 2 },
    Rung { scale: 35, inputs: 1 },
    Rung { scale: 60, inputs: 1 },
    Rung { scale: REAL_SCALE, inputs: 1 },
];
/// A scale gets no more than this share of the time in one round, so that a slow program meets them all.
const SCALES_IN_THE_TIME: u32 = 8;
/// How many of the smallest inputs show whether the program can be tried at all.
const FIRST_LOOK: usize = 8;
const LONGEST_SHRINKING: Duration = Duration::from_secs(2);
/// A judge that cannot answer so many inputs in a row is broken.
const MOST_UNJUDGED: usize = 20;

const SHORTEST_LIMIT: Duration = Duration::from_secs(5);
const LONGEST_LIMIT: Duration = Duration::from_secs(120);
/// How many times as slow as the lesson a right program may well be.
const SLOWER_THAN_THE_JUDGE: u32 = 30;
/// A program that is slow to start may take this many times its quickest run.
const SLOWER_THAN_ITS_BEST: u32 = 3;
/// The first run gets this many times as long, since it may have to compile or warm up.
const WARMING_UP: u32 = 3;

#[derive(Clone, Copy)]
pub struct Limits {
    pub search: Duration,
    /// The time for one run, if the player has given it.
    pub run: Option<Duration>,
    /// The only scale to try.
    pub scale: Option<u16>,
}

pub struct Search<'a> {
    judge: &'a Judge,
    program: &'a Program,
    limits: Limits,
    trials: Trials,
    round: Vec<Rung>,
    last_seeds: HashMap<u16, u64>,
    seen: HashSet<String>,
    unjudged_in_a_row: usize,
    deadline: Instant,
    progress: Progress,
}

impl<'a> Search<'a> {
    pub fn new(judge: &'a Judge, program: &'a Program, limits: Limits, trials: Trials) -> Self {
        Self {
            judge,
            program,
            limits,
            trials,
            round: limits.scale.map_or(ROUND.to_vec(), only),
            last_seeds: HashMap::new(),
            seen: HashSet::new(),
            unjudged_in_a_row: 0,
            deadline: Instant::now() + limits.search,
            progress: Progress::start("trying the sample".into()),
        }
    }

    pub fn hunt(&mut self) -> Result<()> {
        self.try_the_sample()?;
        self.take_a_first_look()?;

        let is_never_right = self.trials.with_verdict(Verdict::Right).next().is_none();
        if is_never_right && !self.allow_for_a_built_in_size()? {
            self.must_be_fit_to_try()?;
        }
        self.climb()?;

        if !is_never_right && self.is_right_only_by_luck() && self.allow_for_a_built_in_size()? {
            self.climb()?;
        }
        if self.trials.smallest_failure().is_some() {
            self.must_be_fit_to_try()?;
        }
        self.shrink()
    }

    /// Tries one input. Others are run only if they are needed to tell where the answer is.
    pub fn repeat(&mut self, seed: u64, scale: u16) -> Result<()> {
        let origin = Origin { seed, scale };
        let input = self.judge.generate(origin)?;
        self.seen.insert(input.clone());
        let case = self.judge.case(input, origin).context("the judge cannot answer that input")?;

        if self.try_case(case)? == Verdict::Ambiguous {
            self.try_the_sample()?;
            self.take_a_first_look()?;
            self.trials.generated.truncate(1);
        }
        Ok(())
    }

    /// It is an error if the trials show neither a failure nor that the program is right.
    pub fn finish(self) -> Result<Trials> {
        let trials = self.trials;
        if trials.smallest_failure().is_some() {
            return Ok(trials);
        }

        if let Some(unclear) = trials.with_verdict(Verdict::Ambiguous).next() {
            bail!(report::ambiguous(unclear));
        }
        if trials.with_verdict(Verdict::Right).next().is_none() {
            let slow = trials.with_verdict(Verdict::Slow).next();
            bail!(slow.map_or("the judge answered no input in time".into(), report::never_ends));
        }
        Ok(trials)
    }

    fn try_the_sample(&mut self) -> Result<()> {
        if let Some(sample) = self.judge.sample() {
            self.try_case(sample)?;
            self.deadline = Instant::now() + self.limits.search;
        }
        Ok(())
    }

    fn take_a_first_look(&mut self) -> Result<()> {
        let smallest = self.round[0].scale;
        // Some seeds give an input that has been seen.
        for _ in 0..FIRST_LOOK * 4 {
            self.try_next(smallest)?;

            let is_enough = self.trials.generated.len() >= FIRST_LOOK
                || self.trials.with_verdict(Verdict::Right).count() >= ENOUGH;
            if is_enough || self.has_timed_out() || self.is_late() {
                break;
            }
        }
        Ok(())
    }

    /// Whether it fails on the sample and on a small input, and its successes may mean nothing:
    /// they are few, or all have one answer, such as 0.
    fn is_right_only_by_luck(&self) -> bool {
        let right: Vec<&Trial> = self.trials.with_verdict(Verdict::Right).collect();
        let are_few = right.len() * 4 <= self.trials.generated.len();
        let are_alike = right.windows(2).all(|pair| pair[0].case.answer == pair[1].case.answer);

        let failure = self.trials.smallest_failure();
        let fails_when_small = failure.is_some_and(|failure| failure.scale() < REAL_SCALE);
        let passes_the_sample = self.trials.sample_verdict() == Some(Verdict::Right);
        fails_when_small && !passes_the_sample && (are_few || are_alike)
    }

    /// If the program is right at the real scale, this forgets the small inputs and says so.
    fn allow_for_a_built_in_size(&mut self) -> Result<bool> {
        let small = self.trials.generated.len();
        let has_a_choice = self.limits.scale.is_none() && self.trials.has_tried_a_small_input();
        if !has_a_choice || !self.is_right_at_the_real_scale()? {
            return Ok(false);
        }

        report::size_is_built_in(&self.trials);
        self.trials.generated.drain(..small);
        self.round = only(REAL_SCALE);
        Ok(true)
    }

    /// Looks for a cause that is no mistake in solving the puzzle, so that nobody is falsely accused.
    fn must_be_fit_to_try(&self) -> Result<()> {
        match report::why_it_cannot_be_tried(&self.trials) {
            Some(advice) if !self.program.is_own_day() => bail!(advice),
            _ => Ok(()),
        }
    }

    /// Two inputs decide it, or one if the generator has no other.
    fn is_right_at_the_real_scale(&mut self) -> Result<bool> {
        let mut right = 0;
        for _ in 0..FIRST_LOOK {
            match self.try_next(REAL_SCALE)? {
                Some(Verdict::Right) if right == 1 => return Ok(true),
                Some(Verdict::Right) => right += 1,
                Some(_) => return Ok(false),
                None => {}
            }
        }
        Ok(right > 0)
    }

    /// Goes through the scales from the smallest, again and again, until an input fails.
    fn climb(&mut self) -> Result<()> {
        loop {
            let seen = self.seen.len();
            for Rung { scale, inputs } in self.round.clone() {
                let scale_ends = Instant::now() + self.limits.search / SCALES_IN_THE_TIME;
                for _ in 0..inputs {
                    if self.is_late() || self.trials.smallest_failure().is_some() {
                        return Ok(());
                    }
                    if self.is_too_slow_at(scale) || Instant::now() > scale_ends {
                        break;
                    }
                    self.try_next(scale)?;
                }
            }

            if self.seen.len() == seen {
                return Ok(());
            }
        }
    }

    /// Looks for a smaller failure. Cutting lines out could break the puzzle's promises, so this
    /// only generates more inputs, and runs those that are smaller.
    fn shrink(&mut self) -> Result<()> {
        let Some(Trial { case: Case { input, origin: Some(origin), .. }, .. }) =
            self.trials.smallest_failure()
        else {
            return Ok(());
        };
        let first = Find { origin: *origin, text: input.clone(), failure: () };

        // The trials keep every run, and so have the smallest failure afterwards.
        let judge = self.judge;
        shrink::by_seeds(
            first,
            self.round[0].scale,
            LONGEST_SHRINKING.min(self.limits.search / 4),
            |origin| judge.generate(origin),
            |origin, input| {
                Ok((self.try_input(input.into(), origin)? == Some(Verdict::Failed)).then_some(()))
            },
        )?;
        Ok(())
    }

    fn is_late(&self) -> bool {
        Instant::now() > self.deadline
    }

    fn has_timed_out(&self) -> bool {
        self.trials.generated.iter().any(|trial| matches!(trial.outcome, Outcome::TimedOut(_)))
    }

    fn is_too_slow_at(&self, scale: u16) -> bool {
        let is_smallest = scale == self.round[0].scale;
        !is_smallest && self.trials.with_verdict(Verdict::Slow).any(|slow| slow.scale() <= scale)
    }

    fn next_input(&mut self, scale: u16) -> Result<(String, Origin)> {
        let seed = self.last_seeds.entry(scale).or_default();
        *seed += 1;

        let origin = Origin { seed: *seed, scale };
        Ok((self.judge.generate(origin)?, origin))
    }

    fn try_next(&mut self, scale: u16) -> Result<Option<Verdict>> {
        let (input, origin) = self.next_input(scale)?;
        self.try_input(input, origin)
    }

    /// There is no verdict on an input that has been seen, or that the judge cannot answer.
    fn try_input(&mut self, input: String, origin: Origin) -> Result<Option<Verdict>> {
        if !self.seen.insert(input.clone()) {
            return Ok(None);
        }
        let Origin { seed, scale } = origin;
        self.progress.update(format!("the search, at input {} and scale {scale}", self.seen.len()));

        match self.judge.case(input, origin) {
            Ok(case) => {
                self.unjudged_in_a_row = 0;
                self.try_case(case).map(Some)
            }
            Err(_) if self.unjudged_in_a_row + 1 < MOST_UNJUDGED && !self.is_late() => {
                self.unjudged_in_a_row += 1;
                Ok(None)
            }
            Err(cause) if self.trials.generated.is_empty() || !self.is_late() => Err(cause.context(
                format!("the judge cannot answer its own inputs, such as --generate {seed} --scale {scale}"),
            )),
            Err(_) => Ok(None),
        }
    }

    fn try_case(&mut self, case: Case) -> Result<Verdict> {
        let usual = (case.took * SLOWER_THAN_THE_JUDGE).clamp(SHORTEST_LIMIT, LONGEST_LIMIT);
        let usual = usual.max(self.trials.quickest_run() * SLOWER_THAN_ITS_BEST);
        let is_first = self.trials.all().next().is_none();
        let allowed = if is_first { usual.max(SHORTEST_LIMIT * WARMING_UP) } else { usual };

        let attempt = self.program.run(&case.input, self.limits.run.unwrap_or(allowed))?;
        Ok(self.trials.add(case, attempt))
    }
}

/// A round of just one scale.
fn only(scale: u16) -> Vec<Rung> {
    vec![Rung { scale, inputs: FIRST_LOOK }]
}
