//! As in real inputs, the loop is a circle of steps that starts on its right side, with one thin
//! slot cut in from the left. At a real size, that slot's tips are the tiles at 248 and 249 of 496.
//! No two edges lie side by side, and no rectangle outside the loop is the largest that no edge
//! cuts.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

const MOST_STEPS_OF_A_SMALL_LOOP: usize = 20;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let steps = scale.count(3, 123).min(490);
    let radius = if scale.get() < 3 { 6 * steps as i64 } else { 24_000 };

    loop {
        // Doubling keeps every two edges apart.
        let tiles: Vec<Point> = outline(rng, steps, radius)
            .into_iter()
            .map(|at| (at + (radius + 4, radius + 4)) * 2)
            .collect();
        if steps > MOST_STEPS_OF_A_SMALL_LOOP
            || super::part2(&tiles).ok() == Some(largest_uncut(&tiles))
        {
            return tiles.iter().map(|at| format!("{at}\n")).collect();
        }
    }
}

/// It lies round the origin.
fn outline(rng: &mut Rng, steps: usize, radius: i64) -> Vec<Point> {
    let slot = 1 + radius / 70;
    let upper = half(rng, steps, radius, slot, radius);
    let lower = half(rng, steps - 1, radius, slot, radius - 1);
    let tip = radius - 2 - radius / 20;
    // Real loops have a corner on some row between the slot's two sides. Only a small one may not.
    let first_row = if steps > MOST_STEPS_OF_A_SMALL_LOOP { 0 } else { rng.pick(&[0, slot]) };

    let mut tiles = vec![Point::new(radius, first_row)];
    tiles.extend(&upper);
    tiles.extend([
        Point::new(upper[upper.len() - 1].x, slot),
        Point::new(tip, slot),
        Point::new(tip, -slot),
    ]);
    tiles.push(Point::new(lower[lower.len() - 1].x, -slot));
    tiles.extend(lower.iter().rev().map(|at| Point::new(at.x, -at.y)));
    tiles.push(Point::new(radius - 1, first_row));
    tiles
}

/// The corners of so many steps, from the column `first` on the right over to the left.
fn half(rng: &mut Rng, steps: usize, radius: i64, slot: i64, first: i64) -> Vec<Point> {
    let stride = 2 * first / steps as i64;
    let mut corners: Vec<Point> = Vec::new();
    let mut x = first;

    for step in 1..=steps as i64 {
        let next_x = first - step * stride + rng.range(0..stride / 2);
        let middle = (x + next_x) / 2;
        let mut y = (radius * radius - middle * middle).isqrt().max(slot + 2 + stride / 3)
            - rng.range(0..=stride / 3);
        if corners.last().is_some_and(|before| before.y == y) {
            y += 1;
        }
        corners.extend([Point::new(x, y), Point::new(next_x, y)]);
        x = next_x;
    }
    corners
}

/// Many programs only check that no edge passes through a rectangle.
fn largest_uncut(tiles: &[Point]) -> Option<i64> {
    super::largest(tiles, |one, other| !is_cut(tiles, tiles[one], tiles[other]))
}

fn is_cut(tiles: &[Point], one: Point, other: Point) -> bool {
    let overlaps = |a: i64, b: i64, c: i64, d: i64| a.min(b) < c.max(d) && c.min(d) < a.max(b);
    let mut edges = tiles.iter().zip(tiles.iter().cycle().skip(1));
    edges.any(|(from, to)| {
        overlaps(from.x, to.x, one.x, other.x) && overlaps(from.y, to.y, one.y, other.y)
    })
}
