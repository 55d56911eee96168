//! Tries a day on generated inputs, the small ones first.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use aoc_common::outcome::Solution;
use aoc_common::shrink::{self, Find, Origin};
use aoc_common::{Part, text};

use super::{compare, watch};
use crate::generate::Scale;
use crate::runner::day::{Day, Settings, Year};
use crate::runner::exec::solution;

/// Each scale, and how many seeds are tried at it.
const QUICK: [(u16, usize); 5] = [(1, 60), (3, 30), (10, 6), (30, 2), (100, 1)];
const LONG: [(u16, usize); 8] =
    [(1, 300), (2, 200), (3, 150), (5, 150), (10, 100), (30, 60), (100, 39), (200, 1)];
const TIME_TO_SHRINK: Duration = Duration::from_secs(2);

pub(super) fn quick(year: &Year, day: &Day) -> Result<()> {
    try_cases(year, day, &QUICK.map(|(scale, seeds)| (scale, day.share_of(seeds).max(1))))
}

pub(super) fn long(year: &Year, day: &Day) -> Result<()> {
    let seeds = |usual| if day.is_too_slow() { 1 } else { usual };
    try_cases(year, day, &LONG.map(|(scale, usual)| (scale, seeds(usual))))
}

fn try_cases(year: &Year, day: &Day, plan: &[(u16, usize)]) -> Result<()> {
    let mut seeds = 0..;
    for &(scale, count) in plan {
        for seed in seeds.by_ref().take(count) {
            let origin = Origin { seed, scale };
            let text = generate(day, origin)?;
            if let Err(failure) = check(day, origin, &text) {
                return Err(smallest(year, day, Find { origin, text, failure })?);
            }
        }
    }
    Ok(())
}

/// The failure on the smallest input that can be found.
fn smallest(year: &Year, day: &Day, first: Find<anyhow::Error>) -> Result<anyhow::Error> {
    let Find { origin, text, failure } = shrink::by_seeds(
        first,
        1,
        TIME_TO_SHRINK,
        |origin| generate(day, origin),
        |origin, text| Ok(check(day, origin, text).err()),
    )?;
    Ok(anyhow!(
        "{failure:#}\nThe smallest input found is that of `{} {} --generate {} --scale {}`:\n{}",
        year.program(),
        day.number(),
        origin.seed,
        origin.scale,
        watch::quoted(&text)
    ))
}

fn generate(day: &Day, Origin { seed, scale }: Origin) -> Result<String> {
    day.generate(seed, Scale::new(scale.into())?).context("the day has no generator")
}

fn check(day: &Day, origin: Origin, generated: &str) -> Result<()> {
    let text = text::input(generated.as_bytes()).context("the generator's text is no input")?;
    let agreed = compare::both_solvers(day, &text, &Settings::default(), &Part::BOTH)?;

    for &part in day.parts {
        match agreed.lesson.result(part).map(solution) {
            Some(Solution::Unsolved) => {}
            Some(Solution::Answer(_))
                if agreed.declined != Some(part)
                    || usize::from(origin.scale) != Scale::REAL.get() => {}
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
