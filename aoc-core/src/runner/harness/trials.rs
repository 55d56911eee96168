//! A year's tests.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use aoc_common::paths;
use libtest_mimic::{Arguments, Trial};

use super::trial::{in_full, trial};
use super::{agreement, damage, mistakes, samples};
use crate::runner::day::{Day, Year};

impl Year {
    /// The `main` of a year's `tests/samples.rs`, given the crate's folder.
    ///
    /// | test | what it checks |
    /// | --- | --- |
    /// | `day17::sample1::part2` | An expected answer. It is checked on the lesson too, on each instruction set, and on one and three threads, where the day has those |
    /// | `day17::generated` | The lesson answers generated inputs at a few scales, and the fast solver agrees on each instruction set |
    /// | `day17::damage` | See [`with_damage_tests`](Self::with_damage_tests) |
    /// | `day17::mistakes` | Each known mistake gives a wrong answer on some generated input |
    /// | `day17::long_agreement` | `generated` and `damage` on 1,000 inputs. It is ignored unless asked for |
    /// | `every_day_is_listed` | The list of days fits the files in `src` |
    pub fn test(&self, crate_folder: impl Into<PathBuf>) -> ExitCode {
        let year = *self;
        let folder = crate_folder.into();
        let lists_files = move || year.lists_files(&folder).map_err(in_full);
        let mut trials = vec![Trial::test("every_day_is_listed", lists_files)];

        // A day from the lessons is tested there.
        for day in self.days().into_iter().filter(|day| !day.is_borrowed) {
            trials.extend(samples::trials(self.number, day));
            if day.generator.is_some() {
                trials.extend(self.generated_trials(day));
            }
        }
        libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
    }

    /// Has [`test`](Self::test) run [`test_damage`](Self::test_damage) too.
    ///
    /// It does so on the days that have a generator, which leaves a day that is new in peace.
    pub const fn with_damage_tests(mut self) -> Self {
        self.has_damage_tests = true;
        self
    }

    /// Tells the damage test that any text is an input of `day`, even one with a title above it.
    pub const fn with_any_text_on(mut self, day: u8) -> Self {
        self.day_of_any_text = Some(day);
        self
    }

    fn generated_trials(self, day: Day) -> Vec<Trial> {
        let quick = trial(&day, "generated", move || agreement::quick(&self, &day));
        let mut trials = vec![quick.with_ignored_flag(day.is_too_slow())];

        if self.has_damage_tests {
            let damage = trial(&day, "damage", move || damage::quick(&self, &day));
            trials.push(damage.with_ignored_flag(day.is_too_slow()));
        }

        if !day.mistakes.is_empty() {
            trials.push(trial(&day, "mistakes", move || mistakes::all_show(&day)));
        }

        let long = trial(&day, "long_agreement", move || {
            agreement::long(&self, &day)?;
            if self.has_damage_tests { damage::long(&day) } else { Ok(()) }
        });
        trials.push(long.with_ignored_flag(true));
        trials
    }

    fn lists_files(&self, crate_folder: &Path) -> Result<()> {
        let file = |day: u8| paths::day_source(crate_folder, day);
        let listed: BTreeSet<u8> = self.days().iter().map(Day::number).collect();
        ensure!(listed.len() == self.days().len(), "src/lib.rs lists one day number twice");

        for day in 1..=25 {
            let is_own = self.days().iter().any(|it| it.number() == day && !it.is_borrowed);
            match (file(day).is_file(), is_own) {
                (true, false) => bail!("day {day} is missing from the list in src/lib.rs"),
                (false, true) => {
                    bail!("day {day} is listed, but there is no {}", paths::shown(&file(day)))
                }
                _ => {}
            }
        }
        Ok(())
    }
}
