//! Operations on eight letters, worded as real ones are: two positions or letters always differ, a
//! reversal goes upwards, and one step is no "steps".

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    rng.lines(scale.count(2, 100), operation)
}

fn operation(rng: &mut Rng) -> String {
    let a = rng.range(0..8_u8);
    let b = (a + rng.range(1..8)) % 8;
    let [x, y] = [a, b].map(|position| char::from(b'a' + position));
    let steps = if a == 1 { "step" } else { "steps" };

    match rng.range(0..6) {
        0 => format!("swap position {a} with position {b}"),
        1 => format!("swap letter {x} with letter {y}"),
        2 => format!("rotate {} {a} {steps}", rng.pick(&["left", "right"])),
        3 => format!("rotate based on position of letter {x}"),
        4 => format!("reverse positions {} through {}", a.min(b), a.max(b)),
        _ => format!("move position {a} to position {b}"),
    }
}
