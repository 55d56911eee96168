//! As in real inputs, the map starts and ends with a file, and no file is empty. Even some of the
//! smallest have more than ten files.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let files = scale.count(4, 10_000) + if scale < Scale::REAL && rng.one_in(3) { 8 } else { 0 };
    let longest = if scale.get() < 3 { 4 } else { 9 };

    let mut digits = rng.range(1..=longest).to_string();
    for _ in 1..files {
        digits += &format!("{}{}", rng.range(0..=longest), rng.range(1..=longest));
    }
    digits
}
