//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1("subtracts the left ID from the right one, and keeps the sign", |text| {
        signed_total(text).into_text()
    }),
    Mistake::part1("subtracts the right ID from the left one, and keeps the sign", |text| {
        (-signed_total(text)?).into_text()
    }),
    Mistake::part1("pairs the IDs as they stand in the lines", |text| {
        let Lists { left, right } = parse(text)?;
        left.iter()
            .zip(right)
            .map(|(one, other)| u64::from(one.abs_diff(other)))
            .sum::<u64>()
            .into_text()
    }),
    Mistake::both(
        "keeps the right list in a set, so that an ID which comes again counts once",
        |text, part| {
            let mut lists = parse(text)?;
            lists.right.sort_unstable();
            lists.right.dedup();
            part.pick(part1(&lists).into(), part2(&lists)).into_text()
        },
    ),
    Mistake::part2("adds up how often the IDs come, and does not multiply by them", |text| {
        let Lists { left, right } = parse(text)?;
        right.iter().filter(|id| left.contains(id)).count().into_text()
    }),
];

fn signed_total(text: &str) -> Result<i64> {
    let Lists { left, right } = parse(text)?;
    Ok(left.into_iter().zip(right).map(|(one, other)| i64::from(other) - i64::from(one)).sum())
}
