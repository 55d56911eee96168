//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1("counts a toggle's offset from the next instruction", |text| {
        let mut computer = Computer::new(&parse(text)?, 7);
        for _ in 0..1_000_000 {
            let Some(here) = computer.line(0) else { break };
            if let Toggle(offset) = computer.program[here] {
                computer.counter += 1;
                computer.toggle(offset.read(&computer.registers));
            } else {
                computer.step(here)?;
            }
        }
        // Such a program may never end, and then this is what its author sees in the register.
        computer.registers[A].into_text()
    }),
    Mistake::both(
        "takes the answer for the factorial of the eggs, and misses what the last lines add",
        |text, part| {
            parse(text)?;
            (1..=part.pick(7, 12)).product::<i64>().into_text()
        },
    ),
    Mistake::part2("starts with 7 eggs again", |text| DAY.answer(Part::One, text)),
    Mistake::part2("runs the program as the toggles of an earlier run have left it", |text| {
        let mut used = Computer::new(&parse(text)?, 7);
        used.run()?;
        Computer::new(&used.program, 12).run().into_text()
    }),
];
