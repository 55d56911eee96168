//! A year's samples as tests. The standard harness cannot mark a test as ignored at run time, and
//! a sample with nothing to check must not show as passed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use libtest_mimic::{Arguments, Trial};

use super::job::Job;
use super::{Day, Part, STACK_BYTES, Solver, Threads, Year};
use aoc_common::samples::Sample;

impl Year {
    /// The `main` of a year's `tests/samples.rs`, given the crate's folder.
    ///
    /// Each expected answer is a test, named like `day17::sample1::part2`. On a day that uses
    /// them, there is another for each instruction set, and for one and three threads. One more
    /// test holds the list of days against the files in `src`.
    pub fn test(&self, crate_folder: impl Into<PathBuf>) -> ExitCode {
        let (year, folder) = (*self, crate_folder.into());
        let mut trials =
            vec![trial("every_day_is_listed".into(), move || year.lists_files(&folder))];
        trials.extend(self.days().into_iter().flat_map(|day| trials_of(self.number, day)));
        libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
    }

    fn lists_files(&self, crate_folder: &Path) -> Result<()> {
        let file = |day: u8| crate_folder.join("src").join(format!("day{day:02}.rs"));
        let listed: BTreeSet<u8> = self.days().iter().map(Day::number).collect();
        ensure!(listed.len() == self.days().len(), "src/lib.rs lists one day number twice");
        for day in 1..=25 {
            match (file(day).is_file(), listed.contains(&day)) {
                (true, false) => bail!("day {day} is missing from the list in src/lib.rs"),
                (false, true) => {
                    bail!("day {day} is listed, but there is no {}", file(day).display())
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn trials_of(year: u16, day: Day) -> Vec<Trial> {
    let prefix = format!("day{:02}", day.number());
    let unchecked = |name: String| {
        trial(name, || bail!("there is no expected answer to check")).with_ignored_flag(true)
    };
    let samples = match day.samples() {
        Ok(samples) if samples.is_empty() => {
            return vec![unchecked(format!("{prefix}::no_samples"))];
        }
        Ok(samples) => samples,
        Err(cause) => return vec![trial(format!("{prefix}::samples"), || Err(cause))],
    };
    let mut trials = Vec::new();
    for sample in samples {
        let name = format!("{prefix}::sample{}", sample.number);
        if sample.expected == [None, None] {
            trials.push(unchecked(format!("{name}::no_expected_answer")));
        }
        for part in Part::BOTH.into_iter().filter(|&part| sample.expected[part as usize].is_some())
        {
            for (suffix, args) in machines(&day) {
                let sample = sample.clone();
                let test = move || check(year, day, &sample, part, &args);
                trials.push(trial(format!("{name}::part{part}{suffix}"), test));
            }
        }
    }
    trials
}

/// The ways to run a day that must all agree: a test name's end, and the flags.
fn machines(day: &Day) -> Vec<(String, Vec<String>)> {
    let mut all = vec![(String::new(), Vec::new())];
    if day.uses(&Solver::arg()) {
        let sets = Solver::instruction_sets().into_iter();
        all.extend(sets.map(|(set, _)| (format!("::{set}"), vec![format!("--solver={set}")])));
    }
    if day.uses(&Threads::arg()) {
        all.extend([1, 3].map(|n| (format!("::threads{n}"), vec![format!("--threads={n}")])));
    }
    all
}

fn check(year: u16, day: Day, sample: &Sample, part: Part, args: &[String]) -> Result<()> {
    let job = Job::for_sample(year, day, sample, args, &[part])?;
    match job.record(&job.solve(None, &mut |_| {})).fault(part) {
        Some(fault) => bail!("{}: {fault}", job.expected_in),
        None => Ok(()),
    }
}

fn trial(name: String, test: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(test)?;
        let result = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        result.map_err(|cause| format!("{cause:#}").into())
    })
}
