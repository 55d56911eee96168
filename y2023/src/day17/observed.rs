//! The lesson's search with its route and its progress in view, for `--show` and the router.

use aoc_core::prelude::*;

use super::reference::Crucible;
use super::{City, Route, Runs};

/// The most states that a search may have. Each can take 36 bytes.
const STATE_LIMIT: u64 = 40_000_000;

/// The size of the state space: blocks × 4 directions × the maximum run.
pub fn possible_states(city: &City, runs: Runs) -> u64 {
    city.blocks().cells().len() as u64 * 4 * u64::from(runs.max())
}

/// A route of least heat loss from the top left to `goal`, or `None` if no route is legal.
///
/// `settled` sees each state that Dijkstra settles, with its heat loss, in order. It is an error,
/// given at once, if more than 40 million states would fit in the city.
pub fn search(
    city: &City,
    runs: Runs,
    goal: Point,
    settled: impl FnMut(&Crucible, u32),
) -> Result<Option<Route>> {
    search_unless(city, runs, goal, || false, settled)
}

/// The same for the router, which drops the result once `stop` is true. The search then ends at once.
#[doc(hidden)]
pub fn search_unless(
    city: &City,
    runs: Runs,
    goal: Point,
    stop: impl Fn() -> bool,
    settled: impl FnMut(&Crucible, u32),
) -> Result<Option<Route>> {
    let blocks = city.blocks();
    let longest = runs.longest_in(city);
    let states = blocks.cells().len() as u64 * 4 * longest as u64;
    ensure!(
        states <= STATE_LIMIT,
        "the reference solver would need {states} states, and its limit is {STATE_LIMIT}; \
         use the default solver without --show, a smaller grid or a lower --max-run"
    );

    // Numbering the states lets an array stand in for a hash map, and `buckets` is a quicker queue
    // for small costs. The start takes the last number.
    let number = |crucible: &Crucible| match (blocks.index_of(crucible.at), crucible.heading) {
        (Some(block), Some(heading)) => {
            (block * 4 + heading as usize) * longest + crucible.run as usize - 1
        }
        _ => states as usize,
    };
    let search = Search::new().dense(states as usize + 1, number).buckets().observe(settled);

    let moves = |crucible: &Crucible| crucible.moves(city, runs);
    let is_done = |crucible: &Crucible| stop() || crucible.has_arrived(goal, runs);
    let found = search.dijkstra([Crucible::START], moves, is_done);
    Ok(found.map(|found| Route {
        heat_loss: found.cost,
        moves: found.states.iter().filter_map(|crucible| crucible.heading).collect(),
    }))
}

/// The route of a search whose nodes are blocks alone, which cannot see how long a run is.
///
/// It is the lesson's counter-example: never dearer than the answer, and usually illegal.
pub fn search_over_blocks(city: &City, goal: Point) -> Option<Route> {
    let blocks = city.blocks();
    let moves = |&from: &Point| blocks.neighbours(from).map(|to| (to, u32::from(blocks[to])));
    let found = dijkstra([Point::ORIGIN], moves, |&at| at == goal)?;
    let direction =
        |step: &[Point]| Direction::ALL.into_iter().find(|&way| step[0] + way == step[1]);
    Some(Route {
        heat_loss: found.cost,
        moves: found.states.windows(2).filter_map(direction).collect(),
    })
}
