//! # [Mull It Over](https://adventofcode.com/2024/day/3)
//!
//! The text is mostly noise, with instructions such as `mul(2,4)` in it. Only the exact form
//! counts, with one to three digits in each number. Part 1 adds up the products. In part 2,
//! `don't()` switches the products off, and `do()` switches them on again.
//!
//! We go along the text, and ask at each place whether an instruction starts there. That gives a
//! clean list, in order. Picking the meaningful pieces out of a text like this is called
//! tokenising, and a regular expression can do it too.
//!
//! ```text
//! xmul(2,4)don't()mul[3,7]mul(5,5)do()?mul(8,5))
//!  8       off            25      on   40           part 2 is 8 + 40
//! ```
//!
//! The trap is that a real input has several lines, and is still one program. The switch stays as
//! it is from one line to the next.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 3,
    title: "Mull It Over",
    samples: "../samples/day03.toml",
    fast: fast,
    generator: generate::input,
    cuts: aoc_core::generate::any_lines,
    mistakes: mistakes::ALL,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Instruction {
    Mul(u64, u64),
    Do,
    DoNot,
}

/// Any text is an input.
fn parse(text: &str) -> Result<Vec<Instruction>> {
    Ok(text.char_indices().filter_map(|(at, _)| instruction_at_start(&text[at..])).collect())
}

fn instruction_at_start(text: &str) -> Option<Instruction> {
    if text.starts_with("do()") {
        return Some(Instruction::Do);
    }
    if text.starts_with("don't()") {
        return Some(Instruction::DoNot);
    }

    // Each `?` gives up if that piece is not there.
    let rest = text.strip_prefix("mul(")?;
    let (first, rest) = number_at_start(rest)?;
    let rest = rest.strip_prefix(',')?;
    let (second, rest) = number_at_start(rest)?;
    rest.starts_with(')').then_some(Instruction::Mul(first, second))
}

/// A number of one to three digits, and the text after it.
fn number_at_start(text: &str) -> Option<(u64, &str)> {
    let length = text.bytes().take(3).take_while(u8::is_ascii_digit).count();
    let (digits, rest) = text.split_at(length);
    Some((digits.parse().ok()?, rest))
}

fn part1(program: &[Instruction]) -> u64 {
    let mut total = 0;
    for instruction in program {
        if let Instruction::Mul(first, second) = instruction {
            debugln!("{first} × {second}");
            total += first * second;
        }
    }
    total
}

fn part2(program: &[Instruction]) -> u64 {
    let mut is_on = true;
    let mut total = 0;
    for instruction in program {
        match instruction {
            Instruction::Do => is_on = true,
            Instruction::DoNot => is_on = false,
            Instruction::Mul(first, second) if is_on => total += first * second,
            Instruction::Mul(..) => {}
        }
        debugln!("after {instruction:?}, the total is {total}");
    }
    total
}
