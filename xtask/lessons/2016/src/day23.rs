//! # Safe Cracking
//!
//! We run another assembunny program, as on day 12, with the number of eggs in register `a`, and
//! want what it leaves there. Part 1 has 7 eggs, and part 2 has 12.
//!
//! The new instruction, `tgl`, changes another one while the program runs: `inc` becomes `dec`,
//! `jnz` becomes `cpy`, and so on. So each part needs its own copy of the program.
//!
//! Part 2 takes billions of steps, because the program works out 12 × 11 × … × 1 by adding 1 at a
//! time. Nearly all of them are spent in these six lines:
//!
//! ```text
//! cpy b c     ─┐
//! inc a        │  ─┐
//! dec c        │   │ adds c to a
//! jnz c -2     │  ─┘
//! dec d        │
//! jnz d -5    ─┘ does that d times
//! ```
//!
//! With `b` = 6 and `d` = 7, they add 42 to `a`, and leave `c` and `d` at 0. The interpreter in
//! `assembunny.rs` looks for that shape before each step, and if it is there, multiplies instead.
//! Replacing the loops once, before the start, would not do, since `tgl` makes and breaks them.

mod generate;

use aoc_core::prelude::*;

use crate::assembunny::{self, Budget, Computer, Instruction};

day! {
    day: 23,
    title: "Safe Cracking",
    samples: "../samples/day23.toml",
    params: {
        /// The eggs of part 1.
        eggs: i64 = 7,
        /// The eggs of part 2.
        more_eggs: i64 = 12,
    },
    generator: generate::input,
    test_cost: 40,
}

fn parse(text: &str) -> Result<Vec<Instruction>> {
    assembunny::parse(text)
}

fn part1(program: &[Instruction], params: &Params) -> Result<i64> {
    value_for_the_safe(program, params.eggs)
}

fn part2(program: &[Instruction], params: &Params) -> Result<i64> {
    value_for_the_safe(program, params.more_eggs)
}

fn value_for_the_safe(program: &[Instruction], eggs: i64) -> Result<i64> {
    let mut computer = Computer::new(program, [eggs, 0, 0, 0]);
    let mut budget = Budget::default();

    // Only day 25 cares what a program sends, so we run on until it ends.
    while computer.next_output(&mut budget)?.is_some() {}
    Ok(computer.registers[0])
}
