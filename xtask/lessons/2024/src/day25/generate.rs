//! As in real inputs, there are as many locks as keys, and no two drawings are the same. Small
//! inputs have short pins, so that some keys fit.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let count = scale.count(2, 250);
    let mut drawings = Vec::new();
    for is_a_lock in [true, false] {
        for heights in rng.names(count, 5, if count < 10 { "011223" } else { "012345" }) {
            let row = |depth: u8| {
                String::from_iter(
                    heights.bytes().map(|height| if depth <= height - b'0' { '#' } else { '.' }),
                )
            };
            let rows: Vec<String> =
                (0..7).map(|y| row(if is_a_lock { y } else { 6 - y })).collect();
            drawings.push(rows.join("\n"));
        }
    }
    rng.shuffle(&mut drawings);
    drawings.join("\n\n")
}
