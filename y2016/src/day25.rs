//! Try 1, 2, 3 and so on, until the program sends 0, 1, 0, 1 for ever.
//!
//! No number of right digits proves "for ever", but a repeat does: if the whole computer is in the
//! same state after two pairs of digits, it goes round again. Comparing with one saved state, which
//! is renewed at ever longer intervals, finds any such cycle.

use aoc_core::prelude::*;

use crate::assembunny::{Budget, Computer};

day! { day: 25, title: "Clock Signal", samples: "../samples/day25.toml", parts: 1 }

fn parse(text: &str) -> Result<Computer> {
    Computer::parse(text)
}

fn part1(computer: &Computer) -> Result<i64> {
    // All the tries share one budget, so a program that never makes a clock is stopped too.
    let (mut budget, mut start) = (Budget::default(), 1);
    while !is_clock(computer.with([start, 0, 0, 0]), &mut budget)
        .with_context(|| format!("stopped while trying {start}"))?
    {
        start += 1;
    }
    Ok(start)
}

fn is_clock(mut computer: Computer, budget: &mut Budget) -> Result<bool> {
    let (mut saved, mut pairs) = (None, 0_u64);
    while computer.next_output(budget)? == Some(0) && computer.next_output(budget)? == Some(1) {
        if saved.as_ref() == Some(&computer) {
            return Ok(true);
        }
        pairs += 1;
        if pairs.is_power_of_two() {
            saved = Some(computer.clone());
        }
    }
    Ok(false)
}
