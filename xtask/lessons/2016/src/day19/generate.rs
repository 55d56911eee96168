//! Real circles have about three million elves. That is more than a power of three and less than
//! twice it, and some solvers know only that half of the pattern, so every circle here is such.
//! None is near three million, so that no player's answer is given away.

use std::ops::Range;

use aoc_core::generate::{Rng, Scale};

const REAL_CIRCLES: Range<u64> = 2_900_000..3_200_000;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let exponent = if scale > Scale::REAL { 15 } else { scale.count(1, 13) };
    let power = 3_u64.pow(exponent as u32);
    loop {
        let elves = rng.range(power + 1..2 * power);
        if !REAL_CIRCLES.contains(&elves) {
            return format!("{elves}\n");
        }
    }
}
