//! As in real inputs, the maze is square with a wall round it, its corridors are one tile wide and
//! have loops, and it is crossed from the bottom left to the top right.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

use crate::maze;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = 2 * scale.side(4, 70) - 1;
    let mut is_open = maze::without_loops(rng, side);
    for at in is_open.points().filter(|at| (at.x + at.y) % 2 == 1) {
        is_open[at] |= rng.one_in(scale.up_to(3, 8));
    }

    let mut map = Grid::from_fn(side + 2, side + 2, |at| {
        if is_open.get(at - (1, 1)) == Some(&true) { '.' } else { '#' }
    });
    map[Point::new(1, side as i64)] = 'S';
    map[Point::new(side as i64, 1)] = 'E';
    map.to_string()
}
