//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1(
        "looks for a signal that starts with 1, and checks only its first dozen",
        |text| {
            // One more binary digit of 1 goes in front of the right signal.
            let product = product(text)?;
            let sent = part1(&parse(text)?)? + product;
            (2 * sent + 1 - product).into_text()
        },
    ),
    Mistake::part1("gives the number whose digits are sent, and not the start of a", |text| {
        (part1(&parse(text)?)? + product(text)?).into_text()
    }),
];

/// What a real program adds to the start of `a`.
fn product(text: &str) -> Result<i128> {
    let numbers: Vec<i128> = numbers(text)?;
    let [first, second] = numbers.first_chunk().context("the program has no two numbers")?;
    first.checked_mul(*second).context("the product is too large")
}
