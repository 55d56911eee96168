//! As in real inputs, towels have up to eight stripes and all differ, and one colour has no towel
//! to itself. No towel ends in that colour, so some designs cannot be made.

use aoc_core::generate::{Rng, Scale};

use super::COLOURS;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let colours = &COLOURS[..scale.up_to(3, 5).max(scale.get().min(5))];
    let rare = rng.text(1, colours);

    let mut towels: Vec<String> =
        colours.chars().map(String::from).filter(|it| *it != rare).collect();
    while towels.len() < scale.count(6, 447) {
        let length =
            if rng.one_in(2) { rng.range(2..=3) } else { rng.range(2..=scale.up_to(4, 8)) };
        let towel = rng.text(length, colours);
        if !towel.ends_with(&rare) && !towels.contains(&towel) {
            towels.push(towel);
        }
    }
    rng.shuffle(&mut towels);

    let designs = rng.lines(scale.count(2, 400), |rng| {
        let length = rng.range(scale.up_to(4, 40)..=scale.up_to(8, 56));
        let mut design = String::new();
        while design.len() < length {
            design += &rng.pick(&towels);
        }
        design.truncate(59);
        design + if rng.one_in(3) { &rare } else { "" }
    });
    format!("{}\n\n{designs}", towels.join(", "))
}
