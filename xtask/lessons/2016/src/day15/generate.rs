//! As in real inputs, the sizes are different small primes, and none is part 2's 11. Trying every
//! time must stay practical, so there are never more than six discs. The answer is never time 0,
//! which many solvers do not try.
//!
//! Every real stack has a disc of 19. Ours has 23, so that no player's answer is given away.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    loop {
        let text = discs(rng, scale);
        let time = super::parse(&text).and_then(|discs| super::part1(&discs));
        if time.is_ok_and(|time| time > 0) {
            return text;
        }
    }
}

fn discs(rng: &mut Rng, scale: Scale) -> String {
    let mut sizes = [3, 5, 7, 13, 17, 23];
    rng.shuffle(&mut sizes);

    let mut text = String::new();
    for (number, size) in (1..=(scale.get() + 1).min(6)).zip(sizes) {
        let position = rng.range(0..size);
        text += &format!(
            "Disc #{number} has {size} positions; at time=0, it is at position {position}.\n"
        );
    }
    text
}
