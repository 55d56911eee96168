//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both(
        "reads the place before a row as its last tile, and not as a wall",
        |text, part| {
            let mut row = parse(text)?;
            let mut safe = 0;
            for _ in 0..rows(part) {
                safe += row.iter().filter(|&&tile| tile == Tile::Safe).count();
                row.insert(0, row[row.len() - 1]);
                row = next_row(&row).split_off(1);
            }
            safe.into_text()
        },
    ),
    Mistake::both("makes as many rows after the first as the room has in all", |text, part| {
        safe_tiles(&parse(text)?, rows(part) + 1).into_text()
    }),
    Mistake::both("does not count the first row", |text, part| {
        safe_tiles(&next_row(&parse(text)?), rows(part) - 1).into_text()
    }),
    Mistake::both("reads the line end as one more safe tile", |text, part| {
        DAY.answer(part, &format!("{text}."))
    }),
    Mistake::both("counts the traps", |text, part| {
        (text.len() as u64 * u64::from(rows(part)) - DAY.answer(part, text)?.parse::<u64>()?)
            .into_text()
    }),
    Mistake::part2("makes 40,000 rows", |text| {
        DAY.answer_with(Part::Two, text, &["--more-rows=40000"])
    }),
];

fn rows(part: Part) -> u32 {
    part.pick(40, 400_000)
}
