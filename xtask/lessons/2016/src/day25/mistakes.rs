//! The wrong solvers that players write.

#![cfg(feature = "mistakes")]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1("looks for a signal that starts with 1", |text| {
        first_to_send(text, &[1, 0].repeat(6))
    }),
    Mistake::part1("gives the number whose digits are sent, and not the start of a", |text| {
        let numbers: Vec<i64> = numbers(text)?;
        (part1(&parse(text)?)? + numbers[0] * numbers[1]).into_text()
    }),
];

fn first_to_send(text: &str, signal: &[i64]) -> Result<String> {
    let program = parse(text)?;
    let mut budget = Budget::default();
    let sends_it = |&start: &i64| {
        let mut computer = Computer::new(&program, [start, 0, 0, 0]);
        signal
            .iter()
            .all(|&wanted| computer.next_output(&mut budget).is_ok_and(|sent| sent == Some(wanted)))
    };
    (1..100_000).find(sends_it).into_text()
}
