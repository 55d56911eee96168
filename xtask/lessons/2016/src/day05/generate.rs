//! A real door's ID is eight small letters. No ID is less work than another, so the scale changes
//! nothing.

use aoc_core::generate::{LETTERS, Rng, Scale};

pub fn input(rng: &mut Rng, _: Scale) -> String {
    rng.text(8, LETTERS) + "\n"
}
