//! # Clock Signal
//!
//! Assembunny, the language of day 12, gains `out`, which sends a number. We want the lowest
//! positive start for register `a` with which the program sends 0, 1, 0, 1 and so on for ever.
//!
//! We try 1, 2, 3 and so on. Most starts fail within a few numbers. The hard part is "for ever",
//! since a signal could go wrong after any number of right ones. But a computer that is in the same
//! state as before, with the same registers and the same next instruction, must do the same again.
//! So we look at its state after each pair of 0 and 1, and stop when one comes back.
//!
//! Keeping every state could fill the memory. We keep only one, and replace it after pair 1, 2, 4,
//! 8 and so on. Sooner or later the wait is long enough for the kept state to come round:
//!
//! ```text
//! pair    1  2  3  4  5  6  7
//! state   A  B  C  D  B  C  D
//! kept    A  B  B  D  D  D  D is back, so this is a clock
//! ```

mod fast;
mod generate;
#[cfg(test)]
mod tests;

use aoc_core::prelude::*;

use crate::assembunny::{self, Budget, Computer, Instruction};

day! {
    day: 25,
    title: "Clock Signal",
    samples: "../samples/day25.toml",
    parts: 1,
    fast: fast,
    generator: generate::input,
    test_cost: 100,
}

fn parse(text: &str) -> Result<Vec<Instruction>> {
    assembunny::parse(text)
}

fn part1(program: &[Instruction]) -> Result<i64> {
    // All the tries share one budget of steps, so a program that makes no clock is stopped too.
    let mut budget = Budget::default();

    let mut start = 1;
    loop {
        let computer = Computer::new(program, [start, 0, 0, 0]);
        let verdict = is_clock(computer, &mut budget);
        if verdict.with_context(|| format!("stopped while trying {start}"))? {
            return Ok(start);
        }
        start += 1;
    }
}

fn is_clock(mut computer: Computer, budget: &mut Budget) -> Result<bool> {
    let mut kept = None;
    let mut pairs = 0_u64;
    loop {
        for wanted in [0, 1] {
            if computer.next_output(budget)? != Some(wanted) {
                return Ok(false);
            }
        }
        if kept.as_ref() == Some(&computer) {
            return Ok(true);
        }

        pairs += 1;
        if pairs.is_power_of_two() {
            kept = Some(computer.clone());
        }
    }
}
