//! # [Safe Cracking](https://adventofcode.com/2016/day/23)
//!
//! We run another assembunny program, as on day 12, with the number of eggs in register `a`, and
//! want what it leaves there. Part 1 has 7 eggs, and part 2 has 12.
//!
//! The new instruction, `tgl x`, changes the one that is `x` lines away while the program runs, so
//! each part needs its own copy of the program:
//!
//! ```text
//! inc → dec      dec → inc      tgl → inc      cpy → jnz      jnz → cpy
//! ```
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
//! With `b` = 6 and `d` = 7, they add 42 to `a`, and leave `c` and `d` at 0. So before each step we
//! look whether these lines come next, and if so, multiply instead. Replacing a known stretch of
//! code by something quicker is called peephole optimisation. Doing it once, before the start,
//! would be unsafe, since `tgl` might change one of the six.

mod fast;
mod generate;
mod mistakes;

use aoc_core::fast::TooMuchWork;
use aoc_core::prelude::*;

// Days 23 and 25 share these two types, and the reading of the text into them. An operand is a
// register or a value. `inc` and `dec` are an `Add` of 1 and -1, and only day 25 has `Out`.
use crate::assembunny::Instruction::{self, Add, Copy, JumpIfNotZero, Out, Toggle};
use crate::assembunny::Operand::{Register, Value};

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
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
    test_cost: 40,
}

/// A real program takes some 50,000.
const MOST_STEPS: usize = 50_000_000;

const A: usize = 0;
const B: usize = 1;
const C: usize = 2;
const D: usize = 3;

/// The six lines of the header. `Add` is `inc` with 1, and `dec` with -1.
const MULTIPLICATION: [Instruction; 6] = [
    Copy(Register(B), Register(C)),
    Add(Register(A), 1),
    Add(Register(C), -1),
    JumpIfNotZero(Register(C), Value(-2)),
    Add(Register(D), -1),
    JumpIfNotZero(Register(D), Value(-5)),
];

struct Computer {
    program: Vec<Instruction>,
    registers: [i64; 4],
    /// The place of the next instruction.
    counter: i64,
}

fn parse(text: &str) -> Result<Vec<Instruction>> {
    crate::assembunny::parse(text)
}

fn part1(program: &[Instruction], params: &Params) -> Result<i64> {
    Computer::new(program, params.eggs).run()
}

fn part2(program: &[Instruction], params: &Params) -> Result<i64> {
    Computer::new(program, params.more_eggs).run()
}

impl Computer {
    fn new(program: &[Instruction], eggs: i64) -> Self {
        Self { program: program.to_vec(), registers: [eggs, 0, 0, 0], counter: 0 }
    }

    fn run(&mut self) -> Result<i64> {
        for _ in 0..MOST_STEPS {
            let Some(here) = self.line(0) else { return Ok(self.registers[A]) };
            self.step(here)?;
        }
        bail!(TooMuchWork::new(format!(
            "the program is still running at the limit of {MOST_STEPS} steps"
        )))
    }

    /// The place that is `offset` from the next instruction, if the program has it.
    fn line(&self, offset: i64) -> Option<usize> {
        let place = usize::try_from(self.counter.saturating_add(offset)).ok();
        place.filter(|&place| place < self.program.len())
    }

    fn step(&mut self, here: usize) -> Result<()> {
        // Those loops count down to 0, so they multiply only if both counts start above it.
        let counts_down = self.registers[B] > 0 && self.registers[D] > 0;
        if counts_down && self.program[here..].starts_with(&MULTIPLICATION) {
            return self.multiply();
        }

        let mut jump = 1;
        match self.program[here] {
            Copy(from, Register(to)) => self.registers[to] = from.read(&self.registers),
            Add(Register(to), amount) => self.add(to, amount.into())?,
            JumpIfNotZero(test, offset) if test.read(&self.registers) != 0 => {
                jump = offset.read(&self.registers)
            }
            Toggle(offset) => self.toggle(offset.read(&self.registers)),
            // Toggling can make nonsense, such as `cpy 1 2`, which is skipped.
            _ => {}
        }
        self.counter = self.counter.saturating_add(jump);
        Ok(())
    }

    /// Leaves everything as the six lines would.
    fn multiply(&mut self) -> Result<()> {
        debugln!(
            "line {} adds {} × {} to a",
            self.counter + 1,
            self.registers[B],
            self.registers[D]
        );
        let product = i128::from(self.registers[B]) * i128::from(self.registers[D]);

        self.add(A, product)?;
        self.registers[C] = 0;
        self.registers[D] = 0;
        self.counter += MULTIPLICATION.len() as i64;
        Ok(())
    }

    fn add(&mut self, register: usize, amount: i128) -> Result<()> {
        let sum = i128::from(self.registers[register]) + amount;
        self.registers[register] =
            sum.try_into().ok().context("a register does not fit in 64 bits")?;
        Ok(())
    }

    fn toggle(&mut self, offset: i64) {
        let Some(target) = self.line(offset) else { return };
        self.program[target] = match self.program[target] {
            Add(operand, 1) => Add(operand, -1),
            Add(operand, _) | Toggle(operand) | Out(operand) => Add(operand, 1),
            JumpIfNotZero(first, second) => Copy(first, second),
            Copy(first, second) => JumpIfNotZero(first, second),
        };
        debugln!("line {} becomes {:?}", target + 1, self.program[target]);
    }
}
