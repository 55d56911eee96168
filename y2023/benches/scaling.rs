//! What ten times the usual input costs, on the days that have a generator.

#[path = "../tests/days/look_alike.rs"]
mod look_alike;

use aoc_common::bench::Race;
use aoc_core::runner::Part;
use fastrand::Rng;
use y2023::YEAR;

type Generator = fn(&mut Rng, usize) -> String;

/// Each day's generator, and the size of a real input.
const DAYS: [(u8, Generator, usize); 6] = [
    (12, look_alike::springs, 1000),
    (14, look_alike::platform, 100 * 100),
    (16, look_alike::contraption, 110 * 110),
    (21, look_alike::real_garden, 131 * 131),
    (22, look_alike::bricks, 1300),
    (25, look_alike::wiring, 1500),
];

fn main() {
    for (day, generate, usual) in DAYS {
        let solve = move |text: &str| {
            YEAR.solve(day, text, &Part::BOTH, &[])
                .is_ok_and(|parts| parts.iter().all(Result::is_ok))
        };
        if !solve(&generate(&mut Rng::with_seed(1), usual)) {
            println!("day {day} is not solved");
            continue;
        }
        let mut race = Race::new(format!("day {day}"));
        for (name, size) in [("ten times", 10 * usual), ("the usual size", usual)] {
            let text = generate(&mut Rng::with_seed(1), size);
            race.add(name, move || assert!(solve(&text), "day {day} has no answer"));
        }
        race.run();
    }
}
