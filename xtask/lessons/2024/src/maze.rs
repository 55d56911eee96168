//! A random maze, for the generators of days 16 and 18.

use aoc_core::generate::Rng;
use aoc_core::prelude::*;

/// Whether each tile is open. Those with two even coordinates all are, and one way joins any two.
pub fn without_loops(rng: &mut Rng, side: usize) -> Grid<bool> {
    let mut is_open = Grid::filled(side, side, false);
    let mut trail = vec![Point::ORIGIN];
    is_open[Point::ORIGIN] = true;

    while let Some(&at) = trail.last() {
        let mut ways = Direction::ALL.to_vec();
        ways.retain(|&way| is_open.get(at + way * 2) == Some(&false));
        if ways.is_empty() {
            trail.pop();
            continue;
        }

        let way = rng.pick(&ways);
        is_open[at + way] = true;
        is_open[at + way * 2] = true;
        trail.push(at + way * 2);
    }
    is_open
}
