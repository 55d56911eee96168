//! As in real inputs, every line has a plain digit, and none is 0.

use aoc_core::generate::{Rng, Scale};

use super::WORDS;

/// With vowels, a stray `zero` or `ten` would mislead programs that real inputs let pass.
const FILLER: &str = "bcdfghjklmnpqrstvx";

/// Words that share a letter, and words behind a false start.
const TRAPS: [&str; 12] = [
    "oneight",
    "twone",
    "eightwo",
    "eighthree",
    "sevenine",
    "nineight",
    "fiveight",
    "threeight",
    "ninine",
    "oone",
    "ffive",
    "sseven",
];

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let most_pieces = scale.up_to(2, 8);
    rng.lines(scale.count(1, 1000), |rng| {
        let mut pieces = vec![rng.text(1, "123456789")];
        for _ in 0..rng.range(1..=most_pieces) {
            pieces.push(piece(rng));
        }
        rng.shuffle(&mut pieces);
        pieces.concat()
    })
}

fn piece(rng: &mut Rng) -> String {
    let length = rng.range(1..=8);
    match rng.range(0..6) {
        0 => rng.text(1, "123456789"),
        1 => rng.pick(&TRAPS).into(),
        2 | 3 => rng.pick(&WORDS).0.into(),
        _ => rng.text(length, FILLER),
    }
}
