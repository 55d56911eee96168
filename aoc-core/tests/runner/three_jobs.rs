//! Days with a lesson, a fast solver and a generator.

use aoc_core::runner::Year;

use crate::support::{Done, Home};

pub const YEAR: Year = Year::new(1999, &[sums::DAY, mistaken::DAY, plain::DAY]);

mod sums {
    use aoc_core::generate::{Rng, Scale};
    use aoc_core::prelude::*;

    day! { day: 1, title: "Sums", samples: "samples/tuned.toml", fast: fast, generator: input }

    pub fn parse(text: &str) -> Result<Vec<i32>> {
        parse::lines(text, Scanner::integer)
    }

    pub fn part1(values: &[i32]) -> i64 {
        values.iter().copied().map(i64::from).sum()
    }

    pub fn part2(values: &[i32]) -> Option<i32> {
        values.iter().copied().max()
    }

    pub fn input(rng: &mut Rng, scale: Scale) -> String {
        rng.lines(scale.count(2, 100), |rng| rng.range(1..10).to_string())
    }

    /// Declines to parse a minus, and declines part 1 if there is a 0.
    pub mod fast {
        use aoc_core::fast::{self, Cursor};

        pub fn parse(text: &str) -> Option<Vec<u64>> {
            let mut cursor = Cursor::new(text);
            let mut values = Vec::new();
            while !cursor.is_done() {
                values.push(cursor.short_number()?);
                cursor.end_line()?;
            }
            Some(values)
        }

        pub fn part1(values: &[u64]) -> Option<u64> {
            (!values.contains(&0)).then(|| values.iter().sum())
        }

        pub fn part2(values: &[u64]) -> Option<u64> {
            fast::level();
            fast::threads().map(values, |&value| value).into_iter().max()
        }
    }
}

/// Its fast solver drops a repeated number, which the sample does not have.
mod mistaken {
    use aoc_core::prelude::*;

    use super::sums::{input, parse, part1, part2};

    day! { day: 2, title: "Mistaken", samples: "samples/tuned.toml", fast: fast, generator: input }

    mod fast {
        pub use crate::three_jobs::sums::fast::{part1, part2};

        pub fn parse(text: &str) -> Option<Vec<u64>> {
            let mut values = crate::three_jobs::sums::fast::parse(text)?;
            values.dedup();
            Some(values)
        }
    }
}

mod plain {
    use aoc_core::prelude::*;

    day! { day: 3, title: "Plain", parts: 1, }

    fn parse(_: &str) -> Result<()> {
        Ok(())
    }

    fn part1((): &()) -> u8 {
        1
    }
}

fn run(args: &str, stdin: &str) -> Done {
    Home::with(&[]).run_as("tuned", args, stdin)
}

pub fn the_lesson_does_whatever_the_fast_solver_declines() {
    for (flags, text, answer, solvers) in [
        ("", "1\n2", "3", ["fast", "fast"]),
        ("", "0\n2", "2", ["reference", "fast"]),
        ("", "-1\n2", "1", ["reference", "reference"]),
        ("--solver reference", "1\n2", "3", ["reference", "reference"]),
    ] {
        let line = &run(&format!("1 --input - --json {flags}"), text).json()[0];
        assert_eq!([&line["part1"], &line["part2"]], [answer, "2"]);
        assert_eq!([&line["solver1"], &line["solver2"]], solvers);
    }
    run("1 --input -", "0\n2").shows(0, &["Part 1: 2\nPart 2: 2\n"]);
    run("1 --input -", "1\nx").shows(1, &["line 2, column 1: expected a number"]);
    run("1 --input - --json --threads 3", "1").shows(0, &[r#""threads":3"#]);
}

pub fn bench_shows_both_solvers() {
    run("1 --bench", "").shows(0, &["lesson ", ", fast ", "× as fast"]);
    assert!(run("1 --bench --json --solver auto", "").json()[0]["reference_nanos"].is_null());
    run("2 --bench --input -", "4\n4")
        .shows(1, &["the fast solver gives 4, but the lesson gives 8"]);
}

pub fn only_a_day_with_a_generator_has_its_flags() {
    assert_eq!(run("1 --generate 1 --scale 1", "").out, "6\n7\n");
    assert_eq!(run("1 --generate 1", "").out.lines().count(), 100);
    assert_eq!(run("--scale 1000 --generate 1 1", "").out.lines().count(), 1000);
    for args in
        ["1 --generate 1 --scale 0", "1 --generate 1 --scale 1001", "1 --scale 5", "1 --generate x"]
    {
        run(args, "").shows(2, &[]);
    }
    Home::with(&[]).run("1 --generate 1").shows(2, &["day 1 has no generator"]);

    let listed = run("--list", "").json();
    assert!(listed[0]["generator"] == true && listed[0]["fast"] == true);
    assert!(listed[2]["generator"] == false && listed[2]["title"] == "Plain");
}

pub fn a_planted_mistake_is_caught_with_a_small_input() {
    let tests = |filter| Home::with(&[]).run_as("tuned tests", filter, "");
    tests("day01")
        .shows(0, &["part1::reference", "day01::generated", "day01::damage", "1 ignored"]);
    tests("day02::sample").shows(0, &[]);
    tests("day02::damage").shows(101, &["the fast solver gives", "damage with seed"]);

    let failed = tests("day02::generated");
    failed.shows(101, &["on part 1 the fast solver gives"]);
    let (command, rest) = failed.out.split_once("`y1999 ").unwrap().1.split_once("`:\n").unwrap();
    let input = run(command, "").out;
    assert!(input.lines().count() == 2 && rest.starts_with(&input), "{}", failed.out);
}
