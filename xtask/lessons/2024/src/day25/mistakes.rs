//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1("wants a free cell between each pin and the key", |text| {
        pairs(text, |lock, key| (lock | lock >> WIDTH) & key == 0)
    }),
    Mistake::part1("lets a pin and the key overlap by one cell", |text| {
        pairs(text, |lock, key| lock << WIDTH & key == 0)
    }),
    Mistake::part1("checks only four of the five columns", |text| {
        let last_column = (0..HEIGHT).fold(0, |cells, _| cells << WIDTH | 1);
        pairs(text, |lock, key| lock & key & !last_column == 0)
    }),
    Mistake::part1("counts each pair twice", |text| (2 * part1(&parse(text)?)).into_text()),
    Mistake::part1("counts the locks that some key fits, and not the pairs", |text| {
        let Drawings { locks, keys } = parse(text)?;
        locks.iter().filter(|&lock| keys.iter().any(|key| key & lock == 0)).count().into_text()
    }),
];

fn pairs(text: &str, fits: impl Fn(u64, u64) -> bool) -> Result<String> {
    let Drawings { locks, keys } = parse(text)?;
    locks
        .iter()
        .map(|&lock| keys.iter().filter(|&&key| fits(lock, key)).count())
        .sum::<usize>()
        .into_text()
}
