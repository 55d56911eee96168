//! As in real inputs, positions have up to 15 digits and are positive, no speed is 0 or over 1,000,
//! and the rock hits each stone at a time of its own. Some paths are parallel, but none of the
//! first few, which many programs use for part 2.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

const TRILLION: i64 = 1_000_000_000_000;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let rock = point(|| rng.range(150 * TRILLION..450 * TRILLION));
    let throw = point(|| rng.range(-250..=250));

    let mut velocities: Vec<Point3> = Vec::new();
    rng.lines(scale.count(6, 300), |rng| {
        loop {
            let fastest = rng.pick(&[100, 300, 300, 999]);
            let mut velocity = point(|| rng.range(1..=fastest) * rng.pick(&[-1, 1]));
            if velocities.len() >= 5 && rng.one_in(2 + velocities.len() / 8) {
                velocity = Point3 { z: velocity.z, ..rng.pick(&velocities) };
            }
            let position = rock + (throw - velocity) * rng.range(TRILLION / 30..TRILLION);

            let is_in_range =
                position.to_array().iter().all(|at| (TRILLION..560 * TRILLION).contains(at));
            if is_in_range
                && !(throw - velocity).to_array().contains(&0)
                && !velocities.contains(&velocity)
            {
                velocities.push(velocity);
                return format!("{position} @ {velocity}").replace(',', ", ");
            }
        }
    })
}

fn point(mut coordinate: impl FnMut() -> i64) -> Point3 {
    Point3::new(coordinate(), coordinate(), coordinate())
}
