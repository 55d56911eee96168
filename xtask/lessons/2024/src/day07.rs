//! # [Bridge Repair](https://adventofcode.com/2024/day/7)
//!
//! An equation has a test value and some numbers. We put `+` or `*` between the numbers, and work
//! from left to right. Part 1 adds up the test values that can be made so. Part 2 also allows `||`,
//! which joins the digits of two numbers.
//!
//! Trying every choice works, but twelve numbers have 177,147 of them. It is far quicker to work
//! backwards. The last operator must be one that can be undone, and most cannot:
//!
//! ```text
//! 7290: 6 8 6 15     7290 does not end in 15, so the last is no ||
//!   + leaves 7275    it is no multiple of 6 and does not end in 6, and soon nothing fits
//!   * leaves 486     || leaves 48, then * leaves 6, which is the first number
//! ```
//!
//! Each undoing leaves the same question with one number fewer, so this is a recursion. Giving up a
//! branch as soon as it cannot work is called pruning.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 7,
    title: "Bridge Repair",
    samples: "../samples/day07.toml",
    fast: fast,
    generator: generate::input,
    cuts: aoc_core::generate::any_lines,
    mistakes: mistakes::ALL,
}

/// The work can double with each. Real equations have up to 12.
const MOST_NUMBERS: usize = 16;

struct Equation {
    test_value: u64,
    numbers: Vec<u64>,
}

#[derive(Clone, Copy, Debug)]
enum Operator {
    Add,
    Multiply,
    Join,
}

fn parse(text: &str) -> Result<Vec<Equation>> {
    parse::lines(text, |line| {
        let source = line.rest();
        let test_value = line.integer()?;
        line.expect(":")?;

        let mut numbers = Vec::new();
        while numbers.is_empty() || !line.at_line_end() {
            numbers.push(line.integer_in(1..=u64::from(u32::MAX))?);
        }
        parse::at_most(MOST_NUMBERS, "numbers in an equation", numbers.len(), source)?;
        Ok(Equation { test_value, numbers })
    })
}

fn part1(equations: &[Equation]) -> u128 {
    calibration(equations, &[Operator::Add, Operator::Multiply])
}

fn part2(equations: &[Equation]) -> u128 {
    calibration(equations, &[Operator::Add, Operator::Multiply, Operator::Join])
}

fn calibration(equations: &[Equation], operators: &[Operator]) -> u128 {
    let mut total = 0;
    for Equation { test_value, numbers } in equations {
        if can_make(*test_value, numbers, operators) {
            total += u128::from(*test_value);
        } else {
            debugln!("{numbers:?} cannot make {test_value}");
        }
    }
    total
}

fn can_make(value: u64, numbers: &[u64], operators: &[Operator]) -> bool {
    let (earlier, last) = (&numbers[..numbers.len() - 1], numbers[numbers.len() - 1]);
    if earlier.is_empty() {
        return value == last;
    }

    for operator in operators {
        if let Some(before) = operator.undo(value, last)
            && can_make(before, earlier, operators)
        {
            debugln!("{operator:?} {before} and {last} to make {value}");
            return true;
        }
    }
    false
}

impl Operator {
    /// What must stand on the left, for this operator and `right` to make `result`.
    fn undo(self, result: u64, right: u64) -> Option<u64> {
        match self {
            Self::Add => result.checked_sub(right),
            Self::Multiply => result.is_multiple_of(right).then_some(result / right),
            Self::Join => {
                // Joining 15 to a number multiplies that by 100, and then adds 15.
                let shift = 10_u64.pow(right.ilog10() + 1);
                (result % shift == right).then_some(result / shift)
            }
        }
    }
}
