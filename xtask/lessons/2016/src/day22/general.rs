//! With a wall in the top two rows, the pattern of five moves does not hold. Then a breadth-first
//! search runs over all that matters: where the hole is, and where the goal's data is.

use aoc_core::prelude::*;

use super::SlidingPuzzle;

/// The search has a state for each pair of nodes.
const MOST_NODES: usize = 2500;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Places {
    hole: Point,
    data: Point,
}

pub fn fewest_moves(puzzle: &SlidingPuzzle) -> Result<Option<usize>> {
    ensure!(
        puzzle.is_open.cells().len() <= MOST_NODES,
        "with a full node in the top two rows, the limit is {MOST_NODES} nodes"
    );

    let slides = |&Places { hole, data }: &Places| {
        puzzle
            .open_neighbours(hole)
            .map(move |next| Places { hole: next, data: if next == data { hole } else { data } })
    };
    let start = Places { hole: puzzle.hole, data: puzzle.data };
    Ok(bfs([start], slides, |places| places.data == Point::ORIGIN).map(|route| route.cost))
}
