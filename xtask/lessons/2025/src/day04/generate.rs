//! As in real inputs, the floor is square, and about two places in three have a roll.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(5, 137);
    rng.grid(side, side, "@@@@@@@@@@@@@.......").to_string()
}
