//! As in real inputs, most turns are under one lap, some are several, many end on 0, and none is a
//! whole number of laps.

use aoc_core::generate::{Rng, Scale};

use super::{NUMBERS, START};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut at = START;
    rng.lines(scale.count(3, 4200), |rng| {
        let sign = rng.pick(&[-1, 1]);
        let part_of_a_lap = if at != 0 && rng.one_in(3) {
            (-sign * at).rem_euclid(NUMBERS)
        } else {
            rng.range(1..NUMBERS)
        };
        let laps = if rng.one_in(scale.up_to(3, 6)) { rng.range(1..=9) } else { 0 };

        at = (at + sign * part_of_a_lap).rem_euclid(NUMBERS);
        format!("{}{}", if sign < 0 { 'L' } else { 'R' }, NUMBERS * laps + part_of_a_lap)
    })
}
