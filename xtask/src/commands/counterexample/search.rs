//! Which inputs to try, in what order, and for how long.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use aoc_common::progress::Progress;

use super::judge::{Case, Judge, Origin, REAL_SCALE};
use super::program::{Outcome, Program};
use super::report;
use super::trials::{self, ENOUGH, Trials, Verdict};

/// One round of the search: each scale, and how many inputs of it are tried.
const ROUND: [(u16, usize); 10] =
    [(1, 24), (2, 12), (3, 8), (5, 6), (8, 4), (13, 3), (20, 2), (35, 1), (60, 1), (100, 1)];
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
    round: Vec<(u16, usize)>,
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
            round: limits.scale.map_or(ROUND.to_vec(), |scale| vec![(scale, FIRST_LOOK)]),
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
        if self.is_hardly_ever_right() {
            self.find_out_why()?;
        }

        self.climb()?;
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
        let (smallest, _) = self.round[0];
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

    /// A program can be right on a few inputs by luck, as when the answer is 0.
    fn is_hardly_ever_right(&self) -> bool {
        let right = self.trials.with_verdict(Verdict::Right).count();
        let is_luck = right * 4 <= self.trials.generated.len()
            && self.trials.sample_verdict() != Some(Verdict::Right);
        right == 0 || is_luck
    }

    /// Looks for a cause that is no mistake in solving the puzzle, so that nobody is falsely accused.
    fn find_out_why(&mut self) -> Result<()> {
        let small = self.trials.generated.len();
        if self.limits.scale.is_none() && !self.is_late() && self.is_right_at_the_real_scale()? {
            report::size_is_built_in(&self.trials);
            self.trials.generated.drain(..small);
            self.round = vec![(REAL_SCALE, FIRST_LOOK)];
            return Ok(());
        }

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
            for (scale, count) in self.round.clone() {
                let scale_ends = Instant::now() + self.limits.search / SCALES_IN_THE_TIME;
                for _ in 0..count {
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
        let end = Instant::now() + LONGEST_SHRINKING.min(self.limits.search / 4);
        let scales = self.round.iter().flat_map(|&(scale, count)| vec![scale; count]);
        let scales: Vec<u16> = scales.collect();

        for scale in scales.into_iter().cycle() {
            let Some(failure) = self.trials.smallest_failure() else { break };
            if Instant::now() > end {
                break;
            }
            if scale > failure.scale() {
                continue;
            }

            let size_to_beat = trials::size(&failure.case.input);
            let (input, origin) = self.next_input(scale)?;
            if trials::size(&input) < size_to_beat {
                self.try_input(input, origin)?;
            }
        }
        Ok(())
    }

    fn is_late(&self) -> bool {
        Instant::now() > self.deadline
    }

    fn has_timed_out(&self) -> bool {
        self.trials.generated.iter().any(|trial| matches!(trial.outcome, Outcome::TimedOut(_)))
    }

    fn is_too_slow_at(&self, scale: u16) -> bool {
        let is_smallest = scale == self.round[0].0;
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
        self.progress.update(format!("trying input {}, at scale {scale}", self.seen.len()));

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
        let is_first = self.trials.all().next().is_none();
        let allowed = if is_first { usual.max(SHORTEST_LIMIT * WARMING_UP) } else { usual };

        let attempt = self.program.run(&case.input, self.limits.run.unwrap_or(allowed))?;
        Ok(self.trials.add(case, attempt))
    }
}
