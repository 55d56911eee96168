//! The wrong solvers that players write.

#![cfg(feature = "mistakes")]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("counts the line end at the end of the file", |text, part| {
        DAY.answer(part, &format!("{text}X"))
    }),
    Mistake::part1("counts the repeated characters once more, where they stand", |text| {
        length(&parse(text)?, |_, marker| Ok((marker.times + 1) * marker.repeated.len() as u64))
    }),
    Mistake::part1("skips one character too many after the repeated ones", |text| {
        let file = parse(text)?;
        let mut length = 0;
        let mut at = 0;
        while at < file.data.len() {
            let Ok(marker) = file.marker(at..file.data.len()) else {
                length += 1;
                at += 1;
                continue;
            };
            length += marker.times * marker.repeated.len() as u64;
            at = marker.repeated.end + 1;
        }
        length.into_text()
    }),
    Mistake::part2("keeps the length in 32 bits", |text| {
        (part2(&parse(text)?)? as u32).into_text()
    }),
    Mistake::part2("decompresses only twice, and leaves deeper markers as text", |text| {
        length(&parse(text)?, |file, marker| {
            Ok(marker.times * file.length_of(marker.repeated, InnerMarkers::AreText, 1)?)
        })
    }),
];

/// `of_marker` gives the length that an outermost marker makes.
fn length(file: &File, of_marker: fn(&File, Marker) -> Result<u64>) -> Result<String> {
    let mut length = 0;
    let mut at = 0;
    while let Some(letters) = file.data[at..].find('(') {
        let marker = file.marker(at + letters..file.data.len())?;
        at = marker.repeated.end;
        length += letters as u64 + of_marker(file, marker)?;
    }
    (length + (file.data.len() - at) as u64).into_text()
}
