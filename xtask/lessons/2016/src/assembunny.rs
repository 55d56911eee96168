//! The assembunny computer of day 25, and of the fast solvers of days 12 and 23.
//!
//! It runs any program, one instruction at a time. Where a whole loop that adds, multiplies or
//! divides starts at the next instruction, it takes that loop in one step: see `loops.rs`. The
//! program is never rewritten for that. So a jump into the middle of a loop just runs its
//! instructions, and a loop that `tgl` has changed no longer counts as one.

mod loops;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use aoc_core::prelude::*;

/// Real programs take a few thousand.
const MOST_STEPS: usize = 100_000_000;

/// `a`, `b`, `c` and `d`.
pub type Registers = [i64; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Register(usize),
    Value(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instruction {
    Copy(Operand, Operand),
    /// `inc` adds 1, and `dec` adds -1.
    Add(Operand, i64),
    JumpIfNotZero(Operand, Operand),
    Toggle(Operand),
    Out(Operand),
}

#[derive(Clone, PartialEq, Eq)]
pub struct Computer<'a> {
    pub registers: Registers,
    /// The place of the next instruction.
    next: usize,
    /// It is borrowed until `tgl` changes it, and copied only then.
    program: Cow<'a, [Instruction]>,
}

/// The steps that are left before a program counts as endless.
pub struct Budget(usize);

pub fn parse(text: &str) -> Result<Vec<Instruction>> {
    parse::lines(text, |line| {
        let instruction = match line.one_of(["cpy", "inc", "dec", "jnz", "tgl", "out"])? {
            0 => Instruction::Copy(operand(line)?, operand(line)?),
            1 => Instruction::Add(operand(line)?, 1),
            2 => Instruction::Add(operand(line)?, -1),
            3 => Instruction::JumpIfNotZero(operand(line)?, operand(line)?),
            4 => Instruction::Toggle(operand(line)?),
            _ => Instruction::Out(operand(line)?),
        };
        Ok(instruction)
    })
}

fn operand(line: &mut Scanner) -> Result<Operand> {
    for (register, name) in ["a", "b", "c", "d"].into_iter().enumerate() {
        if line.eat(name) {
            return Ok(Operand::Register(register));
        }
    }
    Ok(Operand::Value(line.integer()?))
}

/// What `program` leaves in register `a`. Whatever it sends is lost.
pub fn run(program: &[Instruction], registers: Registers) -> Result<i64> {
    let mut computer = Computer::new(program, registers);
    let mut budget = Budget::default();
    while computer.next_output(&mut budget)?.is_some() {}
    Ok(computer.registers[0])
}

impl<'a> Computer<'a> {
    pub fn new(program: &'a [Instruction], registers: Registers) -> Self {
        Self { registers, next: 0, program: Cow::Borrowed(program) }
    }

    /// Runs up to the next `out`, and gives what that sends. It is `None` if the program ends first.
    pub fn next_output(&mut self, budget: &mut Budget) -> Result<Option<i64>> {
        loop {
            budget.spend(1)?;
            let here = self.next;
            let Some(instruction) = self.program.get(here) else { return Ok(None) };

            if let Some(length) = loops::take(&self.program[here..], &mut self.registers) {
                self.next += length;
                continue;
            }

            self.next += 1;
            match *instruction {
                Instruction::Copy(from, Operand::Register(to)) => {
                    self.registers[to] = from.read(&self.registers);
                }
                Instruction::Add(Operand::Register(to), step) => {
                    let sum = self.registers[to].checked_add(step);
                    self.registers[to] = sum.context("a register does not fit in 64 bits")?;
                }
                Instruction::JumpIfNotZero(test, offset) => {
                    if test.read(&self.registers) != 0 {
                        self.next = place(here, offset.read(&self.registers));
                    }
                }
                Instruction::Toggle(offset) => {
                    self.toggle(place(here, offset.read(&self.registers)), budget)?;
                }
                Instruction::Out(value) => return Ok(Some(value.read(&self.registers))),
                // Toggling can make nonsense, such as `cpy 1 2`, which is skipped.
                Instruction::Copy(..) | Instruction::Add(..) => {}
            }
        }
    }

    fn toggle(&mut self, at: usize, budget: &mut Budget) -> Result<()> {
        let Some(instruction) = self.program.get(at) else { return Ok(()) };
        let toggled = instruction.toggled();

        // Day 25 starts the program again and again, so copying it must count as work.
        if let Cow::Borrowed(program) = self.program {
            budget.spend(10 + program.len())?;
        }
        self.program.to_mut()[at] = toggled;
        Ok(())
    }
}

/// The place that lies `offset` from `here`. One before the start is given as one far past the end.
fn place(here: usize, offset: i64) -> usize {
    let place = (here as i64).saturating_add(offset);
    usize::try_from(place).unwrap_or(usize::MAX)
}

impl Instruction {
    fn toggled(self) -> Self {
        match self {
            Self::Add(operand, 1) => Self::Add(operand, -1),
            Self::Add(operand, _) | Self::Toggle(operand) | Self::Out(operand) => {
                Self::Add(operand, 1)
            }
            Self::JumpIfNotZero(first, second) => Self::Copy(first, second),
            Self::Copy(first, second) => Self::JumpIfNotZero(first, second),
        }
    }
}

impl Operand {
    pub fn read(self, registers: &Registers) -> i64 {
        match self {
            Self::Register(register) => registers[register],
            Self::Value(value) => value,
        }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self(MOST_STEPS)
    }
}

impl Budget {
    #[inline]
    fn spend(&mut self, steps: usize) -> Result<()> {
        ensure!(steps <= self.0, "the program is still running at the limit of {MOST_STEPS} steps");
        self.0 -= steps;
        Ok(())
    }
}
