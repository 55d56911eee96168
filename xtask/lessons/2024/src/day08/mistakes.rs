//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("takes a capital letter and its small one for one frequency", |text, part| {
        DAY.answer(part, &text.to_lowercase())
    }),
    Mistake::both("takes only letters for antennas, and no digits", |text, part| {
        DAY.answer(part, &text.replace(char::is_numeric, "."))
    }),
    Mistake::both("counts the line end as a column of the map", |text, part| {
        DAY.answer(part, &(text.replace('\n', ".\n") + "."))
    }),
    Mistake::both("counts a place again for each pair that points at it", |text, part| {
        antinodes(&parse(text)?, part).len().into_text()
    }),
    Mistake::both("counts a place again for each frequency that points at it", |text, part| {
        count(text, part, |map, from, at| Some((at, map[from])))
    }),
    Mistake::both("counts no antinode where an antenna stands", |text, part| {
        count(text, part, |map, _, at| (map[at] == '.').then_some((at, '.')))
    }),
    Mistake::both("takes the first row and column to be off the map", |text, part| {
        count(text, part, |_, _, at| (at.x > 0 && at.y > 0).then_some((at, '.')))
    }),
    Mistake::part2("starts beyond the two antennas, and so misses the antinodes on them", |text| {
        let map = parse(text)?;
        let beyond = pairs(&map).into_iter().flat_map(|(from, to)| map.ray(to, to - from));
        beyond.collect::<FastSet<_>>().len().into_text()
    }),
];

/// Each with one of the antennas that make it.
fn antinodes(map: &Grid<char>, part: Part) -> Vec<(Point, Point)> {
    let mut all = Vec::new();
    for (from, to) in pairs(map) {
        let line = map.ray(from, to - from).skip(part.pick(1, 0)).take(part.pick(1, usize::MAX));
        all.extend(line.map(|at| (from, at)));
    }
    all
}

/// What a program remembers of an antinode, given the map, its antenna and its place.
type Key = fn(&Grid<char>, Point, Point) -> Option<(Point, char)>;

/// Counts the different keys that the antinodes get.
fn count(text: &str, part: Part, key: Key) -> Result<String> {
    let map = parse(text)?;
    antinodes(&map, part)
        .into_iter()
        .filter_map(|(from, at)| key(&map, from, at))
        .collect::<FastSet<_>>()
        .len()
        .into_text()
}
