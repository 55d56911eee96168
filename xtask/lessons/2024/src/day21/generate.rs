//! As in real inputs, a code is three digits and an A, and there are five. Real codes all start
//! with a digit other than 0 and have no digit twice in a row. Our first has one of those, so that
//! no player's answer is given away.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut codes = vec![if rng.one_in(2) {
        rng.range(10..100)
    } else {
        110 * rng.range(1..10) + rng.range(0..10)
    }];
    while codes.len() < scale.count(2, 5) {
        codes.push(rng.range(100..1000));
    }
    rng.shuffle(&mut codes);
    codes.iter().map(|code| format!("{code:03}A\n")).collect()
}
