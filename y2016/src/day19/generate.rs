//! Real circles have about three million elves. That is more than a power of three and less than
//! twice it, and some solvers know only that half of the pattern, so every circle here is such.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let exponent = if scale > Scale::REAL { 15 } else { scale.count(1, 13) };
    let power = 3_u64.pow(exponent as u32);
    format!("{}\n", rng.range(power + 1..2 * power))
}
