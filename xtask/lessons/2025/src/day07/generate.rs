//! As in real inputs, the splitters stand in every other row of a triangle below `S`, with every
//! other place left free. Its two sides are whole, and inside it some splitters are missing, so
//! that others are never hit.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let levels = scale.side(4, 70).min(110) as i64;
    let cell = |at: Point| {
        let level = at.y / 2 - 1;
        let sideways = (at.x - levels).abs();
        let is_in_the_triangle = at.y % 2 == 0 && sideways <= level && (level - sideways) % 2 == 0;

        if at == Point::new(levels, 0) {
            'S'
        } else if is_in_the_triangle && (sideways == level || rng.range(0..10) < 7) {
            '^'
        } else {
            '.'
        }
    };
    Grid::from_fn(2 * levels as usize + 1, 2 * levels as usize + 2, cell).to_string()
}
