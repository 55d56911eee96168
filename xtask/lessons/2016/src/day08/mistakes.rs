//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

const REAL: Params = Params { width: 50, height: 6 };

pub const ALL: &[Mistake] = &[
    Mistake::both(
        "rotates a row by what is left after dividing by the screen's height",
        |text, part| {
            changed(text, part, |instruction| match instruction {
                Instruction::RotateRow { y, by } => Instruction::RotateRow { y, by: by % 6 },
                other => other,
            })
        },
    ),
    Mistake::both("rotates rows to the left and columns upwards", |text, part| {
        changed(text, part, |instruction| match instruction {
            Instruction::RotateRow { y, by } => Instruction::RotateRow { y, by: 50 - by },
            Instruction::RotateColumn { x, by } => Instruction::RotateColumn { x, by: 6 - by },
            other => other,
        })
    }),
    Mistake::both("reads only the last digit of each number", |text, part| {
        changed(text, part, |instruction| match instruction {
            Instruction::Rect { width, height } => Instruction::Rect { width: width % 10, height },
            Instruction::RotateRow { y, by } => Instruction::RotateRow { y, by: by % 10 },
            Instruction::RotateColumn { x, by } => Instruction::RotateColumn { x: x % 10, by },
        })
    }),
    Mistake::part1(
        "rotates a column where it lies, and so overwrites pixels before they have moved",
        |text| {
            let mut screen = vec![vec![false; 50]; 6];
            for instruction in parse(text, &REAL)? {
                match instruction {
                    Instruction::Rect { width, height } => {
                        screen[..height].iter_mut().for_each(|row| row[..width].fill(true))
                    }
                    Instruction::RotateRow { y, by } => screen[y].rotate_right(by),
                    Instruction::RotateColumn { x, by } => {
                        (0..6).for_each(|y| screen[(y + by) % 6][x] = screen[y][x])
                    }
                }
            }
            screen.iter().flatten().filter(|&&is_lit| is_lit).count().into_text()
        },
    ),
    Mistake::part1("counts the dark pixels", |text| {
        (300 - part1(&parse(text, &REAL)?, &REAL)).into_text()
    }),
    Mistake::part2("gives the letters in lower case", |text| {
        Ok(DAY.answer(Part::Two, text)?.to_lowercase())
    }),
];

fn changed(text: &str, part: Part, change: fn(Instruction) -> Instruction) -> Result<String> {
    let instructions: Vec<Instruction> = parse(text, &REAL)?.into_iter().map(change).collect();
    match part {
        Part::One => part1(&instructions, &REAL).into_text(),
        Part::Two => {
            part2(&instructions, &REAL).or_else(|_| draw(&instructions, &REAL, part, Ink::Plain))
        }
    }
}
