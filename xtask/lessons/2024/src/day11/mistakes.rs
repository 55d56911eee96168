//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("blinks once too few times", |text, part| stones(text, part.pick(24, 74))),
    Mistake::both("blinks once too often", |text, part| stones(text, part.pick(26, 76))),
    Mistake::both("keeps a stone's number in 32 bits", |text, part| {
        count(text, part, |next, stone, count| {
            for new_stone in changed(stone) {
                *next.entry((new_stone as u32).into()).or_default() += count;
            }
        })
    }),
    Mistake::part2("sets the count of a new stone, and does not add to it", |text| {
        count(text, Part::Two, |next, stone, count| {
            next.extend(changed(stone).into_iter().map(|it| (it, count)))
        })
    }),
    Mistake::part2("makes one stone of two equal halves", |text| {
        count(text, Part::Two, |next, stone, count| {
            for new_stone in FastSet::from_iter(changed(stone)) {
                *next.entry(new_stone).or_default() += count;
            }
        })
    }),
    Mistake::part2("counts the stones in 32 bits", |text| {
        (stones(text, 75)?.parse::<u128>()? as u32).into_text()
    }),
    Mistake::part2("counts the different numbers, and not the stones", |text| {
        after_blinking(&numbers(text)?, 75).len().into_text()
    }),
    Mistake::part2("blinks 75 more times after the first 25", |text| stones(text, 100)),
];

fn stones(text: &str, blinks: u8) -> Result<String> {
    after_blinking(&numbers(text)?, blinks).values().sum::<u128>().into_text()
}

/// `add` puts what becomes of so many stones with one number into the next counts.
fn count(text: &str, part: Part, add: fn(&mut Counts, u64, u128)) -> Result<String> {
    let mut counts = after_blinking(&numbers(text)?, 0);
    for _ in 0..part.pick(25, 75) {
        for (stone, count) in std::mem::take(&mut counts) {
            add(&mut counts, stone, count);
        }
    }
    counts.values().sum::<u128>().into_text()
}
