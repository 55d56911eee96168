//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1("joins the output with no commas", |text| {
        Ok(DAY.answer(Part::One, text)?.replace(',', ""))
    }),
    Mistake::part1("reads the operand of bxl as a combo operand", |text| {
        output_with(text, BXL, |before, operand| {
            Ok(Registers { b: before.b ^ before.combo(operand)?, ..before })
        })
    }),
    Mistake::part1("lets cdv divide C itself, and not A", |text| {
        output_with(text, CDV, |before, operand| {
            Ok(Registers { c: Registers { a: before.c, ..before }.divided(operand)?, ..before })
        })
    }),
    Mistake::part1("reads the operand of cdv as a plain number", |text| {
        output_with(text, CDV, |before, operand| Ok(Registers { c: before.a >> operand, ..before }))
    }),
    Mistake::part2("cuts register A to 32 bits", |text| (part2(&parse(text)?)? as u32).into_text()),
    Mistake::part2("gives the highest start that works, and not the lowest", |text| {
        all_starts(text)?.last().copied().into_text()
    }),
    Mistake::part2("puts one more digit after the last one that it has found", |text| {
        (8 * part2(&parse(text)?)?).into_text()
    }),
    Mistake::part2("stops one digit early", |text| (part2(&parse(text)?)? / 8).into_text()),
];

/// Runs the usual loop, with `instead` in the place of one opcode.
fn output_with(
    text: &str,
    wrong: u8,
    instead: fn(Registers, u8) -> Result<Registers>,
) -> Result<String> {
    let Computer { mut registers, program } = parse(text)?;
    shape::must_be_the_usual_loop(&program)?;

    let mut output = Vec::new();
    while registers.a != 0 {
        for &[opcode, operand] in program.as_chunks().0 {
            if opcode == wrong {
                registers = instead(registers, operand)?;
            } else {
                output.extend(registers.carry_out(opcode, operand)?);
            }
        }
    }
    output.into_text()
}

fn all_starts(text: &str) -> Result<Vec<u64>> {
    let Computer { registers, program } = parse(text)?;
    part2(&parse(text)?)?;

    let mut starts = vec![0];
    for wanted in (0..program.len()).rev().map(|first| &program[first..]) {
        starts = starts.iter().flat_map(|high| 8 * high..8 * high + 8).collect();
        starts.retain(|&a| {
            run(&program, Registers { a, ..registers }).is_ok_and(|output| output == wanted)
        });
    }
    Ok(starts)
}
