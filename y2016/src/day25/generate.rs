//! Real programs all have one shape, on which some solvers lean, and a product a little over 2,500.
//! Only its factors vary, so the scale changes nothing.

use aoc_core::generate::{Rng, Scale};

use super::fast::REST;

pub fn input(rng: &mut Rng, _: Scale) -> String {
    let first = rng.range(4..=15);
    let second = rng.range(2540..=2575) / first;
    format!("cpy a d\ncpy {first} c\ncpy {second} b\n{REST}\n")
}
