//! Which generated inputs to try, in what order, and for how long.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use aoc_common::shrink::{self, Find, Origin};

use super::args::Args;
use super::case::{Case, Source};
use super::program::Outcome;
use super::report::{self, AtARealSize};
use super::session::Session;
use super::trials::{ENOUGH, Trial, Verdict};
use crate::interrupt;
use crate::lessons::day::REAL_SCALE;
use crate::workspace::binary::TimedOut;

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
/// After a find, so many inputs of a real size show whether it matters there.
const REAL_INPUTS: usize = 5;
/// A program that is slower is tried on the example only if that is needed.
const QUICK_RUN: Duration = Duration::from_secs(5);

pub struct Search<'a, 'b> {
    session: &'b mut Session<'a>,
    args: &'b Args,
    round: Vec<Rung>,
    last_seeds: HashMap<u16, u64>,
    seen: HashSet<String>,
    unjudged_in_a_row: usize,
    /// The least scale at which the judge has run out of time.
    too_much_for_the_judge: Option<u16>,
    deadline: Instant,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(session: &'b mut Session<'a>, args: &'b Args) -> Self {
        Self {
            session,
            args,
            round: args.scale.map_or(ROUND.to_vec(), only),
            last_seeds: HashMap::new(),
            seen: HashSet::new(),
            unjudged_in_a_row: 0,
            too_much_for_the_judge: None,
            deadline: Instant::now() + args.search_time(),
        }
    }

    /// After a find, this gives how the program fares at a real input's size.
    pub fn run(mut self) -> Result<Option<AtARealSize>> {
        if let Some((seed, scale)) = self.args.seed.zip(self.args.scale) {
            return self.repeat(Origin { seed, scale }).map(|()| None);
        }
        ensure!(self.args.lines.is_none(), "--lines needs the --seed and --scale of its input");

        self.hunt()?;
        let has_failed = self.session.trials.smallest_failure().is_some();
        if has_failed || self.session.trials.slowest_run().is_some_and(|took| took < QUICK_RUN) {
            self.session.try_the_example()?;
        }
        if !has_failed {
            return Ok(None);
        }

        let at_a_real_size = self.try_a_real_size()?;
        if let Err(cause) = self.shrink() {
            crate::interrupt::must_not_have_come()?;
            aoc_common::terminal::notice(format_args!(
                "the input could not be made smaller: {cause:#}"
            ));
        }
        Ok(Some(at_a_real_size))
    }

    fn hunt(&mut self) -> Result<()> {
        self.take_a_first_look()?;
        let is_never_right = self.count(Verdict::Right) == 0;
        if is_never_right {
            self.allow_for_a_built_in_size()?;
        }
        if self.session.trials.never_prints_an_answer() {
            return Ok(());
        }
        self.climb()?;

        if !is_never_right && self.may_need_a_real_size()? && self.allow_for_a_built_in_size()? {
            self.climb()?;
        }
        Ok(())
    }

    /// Tries one input. Others are run only if they are needed to tell where the answer is.
    fn repeat(&mut self, origin: Origin) -> Result<()> {
        let mut input = self.session.judge.generate(origin)?;
        if let Some(lines) = &self.args.lines {
            ensure!(lines.fit(&input), "that input is too short for --lines {lines}");
            input = lines.of(&input);
        }
        self.seen.insert(input.clone());

        let case =
            self.session.judge.case(input, Source::Generated(origin), self.args.lines.clone());
        let case = case.context("the judge cannot answer that input")?;
        if self.session.try_case(case)? == Verdict::Ambiguous {
            self.take_a_first_look()?;
            self.session.trials.others.truncate(1);
        }
        Ok(())
    }

    fn take_a_first_look(&mut self) -> Result<()> {
        // Some seeds give an input that has been seen.
        for _ in 0..FIRST_LOOK * 4 {
            self.try_next(self.round[0].scale)?;

            let tried = &self.session.trials.others;
            let has_timed_out =
                tried.iter().any(|trial| matches!(trial.outcome, Outcome::TimedOut(_)));
            let is_enough = tried.len() >= FIRST_LOOK || self.count(Verdict::Right) >= ENOUGH;
            if is_enough || has_timed_out || self.is_late() {
                break;
            }
        }
        Ok(())
    }

    /// Whether it fails on the example and on a small input, and its successes may mean nothing:
    /// they are few, or all have one answer, such as 0.
    fn may_need_a_real_size(&mut self) -> Result<bool> {
        let failure = self.session.trials.smallest_failure();
        if failure.is_none_or(|failure| failure.case.scale() >= REAL_SCALE) {
            return Ok(false);
        }
        self.session.try_the_example()?;

        let trials = &self.session.trials;
        let right: Vec<&Trial> = trials.with_verdict(Verdict::Right).collect();
        let are_few = right.len() * 4 <= trials.others.len();
        let are_alike = right.windows(2).all(|pair| pair[0].case.answer == pair[1].case.answer);
        Ok(trials.example_verdict() != Some(Verdict::Right) && (are_few || are_alike))
    }

    /// If the program is right at the real scale, this forgets the small inputs and says so.
    fn allow_for_a_built_in_size(&mut self) -> Result<bool> {
        let small = self.session.trials.others.len();
        let has_a_choice = self.args.scale.is_none() && self.session.probes.can_be_small();
        if !has_a_choice || !self.is_right_at_the_real_scale()? {
            return Ok(false);
        }

        report::size_is_built_in(&self.session.trials);
        self.session.trials.others.drain(..small);
        self.round = only(REAL_SCALE);
        Ok(true)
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
                let scale_ends = Instant::now() + self.args.search_time() / SCALES_IN_THE_TIME;
                for _ in 0..inputs {
                    if self.is_late() || self.session.trials.smallest_failure().is_some() {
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

    /// A player needs to know whether the failure can be what their real input meets.
    fn try_a_real_size(&mut self) -> Result<AtARealSize> {
        let end = Instant::now() + self.args.search_time() / 4;
        for _ in 0..REAL_INPUTS {
            let so_far = self.at_a_real_size();
            if so_far.failed > 0 || so_far.slow > 0 || Instant::now() > end {
                break;
            }
            self.try_next(REAL_SCALE)?;
        }
        Ok(self.at_a_real_size())
    }

    fn at_a_real_size(&self) -> AtARealSize {
        let count = |verdict| {
            let is_real = |trial: &&Trial| {
                trial.case.scale() >= REAL_SCALE || !self.session.probes.can_be_small()
            };
            self.session.trials.with_verdict(verdict).filter(is_real).count()
        };
        AtARealSize {
            right: count(Verdict::Right),
            failed: count(Verdict::Failed),
            slow: count(Verdict::Slow),
        }
    }

    /// Looks for a smaller failure among other seeds, and then cuts that down.
    fn shrink(&mut self) -> Result<()> {
        let Some(first) = self.smallest_find() else { return Ok(()) };
        let judge = self.session.judge;
        let least_scale = self.round[0].scale;
        let time = LONGEST_SHRINKING.min(self.args.search_time() / 4);

        // The trials keep every run, and so have the smallest failure afterwards.
        shrink::by_seeds(
            first,
            least_scale,
            time,
            |origin| judge.generate(origin),
            |origin, input| {
                Ok((self.try_input(input.into(), origin)? == Some(Verdict::Failed)).then_some(()))
            },
        )?;

        // A program that needs a real size would fail on any input that is cut.
        let may_be_cut =
            judge.allows_cuts() && (least_scale < REAL_SCALE || self.args.scale.is_some());
        match self.smallest_find().filter(|_| may_be_cut) {
            Some(find) => self.session.cut(&find.text),
            None => Ok(()),
        }
    }

    fn smallest_find(&self) -> Option<Find<()>> {
        match &self.session.trials.smallest_failure()?.case {
            Case { input, source: Source::Generated(origin), .. } => {
                Some(Find { origin: *origin, text: input.clone(), failure: () })
            }
            _ => None,
        }
    }

    fn count(&self, verdict: Verdict) -> usize {
        self.session.trials.with_verdict(verdict).count()
    }

    fn is_late(&self) -> bool {
        Instant::now() > self.deadline
    }

    fn is_too_slow_at(&self, scale: u16) -> bool {
        let timed_out = self
            .session
            .trials
            .others
            .iter()
            .filter(|it| matches!(it.outcome, Outcome::TimedOut(_)));
        let mut slow_scales =
            timed_out.map(|trial| trial.case.scale()).chain(self.too_much_for_the_judge);
        scale != self.round[0].scale && slow_scales.any(|slow| slow <= scale)
    }

    fn try_next(&mut self, scale: u16) -> Result<Option<Verdict>> {
        let seed = self.last_seeds.entry(scale).or_default();
        *seed += 1;

        let origin = Origin { seed: *seed, scale };
        match self.session.judge.generate(origin) {
            Ok(input) => self.try_input(input, origin),
            Err(cause) => self.pass_over(cause, origin),
        }
    }

    /// There is no verdict on an input that has been seen, or that the judge cannot answer.
    fn try_input(&mut self, input: String, origin: Origin) -> Result<Option<Verdict>> {
        if !self.seen.insert(input.clone()) {
            return Ok(None);
        }
        match self.session.judge.case(input, Source::Generated(origin), None) {
            Ok(case) => {
                self.unjudged_in_a_row = 0;
                self.session.try_case(case).map(Some)
            }
            Err(cause) => self.pass_over(cause, origin),
        }
    }

    /// Goes on without an input that the judge has failed on, unless it fails on them all.
    fn pass_over(&mut self, cause: anyhow::Error, origin: Origin) -> Result<Option<Verdict>> {
        interrupt::must_not_have_come()?;
        let Origin { seed, scale } = origin;
        if cause.is::<TimedOut>() {
            self.too_much_for_the_judge = Some(scale);
            return Ok(None);
        }

        self.unjudged_in_a_row += 1;
        let has_judged_none = self.session.trials.others.is_empty() && self.is_late();
        if self.unjudged_in_a_row == MOST_UNJUDGED || has_judged_none {
            let inputs = format!(
                "the judge cannot answer its own inputs, such as --generate {seed} --scale {scale}"
            );
            return Err(cause.context(inputs));
        }
        Ok(None)
    }
}

/// A round of just one scale.
fn only(scale: u16) -> Vec<Rung> {
    vec![Rung { scale, inputs: FIRST_LOOK }]
}
