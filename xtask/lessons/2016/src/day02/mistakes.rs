//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both(
        "starts every line at the 5, and not at the button that it pressed last",
        |text, part| text.lines().map(|line| DAY.answer(part, line)).collect(),
    ),
    Mistake::both(
        "gives up the rest of a line once a move would leave the keypad",
        |text, part| {
            let keypad = Grid::chars(part.pick(SQUARE, DIAMOND))?;
            let mut finger = keypad.find('5').context("the keypad has no 5")?;
            let mut code = String::new();
            for moves in parse(text)? {
                for direction in moves {
                    if keypad.get(finger + direction).is_none_or(|&button| button == '.') {
                        break;
                    }
                    finger += direction;
                }
                code.push(keypad[finger]);
            }
            Ok(code)
        },
    ),
    Mistake::both("has up and down the wrong way round", |text, part| {
        DAY.answer(part, &text.replace('U', "u").replace('D', "U").replace('u', "D"))
    }),
    Mistake::both("cuts the last move off each line", |text, part| {
        let lines: Vec<&str> = text.lines().map(|line| &line[..line.len() - 1]).collect();
        DAY.answer(part, &lines.join("\n"))
    }),
    Mistake::part2("starts in the middle of the new keypad", |text| {
        DAY.answer(Part::Two, &format!("RR{text}"))
    }),
];
