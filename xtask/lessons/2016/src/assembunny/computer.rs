//! The computer of the fast solvers of days 12 and 23.
//!
//! Where a whole loop that adds or multiplies starts at the next instruction, it takes that loop in
//! one step: see `loops.rs`. The program is never rewritten for that. So a jump into the middle of a
//! loop just runs its instructions, and a loop that `tgl` has changed no longer counts as one.

use super::Instruction::{self, Add, Copy, JumpIfNotZero, Out, Toggle};
use super::Operand::Register;
use super::{Registers, loops};

/// Real programs take a few hundred.
const MOST_STEPS: usize = 1_000_000;

/// The registers at the end. It is `None` if one overflows, or the program runs for too long.
pub fn run(program: &[Instruction], mut registers: Registers) -> Option<Registers> {
    let mut program = program.to_vec();
    let mut here = 0;

    for _ in 0..MOST_STEPS {
        let Some(&instruction) = program.get(here) else { return Some(registers) };
        if let Some(length) = loops::take(&program[here..], &mut registers) {
            here += length;
            continue;
        }

        let mut jump = 1;
        match instruction {
            Copy(from, Register(to)) => registers[to] = from.read(&registers),
            Add(Register(to), step) => registers[to] = registers[to].checked_add(step)?,
            JumpIfNotZero(test, offset) if test.read(&registers) != 0 => {
                jump = offset.read(&registers)
            }
            Toggle(offset) => {
                if let Some(target) = program.get_mut(place(here, offset.read(&registers))) {
                    *target = toggled(*target);
                }
            }
            _ => {}
        }
        here = place(here, jump);
    }
    None
}

/// The place that lies `offset` from `here`. One before the start is given as one far past the end.
fn place(here: usize, offset: i64) -> usize {
    let place = (here as i64).saturating_add(offset);
    usize::try_from(place).unwrap_or(usize::MAX)
}

fn toggled(instruction: Instruction) -> Instruction {
    match instruction {
        Add(operand, 1) => Add(operand, -1),
        Add(operand, _) | Toggle(operand) | Out(operand) => Add(operand, 1),
        JumpIfNotZero(first, second) => Copy(first, second),
        Copy(first, second) => JumpIfNotZero(first, second),
    }
}
