//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1("reads the 1 of `jnz 1 5` as a register, which holds 0", |text| {
        DAY.answer(Part::One, &text.replace("jnz 1 ", "jnz 0 "))
    }),
    Mistake::both("reads only the first digit of a number", |text, part| {
        let shortened = |line: &str| match line.split_once(' ') {
            Some(("cpy", rest)) => format!("cpy {} {}", &rest[..1], &rest[rest.len() - 1..]),
            _ => line.into(),
        };
        DAY.answer(part, &text.lines().map(shortened).collect::<Vec<_>>().join("\n"))
    }),
    Mistake::both("stops before the last instruction", |text, part| {
        DAY.answer(part, text.rsplit_once('\n').context("there is one line")?.0)
    }),
    Mistake::part2("sets another register than c to 1", |text| {
        DAY.answer(Part::One, &format!("cpy 1 b\n{text}"))
    }),
];
