//! The language of days 12, 23 and 25, and how its text is read.

pub mod computer;
mod loops;
#[cfg(test)]
mod tests;

use aoc_core::prelude::*;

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

impl Operand {
    pub fn read<T: From<i64> + Copy>(self, registers: &[T; 4]) -> T {
        match self {
            Self::Register(register) => registers[register],
            Self::Value(value) => value.into(),
        }
    }
}
