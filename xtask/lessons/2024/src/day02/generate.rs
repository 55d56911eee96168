//! As in real inputs, a report has five to eight levels from 1 to 99. It is a safe one with up to
//! two faults, which are often at its ends.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    rng.lines(scale.count(2, 1000), |rng| {
        loop {
            let levels = report(rng);
            if levels.iter().all(|level| (1..=99).contains(level)) {
                return levels.iter().map(i32::to_string).collect::<Vec<_>>().join(" ");
            }
        }
    })
}

fn report(rng: &mut Rng) -> Vec<i32> {
    let direction = rng.pick(&[-1, 1]);
    let faults = rng.pick(&[0, 0, 1, 1, 2]);

    let mut levels = vec![rng.range(1..=99)];
    for _ in 1..rng.range(5..=8) - faults {
        levels.push(levels[levels.len() - 1] + direction * rng.range(1..=3));
    }
    for _ in 0..faults {
        let anywhere = rng.range(0..levels.len());
        let place = rng.pick(&[0, 1, anywhere, levels.len()]);
        let beside = levels[place.min(levels.len() - 1)];
        levels.insert(place, beside + rng.range(-5..=5));
    }
    levels
}
