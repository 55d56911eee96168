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
//! registers and the same next instruction, must do the same again. So we remember its state after
//! each pair of 0 and 1, and stop when one comes back. This is cycle detection:
//!
//! ```text
//! pair    1  2  3  4
//! state   A  B  C  A    A is back, so this is a clock
//! ```

mod fast;
mod generate;
mod mistakes;
#[cfg(test)]
mod tests;

use aoc_core::fast::TooMuchWork;
use aoc_core::prelude::*;

// Days 23 and 25 share these two types, and the reading of the text into them.
use crate::assembunny::Instruction::{self, Add, Copy, JumpIfNotZero, Out};
use crate::assembunny::Operand::Register;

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

/// For all the tries together. A real program takes about 10 million.
const MOST_STEPS: usize = 100_000_000;
const MOST_PAIRS: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    registers: [i128; 4],
    /// The place of the next instruction.
    counter: i128,
}

struct Computer<'a> {
    program: &'a [Instruction],
    state: State,
    steps: usize,
}

fn parse(text: &str) -> Result<Vec<Instruction>> {
    if let Some(at) = text.find("tgl") {
        bail!(ParseError::at(&text[at..], "only day 23 has tgl"));
    }
    crate::assembunny::parse(text)
}

fn part1(program: &[Instruction]) -> Result<i128> {
    let mut computer = Computer { program, state: State::starting_with(1), steps: 0 };
    let mut start = 1;

    while !computer.is_a_clock()? {
        debugln!("{start} makes no clock");
        start += 1;
        computer.state = State::starting_with(start);
    }
    Ok(start)
}

impl Computer<'_> {
    fn is_a_clock(&mut self) -> Result<bool> {
        let mut seen = FastSet::default();
        while seen.insert(self.state) {
            must_be_few(seen.len())?;
            if self.next_output()? != Some(0) || self.next_output()? != Some(1) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Runs up to the next `out`, and pauses there. It is `None` if the program ends first.
    fn next_output(&mut self) -> Result<Option<i128>> {
        let State { registers, counter } = &mut self.state;

        while self.steps < MOST_STEPS {
            self.steps += 1;
            let place = usize::try_from(*counter).unwrap_or(usize::MAX);
            let Some(&instruction) = self.program.get(place) else { return Ok(None) };

            *counter += 1;
            match instruction {
                Copy(from, Register(to)) => registers[to] = from.read(registers),
                Add(Register(to), amount) => registers[to] += i128::from(amount),
                JumpIfNotZero(test, offset) if test.read(registers) != 0 => {
                    *counter += offset.read(registers) - 1
                }
                Out(value) => {
                    debugln!("  it sends {}", value.read(registers));
                    return Ok(Some(value.read(registers)));
                }
                _ => {}
            }
        }
        bail!(TooMuchWork::new(format!("no clock is found within the limit of {MOST_STEPS} steps")))
    }
}

impl State {
    fn starting_with(a: i128) -> Self {
        Self { registers: [a, 0, 0, 0], counter: 0 }
    }
}

fn must_be_few(pairs: usize) -> Result<()> {
    ensure!(pairs <= MOST_PAIRS, "nothing repeats within the limit of {MOST_PAIRS} pairs");
    Ok(())
}
