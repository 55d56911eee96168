//! As in real inputs, an address starts and ends outside, with one to three pairs of brackets.
//! Small inputs have only three letters, so that they are full of patterns and near misses.

use aoc_core::generate::{LETTERS, Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    rng.lines(scale.count(1, 2000), |rng| {
        let pair = rng.names(2, 1, &LETTERS[..scale.up_to(3, 26)]);
        let mut address = stretch(rng, scale, &pair);
        for _ in 0..rng.range(1..=3) {
            let inside = stretch(rng, scale, &pair);
            let outside = stretch(rng, scale, &pair);
            address += &format!("[{inside}]{outside}");
        }
        address
    })
}

/// Letters, which sometimes have a pattern of the address's own `pair` among them.
fn stretch(rng: &mut Rng, scale: Scale, pair: &[String]) -> String {
    let shortest = scale.up_to(4, 15);
    let length = rng.range(shortest..=shortest + shortest / 3);
    let mut stretch = rng.text(length, &LETTERS[..scale.up_to(3, 26)]);

    if rng.one_in(3) {
        let shape = rng.pick(&["0110", "0000", "010", "101", "010", "101", "000"]);
        let pattern = shape.replace('0', &pair[0]).replace('1', &pair[1]);
        let start = rng.range(0..=length - pattern.len());
        stretch.replace_range(start..start + pattern.len(), &pattern);
    }
    stretch
}
