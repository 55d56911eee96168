//! As in real inputs, the banks are equally long and have no 0, and many have mostly small digits.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let length = scale.up_to(15, 100);
    rng.lines(scale.count(1, 200), |rng| {
        let digits = rng.pick(&["123456789", "1122222333344567", "12222233345", "233344455566789"]);
        let tail = rng.pick(&["", "", "9", "89", "789"]);
        rng.text(length - tail.len(), digits) + tail
    })
}
