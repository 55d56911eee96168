//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("numbers the elves from 0", |text, part| {
        (DAY.answer(part, text)?.parse::<u64>()? - 1).into_text()
    }),
    Mistake::both("seats one elf too few", |text, part| {
        DAY.answer(part, &(parse(text)? - 1).to_string())
    }),
    Mistake::part2("robs the right one of two elves that are across the circle", |text| {
        winner(parse(text)?, |elves| elves.div_ceil(2))
    }),
];

/// `victim` says how many seats on the robbed elf sits. The winner's seat is found backwards, from
/// a circle of one.
fn winner(elves: u64, victim: fn(u64) -> u64) -> Result<String> {
    ensure!(elves < 100_000_000, "there are too many elves");
    let mut seat = 0;
    for circle in 2..=elves {
        seat = (seat + 1) % (circle - 1);
        seat += u64::from(seat >= victim(circle));
    }
    (seat + 1).into_text()
}
