//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("counts the line end at the end of the file", |text, part| {
        DAY.answer(part, &format!("{text}X"))
    }),
    Mistake::part1("counts the repeated characters once more, where they stand", |text| {
        length(text, |marker| Ok((marker.times + 1) * marker.repeated.len() as u64))
    }),
    Mistake::part1("counts a marker's own characters too", |text| {
        let own =
            |marker: &Marker| format!("({}x{})", marker.repeated.len(), marker.times).len() as u64;
        length(text, |marker| Ok(own(marker) + marker.times * marker.repeated.len() as u64))
    }),
    Mistake::part2("keeps the length in 32 bits", |text| {
        (part2(&parse(text)?)? as u32).into_text()
    }),
    Mistake::part2("decompresses only twice, and leaves deeper markers as text", |text| {
        length(text, |marker| Ok(marker.times * part1(&parse(marker.repeated)?)?))
    }),
];

/// `of_marker` gives the length that an outermost marker makes.
fn length(text: &str, of_marker: impl Fn(&Marker) -> Result<u64>) -> Result<String> {
    let file = parse(text)?;
    let mut rest = file.data.as_str();
    let mut length = 0;
    while let Some(marker) = file.first_marker(rest)? {
        length += marker.before.len() as u64 + of_marker(&marker)?;
        rest = marker.after;
    }
    (length + rest.len() as u64).into_text()
}
