//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("lets only one of several empty lines side by side grow", |text, part| {
        total(text, |lines| {
            let grows = |at: usize| lines[at] == 0 && (at == 0 || lines[at - 1] > 0);
            places(lines, |at| if grows(at) { expansion(part) } else { 1 })
        })
    }),
    Mistake::both(
        "compares a galaxy's new place with the old places of the empty lines",
        |text, part| {
            total(text, |lines| {
                let empty: Vec<u64> =
                    (0..).zip(lines).filter(|(_, count)| **count == 0).map(|(at, _)| at).collect();
                let moved = |place: u64| {
                    empty.iter().fold(place, |place, &line| {
                        if place > line { place + expansion(part) - 1 } else { place }
                    })
                };
                places(lines, |_| 1).into_iter().map(moved).collect()
            })
        },
    ),
    Mistake::both("counts each pair of galaxies twice", |text, part| {
        (2 * DAY.answer(part, text)?.parse::<u128>()?).into_text()
    }),
    Mistake::both("lets only the rows grow", |text, part| {
        let image = parse(text)?;
        let rows = line_starts(&image, expansion(part));
        let moved = |at: Point| Galaxy { x: at.x as u128, y: rows[at.y as usize] };
        sum_over_pairs(&image.find_all(|&pixel| pixel == '#').map(moved).collect::<Vec<_>>())
            .into_text()
    }),
    Mistake::part1("lets nothing grow", |text| all_distances(&parse(text)?, 1).into_text()),
    Mistake::part2("keeps the sum in a signed 32-bit integer", |text| {
        (all_distances(&parse(text)?, 1_000_000)? as i32).into_text()
    }),
    Mistake::part2(
        "adds a million lines to each empty one, and does not replace it with them",
        |text| all_distances(&parse(text)?, 1_000_001).into_text(),
    ),
    Mistake::part2("makes each empty line one less than a million wide", |text| {
        all_distances(&parse(text)?, 999_999).into_text()
    }),
];

fn expansion(part: Part) -> u64 {
    part.pick(2, 1_000_000)
}

/// The place of each galaxy along one axis, given the width of each line.
fn places(lines: &[u32], width: impl Fn(usize) -> u64) -> Vec<u64> {
    let mut places = Vec::new();
    let mut place = 0;
    for (at, &galaxies) in lines.iter().enumerate() {
        places.extend(vec![place; galaxies as usize]);
        place += width(at);
    }
    places
}

fn total(text: &str, places_along: impl Fn(&[u32]) -> Vec<u64>) -> Result<String> {
    let image = parse(text)?;
    let mut twice = 0;
    for image in [image.transpose(), image] {
        let galaxies: Vec<u32> = image
            .rows()
            .map(|row| row.iter().filter(|&&pixel| pixel == '#').count() as u32)
            .collect();
        let places = places_along(&galaxies);
        twice += places
            .iter()
            .flat_map(|one| places.iter().map(|other| one.abs_diff(*other)))
            .sum::<u64>();
    }
    (twice / 2).into_text()
}
