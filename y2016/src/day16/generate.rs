//! Real inputs have 17 digits, and start with either digit.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    rng.text(scale.count(5, 17), "01") + "\n"
}
