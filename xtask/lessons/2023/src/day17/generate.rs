//! As in real inputs, the city is square and has no 0. A large one is a noisy hill. A small one has
//! sharp contrasts, which make routes wind.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(5, 141);
    if side < 40 {
        let digits = rng.pick(&["123456789", "1199", "11999", "1112589"]);
        return rng.grid(side, side, digits).to_string();
    }

    let half = side as i64 / 2;
    let digit = |at: Point| {
        let from_the_middle = ((at.x - half).pow(2) + (at.y - half).pow(2)).isqrt();
        let tenths = (88 - 45 * from_the_middle / half).max(28);
        ((tenths + rng.range(-22..=22)) / 10).clamp(1, 9)
    };
    Grid::from_fn(side, side, digit).to_string()
}
