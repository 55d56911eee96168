//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both(
        "counts the cheats that save more than 100 steps, and not those that save exactly 100",
        |text, part| saving(text, part, 101),
    ),
    Mistake::both("counts only the cheats that save exactly 100 steps", |text, part| {
        (saving(text, part, 100)?.parse::<usize>()? - saving(text, part, 101)?.parse::<usize>()?)
            .into_text()
    }),
    Mistake::both("forgets that the cheat's own steps take time", |text, part| {
        let times = parse(text)?;
        let of_length = |length: i64| {
            let mut jumps = diamond(length);
            jumps.retain(|jump| jump.manhattan(Point::ORIGIN) == length);
            count_cheats(&times, &jumps, 100 - length)
        };
        (2..=part.pick(2, 20)).map(of_length).sum::<usize>().into_text()
    }),
    Mistake::both("lets no cheat end on E", |text, part| {
        let mut times = parse(text)?;
        *times.cells_mut().iter_mut().max().context("there is no track")? = None;
        count_cheats(&times, &diamond(part.pick(2, 20)), 100).into_text()
    }),
    Mistake::part2("lets a cheat last only up to 19 steps", |text| {
        count_cheats(&parse(text)?, &diamond(19), 100).into_text()
    }),
    Mistake::part2("lets a cheat last up to 21 steps", |text| {
        count_cheats(&parse(text)?, &diamond(21), 100).into_text()
    }),
    Mistake::part2(
        "never tries a cheat that goes the full 20 steps to the right or down",
        |text| with_jumps(text, |jump| jump.x < 20 && jump.y < 20),
    ),
    Mistake::part2("counts only the cheats that last exactly 20 steps", |text| {
        with_jumps(text, |jump| jump.manhattan(Point::ORIGIN) == 20)
    }),
];

fn saving(text: &str, part: Part, least: u16) -> Result<String> {
    DAY.answer_with(part, text, &[&format!("--saving={least}")])
}

fn with_jumps(text: &str, is_tried: fn(&Point) -> bool) -> Result<String> {
    count_cheats(&parse(text)?, &Vec::from_iter(diamond(20).into_iter().filter(is_tried)), 100)
        .into_text()
}
