//! A test for each expected answer of each sample, on each way to run the day.

use anyhow::{Context, Result, bail};
use aoc_common::Part;
use aoc_common::outcome::Outcome;
use aoc_common::samples::Sample;
use libtest_mimic::Trial;

use super::compare::{self, Way};
use super::trial::trial;
use super::watch;
use crate::runner::cli::Job;
use crate::runner::day::{Day, Settings, Solver};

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
        let on = |suffix: &str, way: Way| {
            let sample = sample.clone();
            let test = move || check(year, day, &sample, part, &way.settings).map(drop);
            trial(&day, &format!("{name}::part{part}{suffix}"), test)
        };
        if let Some(reason) = &sample.ignore {
            let reason = aoc_common::terminal::printable(reason).replace('\n', " ");
            trials.push(on(&format!(" ({reason})"), Way::usual()).with_ignored_flag(true));
            continue;
        }

        let sample = sample.clone();
        let usual = move || check_in_every_way(year, day, &sample, part);
        trials.push(trial(&day, &format!("{name}::part{part}"), usual));

        if day.has_two_solvers() {
            trials.push(
                on("::reference", Way::on(Solver::Reference)).with_ignored_flag(day.is_too_slow()),
            );
        }
        for way in compare::other_ways((day.picks_its_solver)(), (day.has_threads)()) {
            trials.push(on(&format!("::{}", way.name), way));
        }
    }
    trials
}

fn unchecked(day: &Day, name: &str) -> Trial {
    trial(day, name, || bail!("there is no expected answer to check")).with_ignored_flag(true)
}

fn check_in_every_way(year: u16, day: Day, sample: &Sample, part: Part) -> Result<()> {
    let outcome = check(year, day, sample, part, &Settings::default())?;
    if day.fast.is_none() || day.is_too_slow() {
        return Ok(());
    }

    // What a fast solver asks about the CPU shows only once it has run.
    for way in compare::other_ways(outcome.instruction_set.is_some(), outcome.threads.is_some()) {
        check(year, day, sample, part, &way.settings)
            .with_context(|| format!("under {}", way.flag))?;
    }
    Ok(())
}

fn check(year: u16, day: Day, sample: &Sample, part: Part, settings: &Settings) -> Result<Outcome> {
    let job = Job::for_sample(year, day, sample, settings, &[part])?;
    watch::trying(&sample.text);
    let outcome = job.solve(None, &mut |_| {});

    if let Some(fault) = job.record(&outcome).fault(part) {
        bail!("{}: {fault}", job.expected_in);
    }
    Ok(outcome)
}
