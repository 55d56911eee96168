//! A real salt is eight small letters. No salt is much less work than another, so the scale changes
//! nothing.

use aoc_core::generate::{LETTERS, Rng, Scale};

pub fn input(rng: &mut Rng, _: Scale) -> String {
    rng.text(8, LETTERS) + "\n"
}
