//! Real inputs have 17 digits, and start with either digit. There are so few of that length that we
//! would soon make a player's own and give its answer away, so ours have another.

use aoc_core::generate::{Rng, Scale};

const REAL_LENGTH: usize = 17;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let length = scale.count(5, REAL_LENGTH);
    let length = if length == REAL_LENGTH { length - 1 } else { length };
    rng.text(length, "01") + "\n"
}
