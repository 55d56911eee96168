//! Searches a small region for a way to pack it.
//!
//! We go through the cells in reading order. The first that is still free is either left empty, or
//! is the first cell of some present. What is behind it no longer matters, so a state is only that
//! cell, the next few rows, and the presents that are left. A state that has failed once need not
//! be tried again.

use aoc_core::fast::TooMuchWork;
use aoc_core::prelude::*;

use super::Region;

const MOST_STATES: usize = 2_000_000;
/// The next three rows must fit in 64 bits.
const WIDEST: usize = 20;
/// The search calls itself once for each cell.
const MOST_CELLS: usize = 10_000;

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    cell: usize,
    /// A bit for that cell and for each after it.
    taken: u64,
    presents: Vec<usize>,
}

struct Packing {
    size: Point,
    /// For each shape and each way to turn it, its cells as seen from its first one.
    turns: Vec<Vec<Vec<Point>>>,
    failed: FastSet<State>,
}

pub fn is_possible(region: &Region, shapes: &[Grid<bool>]) -> Result<bool> {
    // Shapes may be turned, so the region may be too. Short rows make for few states.
    let width = region.width.min(region.height);
    let height = region.width.max(region.height);
    ensure!(
        width <= WIDEST && region.area() <= MOST_CELLS,
        "the limit is {MOST_CELLS} cells, and {WIDEST} on the shorter side"
    );

    let size = Point::new(width as i64, height as i64);
    let mut packing =
        Packing { size, turns: shapes.iter().map(turns).collect(), failed: FastSet::default() };
    let spare_cells = region.area() - region.cells_needed(shapes);
    packing.can_finish(State { cell: 0, taken: 0, presents: region.presents.clone() }, spare_cells)
}

fn turns(shape: &Grid<bool>) -> Vec<Vec<Point>> {
    let mut turns = Vec::new();
    for turned in shape.orientations() {
        let cells: Vec<Point> = turned.find_all(|&is_part| is_part).collect();
        turns.push(Vec::from_iter(cells.iter().map(|&at| at - cells[0])));
    }
    turns.sort();
    turns.dedup();
    turns
}

impl Packing {
    fn can_finish(&mut self, state: State, spare_cells: usize) -> Result<bool> {
        if state.presents.iter().all(|&count| count == 0) {
            return Ok(true);
        }
        if state.taken & 1 == 1 {
            return self.can_finish(state.on_the_next_cell(), spare_cells);
        }
        if !self.failed.insert(state.clone()) {
            return Ok(false);
        }
        ensure!(
            self.failed.len() <= MOST_STATES,
            TooMuchWork::new(format!("the limit is {MOST_STATES} states"))
        );

        for next in self.with_one_more_present(&state) {
            if self.can_finish(next, spare_cells)? {
                return Ok(true);
            }
        }
        Ok(spare_cells > 0 && self.can_finish(state.on_the_next_cell(), spare_cells - 1)?)
    }

    fn with_one_more_present(&self, state: &State) -> Vec<State> {
        let mut states = Vec::new();
        for shape in (0..self.turns.len()).filter(|&shape| state.presents[shape] > 0) {
            let placed = self.turns[shape].iter().filter_map(|turn| self.bits(turn, state.cell));
            for bits in placed.filter(|bits| bits & state.taken == 0) {
                let mut next = State { taken: state.taken | bits, ..state.clone() };
                next.presents[shape] -= 1;
                states.push(next);
            }
        }
        states
    }

    /// It is `None` if the present would stick out of the region.
    fn bits(&self, turn: &[Point], cell: usize) -> Option<u64> {
        let first = Point::new(cell as i64 % self.size.x, cell as i64 / self.size.x);
        let mut bits = 0;
        for &offset in turn {
            let at = first + offset;
            if at.x < 0 || at.x >= self.size.x || at.y >= self.size.y {
                return None;
            }
            bits |= 1 << (offset.y * self.size.x + offset.x);
        }
        Some(bits)
    }
}

impl State {
    fn on_the_next_cell(self) -> Self {
        Self { cell: self.cell + 1, taken: self.taken >> 1, ..self }
    }
}
