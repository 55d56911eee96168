//! # [Clock Signal](https://adventofcode.com/2016/day/25)
//!
//! Assembunny, the language of day 12, gains `out`, which sends a number. We want the lowest
//! positive start for register `a` with which the program sends 0, 1, 0, 1 and so on for ever.
//!
//! Put into a language with arithmetic, every real program says this:
//!
//! ```text
//! sum = a + the product of the numbers in lines 2 and 3
//! for ever:
//!     rest = sum
//!     while rest is not 0:
//!         send rest % 2
//!         rest = rest / 2
//! ```
//!
//! So it sends the binary digits of the sum, from the lowest, over and over. Those go 0, 1, 0, 1
//! only if the sum is 10, 1010, 101010 or the like in binary. With a product of 30, the next such
//! sum is 101010, which is 42, so the answer is 12.
//!
//! You can read your answer off like that, which is called reverse engineering. The code here works
//! for any program: it tries 1, 2, 3 and so on, and most starts fail within a few numbers.
//!
//! The hard part is "for ever". But a computer that is in the same state as before, with the same
//! registers and the same next instruction, must do the same again. So we stop once a state comes
//! back after a pair of 0 and 1. To save memory we keep only one state, and replace it after pair 1,
//! 2, 4, 8 and so on, until the wait is long enough. This is Brent's cycle detection:
//!
//! ```text
//! pair    1  2  3  4  5  6  7
//! state   A  B  C  D  B  C  D
//! kept    A  B  B  D  D  D  D is back, so this is a clock
//! ```

mod fast;
mod generate;
mod mistakes;
#[cfg(test)]
mod tests;

use aoc_core::prelude::*;

// This is day 12's interpreter, which also pauses at each `out`.
use crate::assembunny::{self, Budget, Computer, Instruction};

day! {
    day: 25,
    title: "Clock Signal",
    samples: "../samples/day25.toml",
    parts: 1,
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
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
        debugln!("trying {start}");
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
            let sent = computer.next_output(budget)?;
            if sent != Some(wanted) {
                debugln!("  after {pairs} good pairs, it sends {sent:?} in place of {wanted}");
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
