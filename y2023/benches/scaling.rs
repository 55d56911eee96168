//! What ten times a real input's size costs, on every day that has a generator.

use aoc_common::bench::{self, Race};
use aoc_core::generate::Scale;
use aoc_core::runner::Part;
use y2023::YEAR;

fn main() -> aoc_core::prelude::Result<()> {
    for day in YEAR.days() {
        let name = format!("day {:02}", day.number());
        if !bench::is_wanted(&name) {
            continue;
        }
        let Some(usual) = day.generate(1, Scale::REAL) else { continue };
        let Some(large) = day.generate(1, Scale::new(1000)?) else { continue };

        let is_solved = |text: &str| {
            let parts = YEAR.solve(day.number(), text, &Part::BOTH, &[]);
            parts.is_ok_and(|parts| parts.iter().all(Result::is_ok))
        };
        let growth = large.len() as f64 / usual.len() as f64;
        let mut race = Race::new(format!("{name}, on {growth:.1} times the text"));
        race.add("scale 1000", || assert!(is_solved(&large), "{name} has no answer"));
        race.add("scale 100", || assert!(is_solved(&usual), "{name} has no answer"));
        race.run();
    }
    Ok(())
}
