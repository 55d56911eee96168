//! Tries a day on generated inputs, the small ones first.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use aoc_common::outcome::Solution;
use aoc_common::text;

use super::compare;
use crate::generate::Scale;
use crate::runner::{Day, Part, answer};

/// Each scale, and how many seeds are tried at it.
const QUICK: [(usize, usize); 5] = [(1, 60), (3, 30), (10, 6), (30, 2), (100, 1)];
const LONG: [(usize, usize); 8] =
    [(1, 300), (2, 200), (3, 150), (5, 150), (10, 100), (30, 60), (100, 39), (200, 1)];
/// After a failure, so many more seeds are tried for a shorter input, unless that takes too long.
const SEEDS_TO_SHRINK: u64 = 10_000;
const TIME_TO_SHRINK: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
struct Case {
    seed: u64,
    scale: Scale,
}

struct Fault {
    case: Case,
    text: String,
    error: anyhow::Error,
}

pub(super) fn quick(year: u16, day: &Day) -> Result<()> {
    try_cases(year, day, &QUICK.map(|(scale, seeds)| (scale, day.share_of(seeds).max(1))))
}

pub(super) fn long(year: u16, day: &Day) -> Result<()> {
    let seeds = |usual| if day.is_too_slow() { 1 } else { usual };
    try_cases(year, day, &LONG.map(|(scale, usual)| (scale, seeds(usual))))
}

fn try_cases(year: u16, day: &Day, plan: &[(usize, usize)]) -> Result<()> {
    let mut seeds = 0..;
    for &(scale, count) in plan {
        let scale = Scale::new(scale)?;
        let mut cases = seeds.by_ref().take(count).map(|seed| Case { seed, scale });
        let Some(first) = cases.find_map(|case| fault(day, case)) else { continue };

        let Fault { case, text, error } = smallest(day, first);
        bail!(
            "{error:#}\nThe smallest input found is that of `y{year} {} --generate {} --scale {}`:\n{}",
            day.number(),
            case.seed,
            case.scale.get(),
            compare::quoted(&text)
        );
    }
    Ok(())
}

fn smallest(day: &Day, mut best: Fault) -> Fault {
    let start = Instant::now();
    for seed in 0..SEEDS_TO_SHRINK {
        if start.elapsed() > TIME_TO_SHRINK {
            break;
        }

        // The scales take turns, up to that of the best so far, so each find narrows the search.
        let scale = 1 + seed as usize % best.case.scale.get();
        let scale = Scale::new(scale).expect("it is no larger than another scale");
        let is_shorter = day.generate(seed, scale).is_some_and(|text| text.len() < best.text.len());
        if is_shorter && let Some(shorter) = fault(day, Case { seed, scale }) {
            best = shorter;
        }
    }
    best
}

fn fault(day: &Day, case: Case) -> Option<Fault> {
    let text = day.generate(case.seed, case.scale)?;
    let error = check(day, case, &text).err()?;
    Some(Fault { case, text, error })
}

fn check(day: &Day, case: Case, generated: &str) -> Result<()> {
    let text = text::input(generated.as_bytes()).context("the generator's text is no input")?;
    let agreed = compare::both_solvers(day, &text, &[], &Part::BOTH)?;

    for &part in day.parts {
        match agreed.lesson.result(part).map(answer::solution) {
            Some(Solution::Unsolved) => {}
            Some(Solution::Answer(_))
                if agreed.declined != Some(part) || case.scale != Scale::REAL => {}
            Some(Solution::Answer(_)) => {
                bail!("the fast solver declines part {part} at a real input's scale")
            }
            Some(Solution::Failed(_)) | None => {
                let words = compare::words(&agreed.lesson, part);
                return Err(anyhow!(
                    "on part {part} of a generated input the lesson gives {words}"
                ));
            }
        }
    }
    Ok(())
}
