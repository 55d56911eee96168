//! As in real inputs, the walls of a maze fall first and then its corridors, but never the start or
//! the exit. So the way is cut only after some 2,500 bytes. The puzzle fixes the size, so the scale
//! changes nothing.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

use super::Memory;
use crate::maze;

const SIDE: usize = 71;
const BYTES: usize = 3450;

pub fn input(rng: &mut Rng, _: Scale) -> String {
    let is_open = maze::without_loops(rng, SIDE);

    // The first walls lie in a band across the way, so that part 1 has to wind.
    let mut walls: Vec<Point> = is_open.find_all(|&is_open| !is_open).collect();
    walls.sort_by_cached_key(|at| (at.x + at.y - 70).abs() + rng.range(0..10));

    // As in real inputs, dead ends are filled before the one way through is.
    let ends = [Point::ORIGIN, is_open.bottom_right()];
    let steps = |&at: &Point| is_open.neighbours(at).filter(|&next| is_open[next]);
    let way = bfs([ends[0]], steps, |&at| at == ends[1])
        .map_or(FastSet::default(), |route| FastSet::from_iter(route.states));
    let mut corridors: Vec<Point> =
        is_open.find_all(|&is_open| is_open).filter(|at| !ends.contains(at)).collect();
    corridors.sort_by_cached_key(|at| rng.range(0..1000) + if way.contains(at) { 250 } else { 0 });

    let mut memory = Memory { side: SIDE, bytes: [walls, corridors].concat() };
    let needed = memory.bytes_until_it_is_cut().unwrap_or(BYTES);
    memory.bytes.truncate(BYTES.max(needed + 1));
    memory.bytes.iter().map(|byte| format!("{byte}\n")).collect()
}
