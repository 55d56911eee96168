//! As in real inputs, the garden is square, the regions are ragged, one plant has several of them,
//! and some have holes. Small gardens have only three plants, so that regions often meet at
//! corners.

use aoc_core::generate::{LETTERS, Rng, Scale};
use aoc_core::prelude::*;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(4, 140);
    let plants = LETTERS[..scale.up_to(3, 26)].to_uppercase();
    let mut garden = rng.grid(side, side, &plants);

    // Regions grow from a few plots, at random, until they meet. The odd plot keeps its own plant.
    let mut is_settled = garden.map(|_| false);
    let mut growing: Vec<Point> =
        garden.points().filter(|_| rng.one_in(scale.up_to(3, 75))).collect();
    while !growing.is_empty() {
        let plot = growing.swap_remove(rng.range(0..growing.len()));
        for next in garden.neighbours(plot) {
            if !std::mem::replace(&mut is_settled[next], true) && !rng.one_in(scale.up_to(5, 50)) {
                garden[next] = garden[plot];
                growing.push(next);
            }
        }
    }
    garden.to_string()
}
