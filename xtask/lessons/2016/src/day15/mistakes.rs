//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("reads only the last digit of a disc's position", |text, part| {
        changed(text, part, |_, disc| Disc { position: disc.position % 10, ..disc })
    }),
    Mistake::both(
        "lets the capsule meet the first disc at once, and not a second later",
        |text, part| {
            changed(text, part, |_, disc| Disc { position: disc.position + disc.size - 1, ..disc })
        },
    ),
    Mistake::both("wants all the discs at position 0 at the same moment", |text, part| {
        changed(text, part, |number, disc| Disc {
            position: (disc.position - number).rem_euclid(disc.size),
            ..disc
        })
    }),
    Mistake::part2(
        "lets the capsule meet the new disc at the same time as the last old one",
        |text| {
            let mut discs = parse(text)?;
            discs.push(Disc { size: 11, position: 10 });
            first_time(&discs).into_text()
        },
    ),
    Mistake::part2("puts the new disc on top", |text| {
        let mut discs = parse(text)?;
        discs.insert(0, Disc { size: 11, position: 0 });
        first_time(&discs).into_text()
    }),
];

fn changed(text: &str, part: Part, change: fn(i64, Disc) -> Disc) -> Result<String> {
    let mut discs = parse(text)?;
    discs.extend(part.pick(None, Some(Disc { size: 11, position: 0 })));
    let discs: Vec<Disc> = (1..).zip(discs).map(|(number, disc)| change(number, disc)).collect();
    first_time(&discs).into_text()
}
