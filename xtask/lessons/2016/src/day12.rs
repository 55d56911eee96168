//! # Leonardo's Monorail
//!
//! We run a program in assembunny, a tiny language with four registers, and want what it leaves in
//! register `a`. In part 2, register `c` starts at 1.
//!
//! The job is to write an interpreter: keep the place of the next instruction, carry that out, and
//! stop when the place leaves the program. Days 23 and 25 need it too, so it has a file of its own,
//! `assembunny.rs`. Read that next.
//!
//! The language can add only 1 at a time, so the program adds two numbers with a loop. In it, `jnz
//! b -2` goes back two lines unless `b` is 0:
//!
//! ```text
//!             a b    a b
//! inc a       5 2    6 1
//! dec b       6 2    7 1      each column shows the registers before that line,
//! jnz b -2    6 1    7 0      in the first and the second time round
//! ```
//!
//! Real programs work out a Fibonacci number that way, in millions of steps. That is quick enough,
//! but our interpreter sees that such a loop is `a += b`, and takes it in one step.

mod generate;

use aoc_core::prelude::*;

use crate::assembunny::{self, Budget, Computer, Instruction};

day! {
    day: 12,
    title: "Leonardo's Monorail",
    samples: "../samples/day12.toml",
    generator: generate::input,
    test_cost: 40,
}

fn parse(text: &str) -> Result<Vec<Instruction>> {
    assembunny::parse(text)
}

fn part1(program: &[Instruction]) -> Result<i64> {
    password(program, 0)
}

fn part2(program: &[Instruction]) -> Result<i64> {
    password(program, 1)
}

fn password(program: &[Instruction], c: i64) -> Result<i64> {
    let mut computer = Computer::new(program, [0, 0, c, 0]);
    let mut budget = Budget::default();

    // Only day 25 cares what a program sends, so we run on until it ends.
    while computer.next_output(&mut budget)?.is_some() {}
    Ok(computer.registers[0])
}
