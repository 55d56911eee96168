//! As in real inputs, the loop keeps off the border, and exactly two pipes lead into `S`. Any pipe
//! may be hidden under `S`, and stray pipes lie on both sides of the loop.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

use super::sides_of;
use crate::outline;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(6, 140) + rng.range(0..=1) * usize::from(scale < Scale::REAL);
    let mut field = rng.grid(side, side, "|-LJ7F..");

    let tiles: Vec<Point> =
        outline::clockwise(rng, side - 3).into_iter().map(|at| at + (1, 1)).collect();
    let ends_of =
        |index: usize| [tiles.len() - 1, 1].map(|ahead| tiles[(index + ahead) % tiles.len()]);
    for (index, &at) in tiles.iter().enumerate() {
        let fits = |&pipe: &char| ends_of(index).iter().all(|&end| leads(pipe, at, end));
        field[at] = "|-LJ7F".chars().find(fits).unwrap_or('.');
    }

    let index = rng.range(0..tiles.len());
    let start = tiles[index];
    field[start] = 'S';
    for beside in start.neighbours() {
        if !ends_of(index).contains(&beside) && leads(field[beside], beside, start) {
            field[beside] = '.';
        }
    }
    field.to_string()
}

fn leads(pipe: char, from: Point, to: Point) -> bool {
    sides_of(pipe).is_some_and(|sides| sides.iter().any(|&side| from + side == to))
}
