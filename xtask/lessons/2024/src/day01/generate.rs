//! As in real inputs, the IDs have equally many digits, those on the left all differ, and a few of
//! them come again and again on the right.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let count = scale.count(3, 1000);
    let ids = if count < 20 { 10..100 } else { 10_000..100_000 };

    let mut taken = FastSet::default();
    let left: Vec<u32> = std::iter::repeat_with(|| rng.range(ids.clone()))
        .filter(|&id| taken.insert(id))
        .take(count)
        .collect();
    let common = &left[..count.div_ceil(25)];

    let mut lines: Vec<String> = Vec::new();
    for id in &left {
        let right = if rng.range(0..5) < 2 { rng.pick(common) } else { rng.range(ids.clone()) };
        lines.push(format!("{id}   {right}\n"));
    }
    rng.shuffle(&mut lines);
    lines.concat()
}
