//! As in real inputs, the garden is 131 plots each way, since part 2's steps are made for that. `S`
//! is in the middle, and its row and column, the border and a diamond between them are clear. Small
//! scales have fewer rocks, and among those are plots that are walled in.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

const HALF: i64 = 65;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = 2 * HALF + 1;
    let middle = Point::new(HALF, HALF);
    let is_kept_clear = |at: Point| {
        [at.x, at.y].iter().any(|place| place % HALF == 0)
            || (at.manhattan(middle) - HALF).abs() <= 3
    };

    let mut heaps = scale.up_to(4, 2400);
    loop {
        let mut garden = Grid::filled(side as usize, side as usize, '.');
        for heap in 0..heaps {
            let at = Point::new(rng.range(1..side - 1), rng.range(1..side - 1));
            let rocks = if heap % 500 == 0 { at.neighbours().to_vec() } else { vec![at] };
            for rock in rocks.into_iter().filter(|&rock| !is_kept_clear(rock)) {
                garden[rock] = '#';
            }
        }
        garden[middle] = 'S';
        if diamonds_are_sharp(&garden) {
            return garden.to_string();
        }
        heaps -= heaps / 10;
    }
}

/// Many programs count whole diamonds and corners. That needs no detour to cross a diamond's rim.
fn diamonds_are_sharp(garden: &Grid<char>) -> bool {
    let entries = (0..9).map(|entry| Point::new(entry % 3 * HALF, entry / 3 * HALF));
    entries.into_iter().all(|entry| {
        let rims = match entry.manhattan(Point::new(HALF, HALF)) / HALF {
            0 => [HALF, 2 * HALF],
            1 => [2 * HALF; 2],
            _ => [HALF - 1, 3 * HALF],
        };
        let next_plots = |&at: &Point| garden.neighbours(at).filter(|&next| garden[next] != '#');
        let is_sharp = |(at, steps): (Point, usize)| {
            rims.iter().all(|&rim| (at.manhattan(entry) <= rim) == (steps as i64 <= rim))
        };
        distances([entry], next_plots).into_iter().all(is_sharp)
    })
}
