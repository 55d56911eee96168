//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("reads the input as a number, and loses its leading zeros", |text, part| {
        DAY.answer(part, text.trim_start_matches('0'))
    }),
    Mistake::both("prints the checksum as a number, without its leading zeros", |text, part| {
        Ok(DAY.answer(part, text)?.trim_start_matches('0').into())
    }),
    Mistake::both("gives 1 for a pair of digits that differ", |text, part| {
        Ok(DAY
            .answer(part, text)?
            .chars()
            .map(|digit| if digit == '0' { '1' } else { '0' })
            .collect())
    }),
    Mistake::both("reads the line end as one more 0", |text, part| {
        DAY.answer(part, &format!("{text}0"))
    }),
    Mistake::part1("flips the copy's digits, but does not reverse it", |text| {
        let mut data = text.to_owned();
        while data.len() < 272 {
            let copy: String =
                data.chars().map(|digit| if digit == '0' { '1' } else { '0' }).collect();
            data = format!("{data}0{copy}");
        }
        DAY.answer(Part::One, &data)
    }),
];
