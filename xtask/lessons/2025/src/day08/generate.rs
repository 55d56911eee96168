//! As in real inputs, the coordinates are below 100,000, and at least three circuits are left after
//! 1,000 connections. Few boxes would all be joined by then, so a small input is made of clumps
//! that lie far apart.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

use super::{Params, part1};

const SPACE: i64 = 100_000;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    loop {
        let boxes = if scale.get() < 30 {
            clumps(rng, scale.count(3, 300))
        } else {
            spread_out(rng, scale.count(400, 1000).min(3000))
        };
        if part1(&boxes, &Params { connections: 1000 }).is_ok() {
            return boxes.iter().map(|at| format!("{at}\n")).collect();
        }
    }
}

fn spread_out(rng: &mut Rng, count: usize) -> Vec<Point3> {
    (0..count).map(|_| within(rng, SPACE)).collect()
}

/// One large clump has the thousand pairs nearly to itself, and small ones have the rest.
fn clumps(rng: &mut Rng, small_ones: usize) -> Vec<Point3> {
    let mut boxes = Vec::new();
    for clump in 0..=small_ones {
        let corner = within(rng, SPACE - 9000);
        let (count, reach) = if clump == 0 { (46, 9000) } else { (rng.range(1..=4), 3000) };
        boxes.extend((0..count).map(|_| corner + within(rng, reach)));
    }
    rng.shuffle(&mut boxes);
    boxes
}

fn within(rng: &mut Rng, side: i64) -> Point3 {
    Point3::new(rng.range(0..side), rng.range(0..side), rng.range(0..side))
}
