//! As in real inputs, a pattern's sides are odd, and it has exactly one perfect mirror and exactly
//! one with a smudge.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

use super::differences;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut patterns = Vec::new();
    while patterns.len() < scale.count(1, 100) {
        let [width, height] =
            [(); 2].map(|()| 2 * rng.range(scale.up_to(1, 3)..=scale.up_to(3, 8)) + 1);
        let mut pattern = rng.grid(width, height, ".#");

        // Two mirrors are made perfect, and then one cell is flipped, in the hope of spoiling just one.
        for _ in 0..2 {
            if rng.one_in(2) {
                pattern = pattern.transpose();
            }
            reflect(rng, &mut pattern);
        }
        let smudge = rng.range(0..width * height);
        let cell = &mut pattern.cells_mut()[smudge];
        *cell = if *cell == '.' { '#' } else { '.' };

        if mirrors(&pattern, 0) == 1 && mirrors(&pattern, 1) == 1 {
            patterns.push(pattern.to_string());
        }
    }
    patterns.join("\n\n")
}

/// Each pattern must still have odd sides, and one mirror of each kind.
pub fn keeps_promises(text: &str) -> bool {
    let is_fair = |pattern: &super::Pattern| {
        let cells = &pattern.cells;
        cells.height() % 2 == 1 && mirrors(cells, 0) == 1 && mirrors(cells, 1) == 1
    };
    super::parse(text).is_ok_and(|patterns| patterns.iter().all(is_fair))
}

fn reflect(rng: &mut Rng, pattern: &mut Grid<char>) {
    let above = rng.range(1..pattern.size().y);
    for at in pattern.points().filter(|at| at.y >= above) {
        if let Some(&image) = pattern.get(Point::new(at.x, 2 * above - 1 - at.y)) {
            pattern[at] = image;
        }
    }
}

fn mirrors(pattern: &Grid<char>, smudges: usize) -> usize {
    let count = |cells: &Grid<char>| {
        (1..cells.height()).filter(|&above| differences(cells, above) == smudges).count()
    };
    count(pattern) + count(&pattern.transpose())
}
