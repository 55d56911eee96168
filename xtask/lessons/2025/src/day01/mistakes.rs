//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1("wraps round by adding or taking 100 just once", |text| {
        let mut at = START;
        let ends_on_zero = |turn: &&i64| {
            at += *turn;
            at += if at < 0 { NUMBERS } else { -NUMBERS * i64::from(at >= NUMBERS) };
            at == 0
        };
        parse(text)?.iter().filter(ends_on_zero).count().into_text()
    }),
    Mistake::both("starts the dial at 0", |text, part| {
        (DAY.answer(part, &format!("R50\n{text}"))?.parse::<i64>()? - 1).into_text()
    }),
    Mistake::both("reads only the first two digits of a turn", |text, part| {
        DAY.answer(
            part,
            &text.lines().map(|line| line.get(..3).unwrap_or(line)).collect::<Vec<_>>().join("\n"),
        )
    }),
    Mistake::part2(
        "counts by dividing and rounding down, which adds one for a turn to the left that starts on 0, and misses one that ends on 0",
        |text| counting(text, |from, turn| (from + turn).div_euclid(NUMBERS).abs()),
    ),
    Mistake::part2("counts a turn to the left that starts on 0 as passing it", |text| {
        counting(text, |from, turn| landings(from, turn) + i64::from(from == 0 && turn < 0))
    }),
    Mistake::part2(
        "counts nothing for a turn to the left that starts on 0, even if it has full laps",
        |text| {
            counting(
                text,
                |from, turn| if from == 0 && turn < 0 { 0 } else { landings(from, turn) },
            )
        },
    ),
    Mistake::part2("misses a turn to the left that ends on 0", |text| {
        counting(text, |from, turn| {
            landings(from, turn) - i64::from(turn < 0 && ends_on_zero(from, turn))
        })
    }),
    Mistake::part2(
        "handles a short turn to the left that ends on 0, but misses that landing after a full lap",
        |text| {
            counting(text, |from, turn| {
                landings(from, turn) - i64::from(turn < -NUMBERS && ends_on_zero(from, turn))
            })
        },
    ),
    Mistake::part2(
        "counts a turn to the right that ends on 0 both as passing it and as landing on it",
        |text| {
            counting(text, |from, turn| {
                landings(from, turn) + i64::from(turn > 0 && ends_on_zero(from, turn))
            })
        },
    ),
    Mistake::part2("counts a turn only once, however many laps it has", |text| {
        counting(text, |from, turn| landings(from, turn).min(1))
    }),
];

fn ends_on_zero(from: i64, turn: i64) -> bool {
    (from + turn) % NUMBERS == 0
}

fn counting(text: &str, zeros: fn(i64, i64) -> i64) -> Result<String> {
    let mut at = START;
    let mut total = 0;
    for turn in parse(text)? {
        total += zeros(at, turn);
        at = (at + turn).rem_euclid(NUMBERS);
    }
    total.into_text()
}
