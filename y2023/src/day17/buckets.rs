//! The general method, for what the sweeps cannot serve and for when the route itself is wanted.
//!
//! A whole straight run is one step, so a state is only a block and the axis that the crucible
//! leaves it on. That is exact, because every legal route is a chain of runs on alternate axes.
//! States wait in a ring of buckets, one for each heat loss that a single run can add.

use aoc_core::prelude::*;

use super::{City, Route, Runs};

/// The most blocks × longest run that is taken on. The work is four times that in additions.
const WORK_LIMIT: u64 = 400_000_000;

const HORIZONTAL: usize = 0;
const VERTICAL: usize = 1;

pub(super) fn best_route(city: &City, runs: Runs) -> Result<Option<Route>> {
    let blocks = city.blocks().cells();
    let (width, height) = (city.blocks().width(), city.blocks().height());
    let (shortest, longest) = (runs.min() as usize, runs.longest_in(city));
    let work = blocks.len() as u64 * longest as u64;
    ensure!(
        work <= WORK_LIMIT,
        "blocks × the longest run is {work}, and the limit is {WORK_LIMIT}; \
         use a smaller grid or a lower --max-run"
    );

    // A state is `axis * blocks + block`. Zeroed memory costs nothing until it is touched, so heat
    // losses are stored inverted, and 0 means unreached.
    let mut inverted = vec![0_u32; 2 * blocks.len()];
    let mut came_from = vec![0_u32; 2 * blocks.len()];
    let mut ring = vec![Vec::new(); (9 * longest + 1).next_power_of_two()];
    let wrap = ring.len() - 1;
    for axis in [HORIZONTAL, VERTICAL] {
        inverted[axis * blocks.len()] = !0;
        ring[0].push((axis * blocks.len()) as u32);
    }

    let (mut heat_loss, mut waiting) = (0_u32, 2_usize);
    while waiting > 0 {
        let Some(state) = ring[heat_loss as usize & wrap].pop() else {
            heat_loss += 1;
            continue;
        };
        waiting -= 1;
        if inverted[state as usize] != !heat_loss {
            continue;
        }
        let axis = usize::from(state as usize >= blocks.len());
        let from = state as usize - axis * blocks.len();
        if from == blocks.len() - 1 {
            return Ok(Some(Route { heat_loss, moves: retrace(city, &came_from, state as usize) }));
        }
        let (x, y) = (from % width, from / width);
        let (stride, behind, side) =
            if axis == HORIZONTAL { (1, x, width) } else { (width, y, height) };
        let turned = (1 - axis) * blocks.len();
        for (step, room) in [(stride, side - 1 - behind), (stride.wrapping_neg(), behind)] {
            let (mut to, mut total) = (from, heat_loss);
            for run in 1..longest.min(room) + 1 {
                to = to.wrapping_add(step);
                total += u32::from(blocks[to]);
                if run >= shortest && !total > inverted[turned + to] {
                    inverted[turned + to] = !total;
                    came_from[turned + to] = state;
                    ring[total as usize & wrap].push((turned + to) as u32);
                    waiting += 1;
                }
            }
        }
    }
    Ok(None)
}

fn retrace(city: &City, came_from: &[u32], mut state: usize) -> Vec<Direction> {
    let (blocks, width) = (city.blocks().cells().len(), city.blocks().width());
    let mut moves = Vec::new();
    // Both starts are in block 0.
    while !state.is_multiple_of(blocks) {
        let earlier = came_from[state] as usize;
        let (from, to) = (earlier % blocks, state % blocks);
        let (direction, stride) = match (earlier / blocks, from < to) {
            (HORIZONTAL, true) => (Direction::Right, 1),
            (HORIZONTAL, false) => (Direction::Left, 1),
            (_, true) => (Direction::Down, width),
            (_, false) => (Direction::Up, width),
        };
        moves.extend(std::iter::repeat_n(direction, from.abs_diff(to) / stride));
        state = earlier;
    }
    moves.reverse();
    moves
}
