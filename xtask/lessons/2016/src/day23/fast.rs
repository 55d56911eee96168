//! The lesson takes one multiplication in one step, and still spends some 50,000 on a second one,
//! which the program makes of other registers. The computer in `assembunny/computer.rs` sees every such loop.

use super::Params;
use crate::assembunny::{self, Instruction, computer};

pub fn parse(text: &str) -> Option<Vec<Instruction>> {
    assembunny::parse(text).ok()
}

pub fn part1(program: &[Instruction], params: &Params) -> Option<i64> {
    Some(computer::run(program, [params.eggs, 0, 0, 0])?[0])
}

pub fn part2(program: &[Instruction], params: &Params) -> Option<i64> {
    Some(computer::run(program, [params.more_eggs, 0, 0, 0])?[0])
}
