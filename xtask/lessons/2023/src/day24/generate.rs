//! As in real inputs, positions have up to 15 digits and are positive, no speed is 0 or over 1,000,
//! and the rock hits each stone at a time of its own. Some paths are parallel, but none of the
//! first few, which many programs use for part 2.
//!
//! Other programs lean on two more things that real inputs have. Enough stones share a speed to
//! give the rock's speed away on each axis, and one stone keeps pace with the rock on some axis.

use aoc_core::generate::{Rng, Scale};

const TRILLION: i64 = 1_000_000_000_000;
/// So many stones come first, and share no speed with each other.
const UNRELATED: usize = 5;

/// A hailstone, or the rock.
#[derive(Clone, Copy)]
struct Stone {
    position: [i64; 3],
    velocity: [i64; 3],
}

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let position = [(); 3].map(|()| rng.range(150 * TRILLION..450 * TRILLION));
    let velocity = [(); 3].map(|()| rng.range(1..=250) * rng.pick(&[-1, 1]));
    let rock = Stone { position, velocity };

    let mut hail = telling_stones(rng, &rock);
    hail.push(pace_keeper(rng, &rock));

    while hail.len() < scale.count(8, 300) {
        let mut velocity = any_velocity(rng, &rock);
        if rng.one_in(2 + hail.len() / 8) {
            // Seen from above, this path is parallel to an earlier one.
            let earlier = rng.pick(&hail[..UNRELATED]);
            velocity[..2].copy_from_slice(&earlier.velocity[..2]);
        }
        if hail.iter().all(|stone| stone.velocity != velocity) {
            hail.push(in_the_way(rng, &rock, velocity));
        }
    }
    hail.iter().map(line).collect()
}

/// The stones must still settle the rock's throw.
pub fn keeps_promises(text: &str) -> bool {
    super::parse(text).is_ok_and(|hail| hail.len() >= UNRELATED && super::part2(&hail).is_ok())
}

/// The unrelated stones, and two more that borrow their speeds, which settles the rock's velocity.
fn telling_stones(rng: &mut Rng, rock: &Stone) -> Vec<Stone> {
    loop {
        let mut velocities: Vec<[i64; 3]> = Vec::new();
        while velocities.len() < UNRELATED {
            let velocity = any_velocity(rng, rock);
            if velocities.iter().all(|earlier| are_unrelated(earlier, &velocity)) {
                velocities.push(velocity);
            }
        }
        for _ in 0..2 {
            let borrowed = [0, 1, 2].map(|axis| rng.pick(&velocities[..UNRELATED])[axis]);
            if !velocities.contains(&borrowed) {
                velocities.push(borrowed);
            }
        }

        let hail: Vec<Stone> =
            velocities.iter().map(|&velocity| in_the_way(rng, rock, velocity)).collect();
        if (0..3).all(|axis| settles_the_speed(&hail, axis)) {
            return hail;
        }
    }
}

fn are_unrelated(one: &[i64; 3], other: &[i64; 3]) -> bool {
    let are_parallel = one[0] * other[1] == one[1] * other[0];
    !are_parallel && (0..3).all(|axis| one[axis] != other[axis])
}

/// Two stones of one speed keep their gap, so the speed at which the rock gains on them divides it.
/// This says whether only one speed of the rock passes that test for all such pairs.
fn settles_the_speed(hail: &[Stone], axis: usize) -> bool {
    let mut pairs = Vec::new();
    for (index, one) in hail.iter().enumerate() {
        for other in &hail[..index] {
            // A well-known form of the test looks only at the fast stones.
            let speed = one.velocity[axis];
            if speed == other.velocity[axis] && speed.abs() > 100 {
                pairs.push((speed, one.position[axis] - other.position[axis]));
            }
        }
    }

    let passes = |guess: &i64| {
        pairs.iter().all(|&(speed, gap)| *guess == speed || gap % (guess - speed) == 0)
    };
    pairs.len() >= 2 && (-1000..=1000).filter(passes).count() == 1
}

/// A stone that has the rock's speed on one axis, and so its position there too.
fn pace_keeper(rng: &mut Rng, rock: &Stone) -> Stone {
    let axis = rng.range(0..3);
    let mut velocity = any_velocity(rng, rock);
    velocity[axis] = rock.velocity[axis];
    in_the_way(rng, rock, velocity)
}

/// It differs from the rock's on every axis.
fn any_velocity(rng: &mut Rng, rock: &Stone) -> [i64; 3] {
    loop {
        let fastest = rng.pick(&[100, 300, 300, 999]);
        let velocity = [(); 3].map(|()| rng.range(1..=fastest) * rng.pick(&[-1, 1]));
        if (0..3).all(|axis| velocity[axis] != rock.velocity[axis]) {
            return velocity;
        }
    }
}

/// A stone of this velocity that the rock hits.
fn in_the_way(rng: &mut Rng, rock: &Stone, velocity: [i64; 3]) -> Stone {
    // The earliest times keep even the fastest stone in range, so this ends.
    loop {
        let time = rng.range(TRILLION / 30..TRILLION);
        let position = [0, 1, 2]
            .map(|axis| rock.position[axis] + (rock.velocity[axis] - velocity[axis]) * time);
        if position.iter().all(|at| (TRILLION..560 * TRILLION).contains(at)) {
            return Stone { position, velocity };
        }
    }
}

fn line(stone: &Stone) -> String {
    let [x, y, z] = stone.position;
    let [vx, vy, vz] = stone.velocity;
    format!("{x}, {y}, {z} @ {vx}, {vy}, {vz}\n")
}
