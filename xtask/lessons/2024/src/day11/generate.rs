//! As in real inputs, the stones all differ, have up to seven digits, and often have a 0 among
//! them.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut stones = Vec::new();
    while stones.len() < scale.count(1, 8) {
        let digits = rng.range(0..=scale.up_to(4, 7));
        let stone = rng.range(0..10_u64.pow(digits as u32)).to_string();
        if !stones.contains(&stone) {
            stones.push(stone);
        }
    }
    stones.join(" ")
}
