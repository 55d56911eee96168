//! No generator makes a real input's answer, which `counterexample` would give away.

use aoc_core::generate::Scale;
use aoc_core::runner::Part;
use lessons_2023::YEAR;

/// These answers are products of a few primes, of which real inputs have only some.
#[test]
fn products_keep_clear_of_the_real_primes() {
    for (day, real_factors) in [(8, 263..=307), (20, 3700..=4100)] {
        for seed in 0..10 {
            let text = YEAR.days()[day - 1].generate(seed, Scale::REAL).unwrap();
            let answer = YEAR.solve(day as u8, &text, &[Part::Two], &[]).unwrap().remove(0);
            let answer: u64 = answer.unwrap().parse().unwrap();

            let mut factors = real_factors.clone();
            assert!(!factors.any(|factor| answer.is_multiple_of(factor)), "day {day}: {answer}");
        }
    }
}
