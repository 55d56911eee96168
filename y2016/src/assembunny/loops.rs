//! The loops that can be taken in one step.

use super::Instruction::{self, Add, Copy, JumpIfNotZero};
use super::Operand::{self, Register, Value};
use super::Registers;

/// The most instructions in a loop.
pub const LONGEST: usize = 8;

/// A register that goes up or down by one each time round.
type Stepper = (usize, i64);

#[derive(Clone, PartialEq, Eq)]
pub enum Loop {
    /// `inc a`, `dec c`, `jnz c -2`
    Add { sum: Stepper, counter: Stepper },
    /// `cpy b c`, an adding loop on `c`, `dec d`, `jnz d -5`
    Multiply { factor: Operand, sum: Stepper, inner: Stepper, outer: Stepper },
    /// Counts `dividend` down to zero, and adds one to `quotient` each time that `rest` runs out.
    Divide { divisor: i64, dividend: usize, rest: usize, quotient: usize },
}

impl Loop {
    pub fn starting(ahead: &[Instruction; LONGEST]) -> Option<Self> {
        let all_differ = |a, b, c| a != b && b != c && a != c;
        match *ahead {
            [
                Copy(Value(divisor @ 1..), Register(rest)),
                JumpIfNotZero(Register(dividend), Value(2)),
                JumpIfNotZero(Value(1), Value(6)),
                Add(down, -1),
                Add(rest_down, -1),
                JumpIfNotZero(rest_test, Value(-4)),
                Add(Register(quotient), 1),
                JumpIfNotZero(Value(1), Value(-7)),
            ] if [down, rest_down, rest_test] == [dividend, rest, rest].map(Register)
                && all_differ(dividend, rest, quotient) =>
            {
                Some(Self::Divide { divisor, dividend, rest, quotient })
            }
            [
                Copy(factor, Register(to)),
                a,
                b,
                c,
                Add(Register(outer), step),
                JumpIfNotZero(test, Value(-5)),
                ..,
            ] => {
                let (sum, inner) = adding([a, b, c])?;
                let is_steady = ![sum.0, inner.0, outer].map(Register).contains(&factor);
                let fits = to == inner.0
                    && test == Register(outer)
                    && all_differ(sum.0, to, outer)
                    && is_steady;
                fits.then_some(Self::Multiply { factor, sum, inner, outer: (outer, step) })
            }
            [a, b, c, ..] => adding([a, b, c]).map(|(sum, counter)| Self::Add { sum, counter }),
        }
    }

    /// Runs the loop to its end, and gives its length. If it would not end, or would overflow, this
    /// changes nothing and gives `None`.
    #[inline]
    pub fn take(&self, registers: &mut Registers) -> Option<usize> {
        let rounds =
            |start: i64, (_, step): Stepper| start.checked_mul(-step).filter(|&rounds| rounds > 0);
        match *self {
            Self::Add { sum: (sum, step), counter } => {
                registers[sum] =
                    registers[sum].checked_add(step * rounds(registers[counter.0], counter)?)?;
                registers[counter.0] = 0;
                Some(3)
            }
            Self::Multiply { factor, sum: (sum, step), inner, outer } => {
                let times = rounds(factor.read(registers), inner)?
                    .checked_mul(rounds(registers[outer.0], outer)?)?;
                registers[sum] = registers[sum].checked_add(step * times)?;
                (registers[inner.0], registers[outer.0]) = (0, 0);
                Some(6)
            }
            Self::Divide { divisor, dividend, rest, quotient } => {
                let whole = Some(registers[dividend]).filter(|&whole| whole >= 0)?;
                registers[quotient] = registers[quotient].checked_add(whole / divisor)?;
                (registers[dividend], registers[rest]) = (0, divisor - whole % divisor);
                Some(8)
            }
        }
    }
}

/// The sum and the counter of an adding loop, which may step them in either order.
fn adding(three: [Instruction; 3]) -> Option<(Stepper, Stepper)> {
    let [
        Add(Register(a), a_step),
        Add(Register(b), b_step),
        JumpIfNotZero(Register(test), Value(-2)),
    ] = three
    else {
        return None;
    };
    let (a, b) = ((a, a_step), (b, b_step));
    [(a, b), (b, a)].into_iter().find(|(sum, counter)| counter.0 == test && sum.0 != test)
}
