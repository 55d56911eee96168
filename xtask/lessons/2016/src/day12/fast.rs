//! Nearly all of the lesson's 30 million steps are spent in three lines that add one register to
//! another. The computer in `assembunny/computer.rs` sees such a loop, and takes it in one step.

use crate::assembunny::{self, Instruction, computer};

pub fn parse(text: &str) -> Option<Vec<Instruction>> {
    // That computer knows more instructions than this day has.
    super::parse(text).ok()?;
    assembunny::parse(text).ok()
}

pub fn part1(program: &[Instruction]) -> Option<i64> {
    Some(computer::run(program, [0, 0, 0, 0])?[0])
}

pub fn part2(program: &[Instruction]) -> Option<i64> {
    Some(computer::run(program, [0, 0, 1, 0])?[0])
}
