//! As in real inputs, bricks are up to five cubes long, have their lower end first, lie over at
//! most 10 × 10 places, and come in no order. Some brick is on the ground from the start.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let count = scale.count(4, 1300);
    let side = scale.up_to(3, 10) as i64;
    let highest = 4 + 25 * count as i64 / (side * side);

    let mut taken = FastSet::default();
    let mut lines = Vec::new();
    while lines.len() < count {
        let level = if lines.is_empty() { 1 } else { rng.range(1..=highest) };
        let first = Point3::new(rng.range(0..side), rng.range(0..side), level);
        let step: Point3 =
            rng.pick(&[(1, 0, 0), (1, 0, 0), (0, 1, 0), (0, 1, 0), (0, 0, 1)]).into();
        let length = rng.pick(&[1, 2, 2, 3, 3, 3, 3, 3, 4, 4, 5]);

        let cubes: Vec<Point3> = (0..length).map(|cube| first + step * cube).collect();
        if cubes.iter().all(|cube| cube.x < side && cube.y < side && !taken.contains(cube)) {
            lines.push(format!("{first}~{}\n", cubes[cubes.len() - 1]));
            taken.extend(cubes);
        }
    }
    rng.shuffle(&mut lines);
    lines.concat()
}

/// Some brick must still be on the ground.
pub fn keeps_promises(text: &str) -> bool {
    text.lines().any(|brick| brick.contains(",1~"))
}
