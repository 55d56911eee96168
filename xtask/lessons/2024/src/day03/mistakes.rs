//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("strips or allows spaces, so that a spaced-out mul counts", |text, part| {
        DAY.answer(part, &text.replace(' ', ""))
    }),
    Mistake::both("does not check for the closing bracket", |text, part| {
        DAY.answer(part, &text.replace(']', ")"))
    }),
    Mistake::both("reads only the first line", |text, part| {
        DAY.answer(part, text.lines().next().unwrap_or_default())
    }),
    Mistake::part2("switches multiplication back on at the start of every line", |text| {
        DAY.answer(Part::Two, &text.replace('\n', "do()"))
    }),
    Mistake::part2(
        "cuts out all from a don't() to the next do(), with a pattern that cannot cross a line end",
        |text| without(text, |after| after.lines().next()?.find("do()")),
    ),
    Mistake::part2("cuts out all from the first don't() to the last do()", |text| {
        without(text, |after| after.rfind("do()"))
    }),
    Mistake::part2(
        "cuts out all from a don't() to the next do(), and so misses a last don't() that has none",
        |text| without(text, |after| after.find("do()")),
    ),
    Mistake::part2("starts with multiplication switched off", |text| {
        DAY.answer(Part::Two, &format!("don't(){text}"))
    }),
];

/// `cut` gets the text after a `don't()`, and says how much of that goes.
fn without(text: &str, cut: fn(&str) -> Option<usize>) -> Result<String> {
    let mut rest = text;
    let mut kept = String::new();
    while let Some((before, after)) = rest.split_once("don't()") {
        kept += before;
        rest = &after[cut(after).unwrap_or(0)..];
    }
    part1(&parse(&(kept + rest))?).into_text()
}
