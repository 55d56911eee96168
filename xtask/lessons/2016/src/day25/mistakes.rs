//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1("looks for a signal that starts with 1", |text| {
        first_to_send(text, &[1, 0].repeat(6))
    }),
    Mistake::part1("gives the number whose digits are sent, and not the start of a", |text| {
        let numbers: Vec<i128> = numbers(text)?;
        (part1(&parse(text)?)? + numbers[0] * numbers[1]).into_text()
    }),
];

fn first_to_send(text: &str, signal: &[i128]) -> Result<String> {
    let program = parse(text)?;
    let mut computer = Computer { program: &program, state: State::starting_with(0), steps: 0 };
    let sends_it = |&start: &i128| {
        computer.state = State::starting_with(start);
        signal.iter().all(|&wanted| computer.next_output().is_ok_and(|sent| sent == Some(wanted)))
    };
    (1..100_000).find(sends_it).into_text()
}
