//! As in real maps, the ducts form a lattice inside a wall, with loops, and with crossings that are
//! cut off. The numbers stand on crossings that are joined, and go up to 7 in all but tiny maps.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let width = 2 * scale.side(4, 90) + 1;
    // With two rows of crossings, the best way round is nearly always the best way there, and back.
    let fewest_rows = if scale.get() == 1 { 2 } else { 3 };
    let height = 2 * scale.side(2, 20).max(fewest_rows) + 1;
    let numbers = (scale.get() + 3).min(8);

    loop {
        let mut map = Grid::from_fn(width, height, |at| cell(rng, at, width, height));
        let mut joined = largest_network(&map);
        if joined.len() < numbers.max(width * height / 8) {
            continue;
        }

        rng.shuffle(&mut joined);
        for (&crossing, number) in joined[..numbers].iter().zip('0'..) {
            map[crossing] = number;
        }
        return format!("{map}\n");
    }
}

fn cell(rng: &mut Rng, at: Point, width: usize, height: usize) -> char {
    let is_inside = (1..width as i64 - 1).contains(&at.x) && (1..height as i64 - 1).contains(&at.y);
    let is_open = match at.x % 2 + at.y % 2 {
        2 => true,
        1 => is_inside && rng.range(0..100) < 64,
        _ => false,
    };
    if is_open { '.' } else { '#' }
}

/// The crossings of the largest group that is joined, in order.
fn largest_network(map: &Grid<char>) -> Vec<Point> {
    let networks = map.regions().into_iter().filter(|region| map[region[0]] == '.');
    let mut crossings = networks.max_by_key(Vec::len).unwrap_or_default();
    crossings.retain(|at| at.x % 2 == 1 && at.y % 2 == 1);
    crossings.sort_unstable();
    crossings
}
