//! The loops that can be taken in one step.
//!
//! Each function looks for its loop at the start of `ahead`. If it is there, the function sets the
//! registers as the loop would leave them, and gives the loop's length. It changes nothing and
//! gives `None` if the loop is not there, would never end, or would overflow.

use super::Instruction::{self, Add, Copy, JumpIfNotZero};
use super::Operand::{Register, Value};
use super::Registers;

/// A register that goes up or down by one each time round.
#[derive(Clone, Copy)]
struct Stepper {
    register: usize,
    step: i64,
}

struct AddingLoop {
    sum: Stepper,
    counter: Stepper,
}

#[inline]
pub fn take(ahead: &[Instruction], registers: &mut Registers) -> Option<usize> {
    match ahead {
        [Add(..), Add(..), ..] => add(ahead, registers),
        [Copy(..), Add(..), ..] => multiply(ahead, registers),
        _ => None,
    }
}

/// `inc a`, `dec c`, `jnz c -2` adds `c` to `a`.
#[inline]
fn add(ahead: &[Instruction], registers: &mut Registers) -> Option<usize> {
    let AddingLoop { sum, counter } = AddingLoop::starting(ahead)?;
    let rounds = counter.rounds_from(registers[counter.register])?;

    registers[sum.register] = registers[sum.register].checked_add(sum.step * rounds)?;
    registers[counter.register] = 0;
    Some(3)
}

/// `cpy b c`, a loop that adds `c` to `a`, `dec d`, `jnz d -5` adds `b × d` to `a`.
#[inline]
fn multiply(ahead: &[Instruction], registers: &mut Registers) -> Option<usize> {
    let &[
        Copy(factor, Register(refilled)),
        _,
        _,
        _,
        Add(Register(register), step),
        JumpIfNotZero(Register(tested), Value(-5)),
        ..,
    ] = ahead
    else {
        return None;
    };
    let outer = Stepper { register, step };
    let AddingLoop { sum, counter: inner } = AddingLoop::starting(&ahead[1..])?;

    let changing = [sum.register, inner.register, outer.register];
    let is_wired = refilled == inner.register && tested == outer.register;
    if !is_wired || !all_differ(changing) || changing.map(Register).contains(&factor) {
        return None;
    }

    let inner_rounds = inner.rounds_from(factor.read(registers))?;
    let outer_rounds = outer.rounds_from(registers[outer.register])?;
    let rounds = inner_rounds.checked_mul(outer_rounds)?;

    registers[sum.register] = registers[sum.register].checked_add(sum.step * rounds)?;
    registers[inner.register] = 0;
    registers[outer.register] = 0;
    Some(6)
}

fn all_differ([a, b, c]: [usize; 3]) -> bool {
    a != b && b != c && a != c
}

impl AddingLoop {
    /// The loop may step its two registers in either order.
    #[inline]
    fn starting(ahead: &[Instruction]) -> Option<Self> {
        let &[
            Add(Register(first), first_step),
            Add(Register(second), second_step),
            JumpIfNotZero(Register(tested), Value(-2)),
            ..,
        ] = ahead
        else {
            return None;
        };
        let first = Stepper { register: first, step: first_step };
        let second = Stepper { register: second, step: second_step };

        match (first.register == tested, second.register == tested) {
            (true, false) => Some(Self { sum: second, counter: first }),
            (false, true) => Some(Self { sum: first, counter: second }),
            _ => None,
        }
    }
}

impl Stepper {
    /// How many steps take it from `start` to zero, if any number does.
    fn rounds_from(self, start: i64) -> Option<i64> {
        start.checked_mul(-self.step).filter(|&rounds| rounds > 0)
    }
}
