//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both(
        "lets a negative index wrap round, so that rolls on the far edge count as neighbours",
        |text, part| {
            removing(text, part, |floor, at| {
                let around = at
                    .neighbours8()
                    .into_iter()
                    .filter(|next| next.x < floor.size().x && next.y < floor.size().y);
                around.filter(|next| floor[next.wrap(floor.size())] == '@').count() < 4
            })
        },
    ),
    Mistake::both("also takes a roll that has exactly four neighbours", |text, part| {
        removing(text, part, |floor, at| rolls_around(floor, at) <= 4)
    }),
    Mistake::both("counts a roll as its own neighbour", |text, part| {
        removing(text, part, |floor, at| rolls_around(floor, at) < 3)
    }),
    Mistake::both("never looks at the first row and column for neighbours", |text, part| {
        removing(text, part, |floor, at| {
            floor
                .neighbours8(at)
                .filter(|&next| next.x > 0 && next.y > 0 && floor[next] == '@')
                .count()
                < 4
        })
    }),
    Mistake::part1("takes each roll away as it counts it, which frees later ones", |text| {
        let mut floor = parse(text)?;
        let points = floor.points();
        points
            .filter(|&at| {
                can_be_reached(&floor, at) && std::mem::replace(&mut floor[at], '.') == '@'
            })
            .count()
            .into_text()
    }),
    Mistake::part1("counts empty places too", |text| {
        let floor = parse(text)?;
        floor.points().filter(|&at| rolls_around(&floor, at) < 4).count().into_text()
    }),
    Mistake::part2("counts the rolls that stay", |text| {
        (text.matches('@').count() - part2(&parse(text)?)).into_text()
    }),
];

/// Part 1 is the first round alone.
fn removing(text: &str, part: Part, is_free: fn(&Grid<char>, Point) -> bool) -> Result<String> {
    let mut floor = parse(text)?;
    let mut removed = 0;
    loop {
        let free: Vec<Point> =
            floor.find_all(|&place| place == '@').filter(|&at| is_free(&floor, at)).collect();
        removed += free.len();
        if free.is_empty() || part == Part::One {
            return removed.into_text();
        }
        free.into_iter().for_each(|at| floor[at] = '.');
    }
}
