//! As in real inputs, the rows come in threes and the sides stand in columns. Some sides lie flat,
//! across or down, and some have fewer digits than their neighbours.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let longest = scale.up_to(25, 999);
    let mut text = String::new();
    for _ in 0..scale.count(1, 620) {
        let rows = [(); 3].map(|()| sides(rng, scale, longest));
        let is_downwards = rng.one_in(2);
        for y in 0..3 {
            let [a, b, c] = if is_downwards { rows.map(|row| row[y]) } else { rows[y] };
            text += &format!("{a:5}{b:5}{c:5}\n");
        }
    }
    text
}

/// The rows must still come in threes.
pub fn keeps_promises(text: &str) -> bool {
    text.lines().count().is_multiple_of(3)
}

fn sides(rng: &mut Rng, scale: Scale, longest: usize) -> [usize; 3] {
    let mut sides = [(); 3].map(|()| rng.range(2..=longest));
    if rng.one_in(scale.up_to(4, 200)) {
        sides[1] = rng.range(1..sides[0]);
        sides[2] = sides[0] - sides[1];
        rng.shuffle(&mut sides);
    }
    sides
}
