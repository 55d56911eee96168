//! As in real inputs, most moves are short and a few are long, and the first block that is
//! visited twice is not the start.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    loop {
        let moves: Vec<String> = (0..scale.count(5, 150)).map(|_| one_move(rng, scale)).collect();
        let text = moves.join(", ") + "\n";

        let distance = super::parse(&text).and_then(|moves| super::part2(&moves));
        if distance.is_ok_and(|distance| distance > 0) {
            return text;
        }
    }
}

fn one_move(rng: &mut Rng, scale: Scale) -> String {
    let is_long = rng.one_in(scale.up_to(6, 40));
    let blocks = if is_long { rng.range(10..=scale.up_to(14, 195)) } else { rng.range(1..=5) };
    format!("{}{blocks}", rng.pick(&['L', 'R']))
}
