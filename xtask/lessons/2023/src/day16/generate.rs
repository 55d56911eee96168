//! As in real inputs, the grid is square, and its very first tile is a mirror, which the example
//! lacks. Part 1's beam lights much of it.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(3, 110);
    // One tile in ten of a real grid is a device. A small grid needs more for anything to happen.
    let tiles = format!(r"/\|-{}", ".".repeat(side.min(36)));

    loop {
        let mut grid = rng.grid(side, side, &tiles);
        grid[Point::ORIGIN] = '\\';
        if 3 * super::part1(&grid) >= side * side {
            return grid.to_string();
        }
    }
}
