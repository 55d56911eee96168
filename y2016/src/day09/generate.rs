//! As in real inputs, a marker repeats either letters or whole markers, and never ends inside one.
//! Lengths and times of two digits come even in the smallest inputs.

use aoc_core::generate::{LETTERS, Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut text = String::new();
    while text.len() < scale.count(10, 12_000) {
        if rng.one_in(3) {
            text += &letters(rng, 4);
        }
        text += &marker(rng, scale, scale.up_to(2, 5));
    }
    if rng.one_in(3) {
        text += &letters(rng, 4);
    }
    text + "\n"
}

/// A marker with what it repeats, which has up to `depth` more levels of markers.
fn marker(rng: &mut Rng, scale: Scale, depth: usize) -> String {
    let repeated = if depth == 0 || rng.one_in(3) {
        letters(rng, scale.up_to(3, 25))
    } else {
        let inner = rng.range(1..=scale.up_to(2, 5));
        (0..inner).map(|_| marker(rng, scale, depth - 1)).collect()
    };
    format!("({}x{}){repeated}", repeated.len(), rng.range(1..=15))
}

fn letters(rng: &mut Rng, most: usize) -> String {
    let length = rng.range(1..=most);
    rng.text(length, LETTERS).to_uppercase()
}
