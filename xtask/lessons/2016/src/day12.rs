//! # [Leonardo's Monorail](https://adventofcode.com/2016/day/12)
//!
//! We run a program in assembunny, a tiny language with four registers, and want what it leaves in
//! register `a`. In part 2, register `c` starts at 1.
//!
//! The job is to write an interpreter. It keeps the place of the next instruction, which is known
//! as the program counter. It carries that instruction out, moves the counter on or lets a jump
//! move it, and stops when the counter leaves the program.
//!
//! The language can add only 1 at a time, so a program adds two numbers with a loop. In it,
//! `jnz b -2` goes back two lines unless `b` is 0:
//!
//! ```text
//!             a b    a b
//! inc a       5 2    6 1
//! dec b       6 2    7 1      each column shows the registers before that line,
//! jnz b -2    6 1    7 0      in the first and the second time round
//! ```
//!
//! The trap is that what `cpy` and `jnz` read may be a register or a plain number, as in `jnz 1 5`.
//! Real programs work out a Fibonacci number in some 30 million steps. So we read the text once,
//! before the run, and each step is then a few machine instructions.

mod fast;
mod generate;
mod mistakes;

use aoc_core::fast::TooMuchWork;
use aoc_core::prelude::*;

day! {
    day: 12,
    title: "Leonardo's Monorail",
    samples: "../samples/day12.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
    test_cost: 40,
}

/// A register starts below 2³¹ and changes by one a step, so this also keeps it from overflowing.
const MOST_STEPS: usize = 200_000_000;

const REGISTERS: [&str; 4] = ["a", "b", "c", "d"];

/// A register is known by its place in `REGISTERS`.
#[derive(Clone, Copy)]
enum Operand {
    Register(usize),
    Number(i64),
}

#[derive(Clone, Copy)]
enum Instruction {
    Copy { from: Operand, to: usize },
    Increase(usize),
    Decrease(usize),
    JumpIfNotZero { test: Operand, offset: Operand },
}

fn parse(text: &str) -> Result<Vec<Instruction>> {
    parse::lines(text, |line| {
        if line.eat("cpy") {
            Ok(Instruction::Copy { from: operand(line)?, to: line.one_of(REGISTERS)? })
        } else if line.eat("inc") {
            Ok(Instruction::Increase(line.one_of(REGISTERS)?))
        } else if line.eat("dec") {
            Ok(Instruction::Decrease(line.one_of(REGISTERS)?))
        } else if line.eat("jnz") {
            Ok(Instruction::JumpIfNotZero { test: operand(line)?, offset: operand(line)? })
        } else {
            Err(line.error("expected cpy, inc, dec or jnz"))
        }
    })
}

fn operand(line: &mut Scanner) -> Result<Operand> {
    match REGISTERS.iter().position(|name| line.eat(name)) {
        Some(register) => Ok(Operand::Register(register)),
        None => Ok(Operand::Number(line.integer::<i32>()?.into())),
    }
}

fn part1(program: &[Instruction]) -> Result<i64> {
    run(program, [0, 0, 0, 0])
}

fn part2(program: &[Instruction]) -> Result<i64> {
    run(program, [0, 0, 1, 0])
}

/// Gives what register `a` holds at the end.
fn run(program: &[Instruction], mut registers: [i64; 4]) -> Result<i64> {
    let mut counter = 0;

    for step in 0..MOST_STEPS {
        if !(0..program.len() as i64).contains(&counter) {
            return Ok(registers[0]);
        }
        if step < 100 {
            debugln!("before line {}, the registers are {registers:?}", counter + 1);
        }

        let mut jump = 1;
        match program[counter as usize] {
            Instruction::Copy { from, to } => registers[to] = from.read(&registers),
            Instruction::Increase(register) => registers[register] += 1,
            Instruction::Decrease(register) => registers[register] -= 1,
            Instruction::JumpIfNotZero { test, offset } => {
                if test.read(&registers) != 0 {
                    jump = offset.read(&registers);
                }
            }
        }
        counter += jump;
    }
    bail!(TooMuchWork::new(format!(
        "the program is still running at the limit of {MOST_STEPS} steps"
    )))
}

impl Operand {
    fn read(self, registers: &[i64; 4]) -> i64 {
        match self {
            Self::Register(register) => registers[register],
            Self::Number(number) => number,
        }
    }
}
