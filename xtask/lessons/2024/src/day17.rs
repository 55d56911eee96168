//! # [Chronospatial Computer](https://adventofcode.com/2024/day/17)
//!
//! A tiny computer has three registers and eight instructions. Part 1 runs a program, and wants its
//! output. Part 2 wants the lowest start for register A with which the program outputs itself.
//!
//! That number has about 48 bits, so we cannot count up to it. But read a real program, and it says
//! this:
//!
//! ```text
//! repeat:
//!     work out B and C from A, and output B % 8
//!     A = A / 8
//! until A is 0
//! ```
//!
//! So each round uses up one octal digit of A, and the last output depends on the highest digit
//! alone. The one before depends on the highest two, and so on. We therefore find A from its
//! highest digit down. A start that outputs the last `n` numbers of the program, with one more
//! digit put after it, may output the last `n + 1`:
//!
//! ```text
//! 0,3,5,4,3,0 is the example. It divides A by 8 first, and then outputs A % 8.
//!
//! to output        0     A can be any of 0 to 7, in octal
//! to output      3,0     A can be any of 30 to 37
//! to output    4,3,0     only 34 can go on, to any of 340 to 347
//! ```
//!
//! Several digits may fit, and some lead nowhere later, as 30 does here. So we keep them all. This
//! is reverse engineering followed by a search. `shape.rs` checks that the program is such a loop.

mod fast;
mod generate;
mod mistakes;
mod shape;

use aoc_core::prelude::*;

day! {
    day: 17,
    title: "Chronospatial Computer",
    samples: "../samples/day17.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
    test_cost: 4,
}

const MOST_STEPS: usize = 100_000;

const ADV: u8 = 0;
const BXL: u8 = 1;
const BST: u8 = 2;
const JNZ: u8 = 3;
const BXC: u8 = 4;
const OUT: u8 = 5;
const BDV: u8 = 6;
const CDV: u8 = 7;

#[derive(Clone, Copy, Debug)]
struct Registers {
    a: u64,
    b: u64,
    c: u64,
}

struct Computer {
    registers: Registers,
    program: Vec<u8>,
}

fn parse(text: &str) -> Result<Computer> {
    let mut scanner = Scanner::new(text);
    let a = register(&mut scanner, "Register A:")?;
    let b = register(&mut scanner, "Register B:")?;
    let c = register(&mut scanner, "Register C:")?;

    scanner.skip_blank_lines();
    scanner.expect("Program:")?;
    let program = scanner.separated(",", |line| line.integer_in(0..=7))?;
    ensure!(program.len() % 2 == 0, scanner.error("the last instruction has no operand"));
    ensure!(!scanner.has_more(), scanner.error("expected a comma"));
    Ok(Computer { registers: Registers { a, b, c }, program })
}

fn register(scanner: &mut Scanner, label: &str) -> Result<u64> {
    scanner.skip_blank_lines();
    scanner.expect(label)?;
    scanner.integer()
}

fn part1(computer: &Computer) -> Result<Vec<u8>> {
    let output = run(&computer.program, computer.registers)?;
    ensure!(!output.is_empty(), "the program outputs nothing");
    Ok(output)
}

fn part2(Computer { registers, program }: &Computer) -> Result<u64> {
    shape::must_be_the_usual_loop(program)?;

    let mut candidates = vec![0];
    for first_wanted in (0..program.len()).rev() {
        let mut longer = Vec::new();
        for high_digits in candidates {
            for a in 8 * high_digits..8 * high_digits + 8 {
                if run(program, Registers { a, ..*registers })? == program[first_wanted..] {
                    longer.push(a);
                }
            }
        }
        let in_octal = || Vec::from_iter(longer.iter().map(|a| format!("{a:o}"))).join(" ");
        debugln!("to output {:?}, A can be {} in octal", &program[first_wanted..], in_octal());
        candidates = shape::if_few_enough(longer)?;
    }
    candidates.into_iter().min().context("no start makes the program output itself")
}

fn run(program: &[u8], mut registers: Registers) -> Result<Vec<u8>> {
    let mut output = Vec::new();
    let mut pointer = 0;

    for _ in 0..MOST_STEPS {
        let Some(&[opcode, operand]) = program.get(pointer..pointer + 2) else { return Ok(output) };
        output.extend(registers.carry_out(opcode, operand)?);

        let jumps = opcode == JNZ && registers.a != 0;
        pointer = if jumps { operand.into() } else { pointer + 2 };
        debugln!("after {opcode},{operand} there are {registers:?}, and the output is {output:?}");
    }
    bail!("the program is still running at the limit of {MOST_STEPS} steps")
}

impl Registers {
    /// Gives what the instruction outputs, if anything.
    fn carry_out(&mut self, opcode: u8, operand: u8) -> Result<Option<u8>> {
        match opcode {
            ADV => self.a = self.divided(operand)?,
            BDV => self.b = self.divided(operand)?,
            CDV => self.c = self.divided(operand)?,
            BXL => self.b ^= u64::from(operand),
            BXC => self.b ^= self.c,
            BST => self.b = self.combo(operand)? % 8,
            OUT => return Ok(Some((self.combo(operand)? % 8) as u8)),
            _ => {}
        }
        Ok(None)
    }

    fn combo(self, operand: u8) -> Result<u64> {
        match operand {
            0..=3 => Ok(operand.into()),
            4 => Ok(self.a),
            5 => Ok(self.b),
            6 => Ok(self.c),
            _ => bail!("7 is no combo operand"),
        }
    }

    /// Dividing A by a power of two shifts its bits to the right, and at most all 64 can go.
    fn divided(self, operand: u8) -> Result<u64> {
        let bits = self.combo(operand)?.min(64);
        Ok(self.a.unbounded_shr(bits as u32))
    }
}
