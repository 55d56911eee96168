//! As in real inputs, the image is square, its first and last lines have galaxies, and some rows
//! and columns between them have none.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(4, 140);
    let last = side as i64 - 1;
    // Many galaxies across many empty lines take even a small image's sum past 32 bits.
    let is_crowded = side < 20 && rng.one_in(3);
    let empty_lines = if is_crowded { side / 3 } else { 1 + side / 18 };
    let galaxies = if is_crowded { side * side } else { side * side / 44 };

    let [columns, rows] = [(); 2].map(|()| {
        let mut lines: Vec<i64> = (0..=last).collect();
        for _ in 0..empty_lines {
            lines.remove(rng.range(1..lines.len() - 1));
        }
        lines
    });

    let mut image = Grid::filled(side, side, '.');
    for edge in [0, last] {
        image[Point::new(edge, rng.pick(&rows))] = '#';
        image[Point::new(rng.pick(&columns), edge)] = '#';
    }
    for _ in 0..galaxies {
        image[Point::new(rng.pick(&columns), rng.pick(&rows))] = '#';
    }
    image.to_string()
}
