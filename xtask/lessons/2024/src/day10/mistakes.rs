//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both(
        "lets a negative index wrap round, so that a trail leaves by the top or the left and comes back",
        |text, part| {
            // Those places are a copy of the map, above it and to its left.
            let map = parse(text)?;
            let size = map.size();
            let large = Grid::from_fn(2 * map.width(), 2 * map.height(), |at| map[at.wrap(size)]);
            total(trailheads(&map).map(|at| trail_ends(&large, at + size, 0)), part)
        },
    ),
    Mistake::both("lets a trail take diagonal steps", |text, part| {
        let map = parse(text)?;
        let climb = |places: Vec<Point>, height| {
            places
                .into_iter()
                .flat_map(|at| map.neighbours8(at))
                .filter(|&at| map[at] == Some(height))
                .collect()
        };
        total(trailheads(&map).map(|at| (1..=PEAK).fold(vec![at], climb)), part)
    }),
    Mistake::part1("counts each 9 once in all, and not once for each trailhead", |text| {
        let map = parse(text)?;
        trailheads(&map)
            .flat_map(|at| trail_ends(&map, at, 0))
            .collect::<FastSet<_>>()
            .len()
            .into_text()
    }),
    Mistake::part1("counts a 9 again for each trail that leads to it", |text| {
        DAY.answer(Part::Two, text)
    }),
    Mistake::part2(
        "still skips places that it has seen, and so counts only one trail to each 9",
        |text| DAY.answer(Part::One, text),
    ),
];

fn total(ends: impl Iterator<Item = Vec<Point>>, part: Part) -> Result<String> {
    ends.map(|ends| part.pick(FastSet::from_iter(&ends).len(), ends.len()))
        .sum::<usize>()
        .into_text()
}
