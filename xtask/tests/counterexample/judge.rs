//! A year with a day that can judge, and one that cannot.

use aoc_core::runner::Year;

pub const YEAR: Year = Year::new(2015, &[sums::DAY, unfair::DAY]);

mod sums {
    use aoc_core::generate::{Rng, Scale};
    use aoc_core::prelude::*;

    day! { day: 1, title: "Sums", samples: "sums.toml", generator: input, cuts: has_two_lines }

    fn parse(text: &str) -> Result<Vec<u32>> {
        numbers(text)
    }

    fn part1(values: &[u32]) -> u32 {
        values.iter().sum()
    }

    fn part2(values: &[u32]) -> Option<u32> {
        values.iter().copied().max()
    }

    fn input(rng: &mut Rng, scale: Scale) -> String {
        rng.lines(scale.count(2, 100), |rng| rng.range(1..10).to_string())
    }

    fn has_two_lines(text: &str) -> bool {
        text.lines().count() >= 2
    }
}

mod unfair {
    use aoc_core::generate::{Rng, Scale};
    use aoc_core::prelude::*;

    day! { day: 2, title: "Unfair", parts: 1, generator: input }

    fn parse(_: &str) -> Result<u32> {
        bail!("an unfair input")
    }

    fn part1(value: &u32) -> u32 {
        *value
    }

    fn input(rng: &mut Rng, _: Scale) -> String {
        rng.range(0..1_000_000).to_string()
    }
}
