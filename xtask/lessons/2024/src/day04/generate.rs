//! As in real inputs, the grid is square, and has far more words and crosses than chance would put
//! there.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(5, 140);
    let mut grid = rng.grid(side, side, "XMAS");

    for _ in 0..side * side / 3 {
        let at = Point::new(rng.range(0..side as i64), rng.range(0..side as i64));
        if rng.one_in(2) {
            let step = rng.pick(&Point::ORIGIN.neighbours8());
            write(&mut grid, at, step, "XMAS");
        } else {
            for step in [Point::new(1, 1), Point::new(1, -1)] {
                write(&mut grid, at - step, step, rng.pick(&["MAS", "SAM"]));
            }
        }
    }
    grid.to_string()
}

fn write(grid: &mut Grid<char>, start: Point, step: Point, word: &str) {
    for (index, letter) in (0..).zip(word.chars()) {
        if let Some(cell) = grid.get_mut(start + step * index) {
            *cell = letter;
        }
    }
}
