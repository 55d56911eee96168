//! A test for each expected answer of each sample, on each way to run the day.

use anyhow::{Context, Result, bail};
use aoc_common::samples::Sample;
use libtest_mimic::Trial;

use super::compare::{self, REFERENCE};
use super::{trial, watch};
use crate::runner::job::Job;
use crate::runner::{Day, Part, Solver, Threads};

pub(super) fn trials(year: u16, day: Day) -> Vec<Trial> {
    match day.samples() {
        Ok(samples) if samples.is_empty() => vec![unchecked(&day, "no_samples")],
        Ok(samples) => samples.iter().flat_map(|sample| trials_of(year, day, sample)).collect(),
        Err(cause) => vec![trial(&day, "samples", || Err(cause))],
    }
}

fn trials_of(year: u16, day: Day, sample: &Sample) -> Vec<Trial> {
    let name = format!("sample{}", sample.number);
    if sample.expected == [None, None] {
        return vec![unchecked(&day, &format!("{name}::no_expected_answer"))];
    }

    let mut trials = Vec::new();
    for part in Part::BOTH.into_iter().filter(|&part| sample.expected[part as usize].is_some()) {
        let on = |suffix: &str, flag: Option<String>| {
            let sample = sample.clone();
            let test = move || check(year, day, &sample, part, flag.as_slice());
            trial(&day, &format!("{name}::part{part}{suffix}"), test)
        };
        if let Some(reason) = &sample.ignore {
            let reason = aoc_common::terminal::printable(reason).replace('\n', " ");
            trials.push(on(&format!(" ({reason})"), None).with_ignored_flag(true));
            continue;
        }

        trials.push(on("", None));
        if day.has_two_solvers() {
            trials.push(
                on("::reference", Some(REFERENCE.into())).with_ignored_flag(day.is_too_slow()),
            );
        }
        for way in compare::other_ways(&day, day.uses(&Solver::arg()), day.uses(&Threads::arg())) {
            trials.push(on(&format!("::{}", way.name), Some(way.flag)));
        }
    }
    trials
}

fn unchecked(day: &Day, name: &str) -> Trial {
    trial(day, name, || bail!("there is no expected answer to check")).with_ignored_flag(true)
}

fn check(year: u16, day: Day, sample: &Sample, part: Part, args: &[String]) -> Result<()> {
    let job = Job::for_sample(year, day, sample, args, &[part])?;
    watch::trying(&sample.text);
    let outcome = job.solve(None, &mut |_| {});
    if let Some(fault) = job.record(&outcome).fault(part) {
        bail!("{}: {fault}", job.expected_in);
    }

    // What a fast solver asks about the CPU shows only once it has run.
    if day.fast.is_some() && args.is_empty() && !day.is_too_slow() {
        for way in
            compare::other_ways(&day, outcome.instruction_set.is_some(), outcome.threads.is_some())
        {
            check(year, day, sample, part, std::slice::from_ref(&way.flag))
                .with_context(|| format!("under {}", way.flag))?;
        }
    }
    Ok(())
}
