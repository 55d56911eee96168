//! As in real inputs, the map is square with a wall round it, the robot starts near the middle, and
//! the moves stand on several lines. Small maps are crowded, so that boxes soon push boxes.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(7, 50);
    let tiles = if side < 16 { "#OOOOOO......." } else { "#OOOO..........." };
    let mut map = rng.grid(side, side, tiles);
    for edge in Direction::ALL {
        for at in map.edge(edge) {
            map[at] = '#';
        }
    }
    let middle = (side as i64 - 1) / 2;
    map[Point::new(middle, middle)] = '@';

    let length = scale.up_to(12, 1000);
    let moves = rng.lines(scale.count(2, 20), |rng| rng.text(length, "^>v<"));
    format!("{map}\n\n{moves}")
}
