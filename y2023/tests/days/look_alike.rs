//! Seeded inputs like the real ones, of any size, for tests and the scaling benchmark.

#![allow(dead_code, reason = "any day that uses these may be removed")]

use std::collections::BTreeSet;

use aoc_core::prelude::*;
use fastrand::Rng;

/// Characters drawn evenly from `cells`.
pub fn noise(rng: &mut Rng, width: usize, height: usize, cells: &str) -> String {
    let cells: Vec<char> = cells.chars().collect();
    Grid::from_fn(width, height, |_| cells[rng.usize(..cells.len())]).to_string()
}

pub fn garden(rng: &mut Rng, size: Point, start: Point, cells: &str, streets: bool) -> Grid<char> {
    let mut garden = Grid::chars(&noise(rng, size.x as usize, size.y as usize, cells)).unwrap();
    for at in garden.points().filter(|_| streets) {
        if [0, start.x, size.x - 1].contains(&at.x) || [0, start.y, size.y - 1].contains(&at.y) {
            garden[at] = '.';
        }
    }
    garden[start] = 'S';
    garden
}

/// Rows like the real ones: an arrangement, with most of its springs hidden.
pub fn springs(rng: &mut Rng, rows: usize) -> String {
    let row = |_| {
        let truth: String = (0..rng.usize(1..20))
            .map(|_| if rng.bool() { '#' } else { '.' })
            .chain(['#'])
            .collect();
        let groups =
            truth.split('.').filter(|group| !group.is_empty()).map(|group| group.len().to_string());
        let springs: String =
            truth.chars().map(|spring| if rng.u8(..5) < 3 { '?' } else { spring }).collect();
        format!("{springs} {}\n", groups.collect::<Vec<_>>().join(","))
    };
    (0..rows).map(row).collect()
}

pub fn platform(rng: &mut Rng, cells: usize) -> String {
    noise(rng, cells.isqrt(), cells.isqrt(), "OOOO###.............")
}

pub fn contraption(rng: &mut Rng, cells: usize) -> String {
    noise(rng, cells.isqrt(), cells.isqrt(), &format!(r"/\|-{}", ".".repeat(36)))
}

pub fn real_garden(rng: &mut Rng, cells: usize) -> String {
    let side = cells.isqrt() as i64 | 1;
    garden(rng, Point::new(side, side), Point::new(side / 2, side / 2), "#.......", true)
        .to_string()
}

pub fn bricks(rng: &mut Rng, bricks: usize) -> String {
    let (side, mut taken, mut lines) =
        (bricks.isqrt().min(8) as i64, FastSet::default(), Vec::new());
    while lines.len() < bricks {
        let first =
            Point3::new(rng.i64(0..side), rng.i64(0..side), rng.i64(1..9 + bricks as i64 / 3));
        let step = Point3::ORIGIN.neighbours()[2 * rng.usize(..3) + 1];
        let cubes: Vec<Point3> = (0..rng.i64(1..5)).map(|n| first + step * n).collect();
        if !cubes.iter().any(|cube| taken.contains(cube)) {
            lines.push(format!("{first}~{}\n", cubes[cubes.len() - 1]));
            taken.extend(cubes);
        }
    }
    lines.concat()
}

/// Two well-knit groups, the first of `components / 3`, and three wires between them.
pub fn wiring(rng: &mut Rng, components: usize) -> String {
    let (split, mut wires) = (components / 3, BTreeSet::new());
    for group in [0..split, split..components] {
        for _ in 0..3 {
            let mut ring = Vec::from_iter(group.clone());
            rng.shuffle(&mut ring);
            wires.extend(
                ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&a, &b)| (a.min(b), a.max(b))),
            );
        }
    }
    let mut wires = Vec::from_iter(wires.into_iter().chain((0..3).map(|n| (n, split + n))));
    rng.shuffle(&mut wires);
    wires.into_iter().map(|(a, b)| format!("c{a}: c{b}\n")).collect()
}
