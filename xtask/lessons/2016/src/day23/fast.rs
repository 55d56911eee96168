//! The lesson takes one multiplication in one step, and still spends some 50,000 on a second one,
//! which the program makes of other registers. The computer in `assembunny.rs` sees every such loop.

use super::Params;
use crate::assembunny::{self, Instruction};

pub fn parse(text: &str) -> Option<Vec<Instruction>> {
    assembunny::parse(text).ok()
}

pub fn part1(program: &[Instruction], params: &Params) -> Option<i64> {
    assembunny::run(program, [params.eggs, 0, 0, 0]).ok()
}

pub fn part2(program: &[Instruction], params: &Params) -> Option<i64> {
    assembunny::run(program, [params.more_eggs, 0, 0, 0]).ok()
}
