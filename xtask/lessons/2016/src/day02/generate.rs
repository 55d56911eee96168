//! Each line leans one way, so that even a short one runs into the keypad's edge.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let moves = scale.count(4, 520);
    rng.lines(scale.up_to(2, 5), |rng| {
        let letters = format!("UDLR{}", rng.text(1, "UDLR"));
        let length = rng.range(moves..=moves + moves / 4);
        rng.text(length, &letters)
    })
}
