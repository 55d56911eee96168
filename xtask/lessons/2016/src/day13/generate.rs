//! As in real inputs, the start is open and a short way leads to the target. One number cannot
//! grow. Real ones are below 2,000 and ours are not, so that no player's answer is given away.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

use super::{Office, START};

pub fn input(rng: &mut Rng, _: Scale) -> String {
    loop {
        let office = Office { favourite: rng.range(2000..=9999) };
        let steps = office.fewest_steps(Point::new(31, 39));
        if office.is_open(START) && steps.is_some_and(|steps| steps <= 100) {
            return format!("{}\n", office.favourite);
        }
    }
}
