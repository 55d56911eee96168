//! The assembunny computer of days 12, 23 and 25.
//!
//! It runs any program, one instruction at a time. Where a whole loop that adds, multiplies or
//! divides starts at an instruction, it takes that loop in one step. The instructions stay as they
//! are, so a jump into the middle of a loop just runs them, and `tgl` only has to look again for
//! the loops around the one that it changes.

#![allow(dead_code, reason = "any day that uses this may be removed")]

mod loops;

use std::rc::Rc;

use aoc_core::prelude::*;

use self::loops::Loop;

/// Real programs take a few thousand.
const MOST_STEPS: usize = 100_000_000;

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
pub struct Computer {
    pub registers: Registers,
    next: usize,
    /// Each instruction, and the loop that starts there. Copies share it until one toggles.
    program: Rc<[(Instruction, Option<Loop>)]>,
}

/// The steps that are left before a program counts as endless.
pub struct Budget(usize);

impl Default for Budget {
    fn default() -> Self {
        Self(MOST_STEPS)
    }
}

impl Computer {
    pub fn parse(text: &str) -> Result<Self> {
        let instructions = parse::lines(text, |line| {
            Ok(match line.one_of(["cpy", "inc", "dec", "jnz", "tgl", "out"])? {
                0 => Instruction::Copy(operand(line)?, operand(line)?),
                1 => Instruction::Add(operand(line)?, 1),
                2 => Instruction::Add(operand(line)?, -1),
                3 => Instruction::JumpIfNotZero(operand(line)?, operand(line)?),
                4 => Instruction::Toggle(operand(line)?),
                _ => Instruction::Out(operand(line)?),
            })
        })?;
        let program = instructions.into_iter().map(|instruction| (instruction, None)).collect();
        let mut computer = Self { registers: [0; 4], next: 0, program };
        (0..computer.program.len()).for_each(|at| computer.find_loop(at));
        Ok(computer)
    }

    /// A copy that is ready to start with these registers.
    pub fn with(&self, registers: Registers) -> Self {
        Self { registers, ..self.clone() }
    }

    /// Runs to the end, past any output, and gives the registers.
    pub fn finish(mut self) -> Result<Registers> {
        let mut budget = Budget::default();
        while self.next_output(&mut budget)?.is_some() {}
        Ok(self.registers)
    }

    /// Runs up to the next `out`. It is `None` if the program ends first.
    pub fn next_output(&mut self, budget: &mut Budget) -> Result<Option<i64>> {
        let overflow = "a register does not fit in 64 bits";
        loop {
            budget.0 = budget.0.checked_sub(1).with_context(|| {
                format!("the program is still running at the limit of {MOST_STEPS} steps")
            })?;
            let Some((instruction, shortcut)) = self.program.get(self.next) else {
                return Ok(None);
            };
            if let Some(skipped) =
                shortcut.as_ref().and_then(|shortcut| shortcut.take(&mut self.registers))
            {
                self.next += skipped;
                continue;
            }
            let (here, registers) = (self.next, &mut self.registers);
            // Anywhere before the start is as far outside as the end is.
            let away = |offset: i64| {
                isize::try_from(offset)
                    .ok()
                    .and_then(|offset| here.checked_add_signed(offset))
                    .unwrap_or(usize::MAX)
            };
            self.next += 1;
            match *instruction {
                Instruction::Copy(from, Operand::Register(to)) => {
                    registers[to] = from.read(registers)
                }
                Instruction::Add(Operand::Register(to), step) => {
                    registers[to] = registers[to].checked_add(step).context(overflow)?
                }
                Instruction::JumpIfNotZero(test, offset) if test.read(registers) != 0 => {
                    self.next = away(offset.read(registers))
                }
                Instruction::Toggle(offset) => {
                    let at = away(offset.read(registers));
                    self.toggle(at);
                }
                Instruction::Out(value) => return Ok(Some(value.read(registers))),
                _ => {}
            }
        }
    }

    fn toggle(&mut self, at: usize) {
        let Some((instruction, _)) = Rc::make_mut(&mut self.program).get_mut(at) else { return };
        *instruction = match *instruction {
            Instruction::Add(operand, 1) => Instruction::Add(operand, -1),
            Instruction::Add(operand, _)
            | Instruction::Toggle(operand)
            | Instruction::Out(operand) => Instruction::Add(operand, 1),
            Instruction::JumpIfNotZero(first, second) => Instruction::Copy(first, second),
            Instruction::Copy(first, second) => Instruction::JumpIfNotZero(first, second),
        };
        (at.saturating_sub(loops::LONGEST - 1)..=at).for_each(|start| self.find_loop(start));
    }

    fn find_loop(&mut self, at: usize) {
        let nothing = Instruction::Out(Operand::Value(0));
        let ahead = std::array::from_fn(|n| {
            self.program.get(at + n).map_or(nothing, |&(instruction, _)| instruction)
        });
        Rc::make_mut(&mut self.program)[at].1 = Loop::starting(&ahead);
    }
}

impl Operand {
    fn read(self, registers: &Registers) -> i64 {
        match self {
            Self::Register(register) => registers[register],
            Self::Value(value) => value,
        }
    }
}

fn operand(line: &mut Scanner) -> Result<Operand> {
    match ["a", "b", "c", "d"].into_iter().position(|register| line.eat(register)) {
        Some(register) => Ok(Operand::Register(register)),
        None => line.integer().map(Operand::Value),
    }
}

#[cfg(test)]
mod tests;
