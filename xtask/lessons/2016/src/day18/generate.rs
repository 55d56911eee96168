//! A row of up to 100 tiles, as real ones fit a 128-bit integer, and only past scale 100 a longer
//! one. It starts or ends with a trap as often as not, which tries the walls.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    // At some odd widths every trap dies out, which never happens in a real room.
    let width = 2 * scale.count(2, 50);
    loop {
        let row = rng.text(width, ".^");
        if row.contains('^') {
            return row + "\n";
        }
    }
}
