//! As in real inputs, a marker repeats either letters or whole markers, and never ends inside one.
//! Lengths and times of two digits come even in the smallest inputs. A real file's length in
//! part 2 does not fit in 32 bits, and nor does that of any but the smallest here.

use aoc_core::generate::{LETTERS, Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut text = String::new();
    while text.len() < scale.count(10, 12_000) {
        if rng.one_in(3) {
            text += &letters(rng, 4);
        }
        text += &marker(rng, scale, scale.up_to(2, 5));
    }
    if scale.get() >= 8 {
        text += &tower(rng);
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

/// Markers that each repeat the next, which is the shortest way to a length beyond 32 bits.
fn tower(rng: &mut Rng) -> String {
    // With this many letters, no single one is repeated 2³² times, as none is in a real file.
    let mut text = rng.text(16, LETTERS).to_uppercase();
    let mut length = text.len() as u64;
    while length <= u64::from(u32::MAX) {
        let times = rng.range(10..=15);
        text = format!("({}x{times}){text}", text.len());
        length *= times;
    }
    text
}

fn letters(rng: &mut Rng, most: usize) -> String {
    let length = rng.range(1..=most);
    rng.text(length, LETTERS).to_uppercase()
}
