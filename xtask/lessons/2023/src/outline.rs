//! A random loop that never touches itself, for the generators of days 10 and 18.

use aoc_core::generate::Rng;
use aoc_core::prelude::*;

/// The loop's points, a step apart, with coordinates from 0 to `side`.
///
/// It is the outline of a shape of square cells, which grows a cell at a time.
pub fn clockwise(rng: &mut Rng, side: usize) -> Vec<Point> {
    let mut shape = Grid::filled(side, side, false);
    let middle = Point::new(side as i64 / 2, side as i64 / 2);
    shape[middle] = true;

    // Near the middle the shape is solid, and further out it has mostly thin arms.
    let mut candidates: Vec<Point> = shape.neighbours(middle).collect();
    let mut cells_left = side * side * 2 / 3;
    while cells_left > 0 && !candidates.is_empty() {
        let at = candidates.swap_remove(rng.range(0..candidates.len()));
        let is_thin = shape.neighbours(at).filter(|&next| shape[next]).count() == 1;
        let is_wanted =
            is_thin || at.manhattan(middle) <= side as i64 / 8 || rng.one_in(1 + side.min(20) / 3);
        if !shape[at] && is_wanted && keeps_it_simple(&shape, at) {
            shape[at] = true;
            cells_left -= 1;
            candidates.extend(shape.neighbours(at));
        }
    }
    trace(&shape)
}

/// Whether the filled cells around `at` are one run. Otherwise filling it would close a hole.
fn keeps_it_simple(shape: &Grid<bool>, at: Point) -> bool {
    let around = at.neighbours8().map(|next| shape.get(next) == Some(&true));
    (0..8).filter(|&index| around[index] && !around[(index + 1) % 8]).count() == 1
}

/// Walks along the cells' sides, with the shape on the right.
fn trace(shape: &Grid<bool>) -> Vec<Point> {
    let is_filled = |at: Point| shape.get(at) == Some(&true);
    // The cells at a corner, clockwise from the one above it on the left.
    let cells_at =
        |corner: Point| [(-1, -1), (0, -1), (0, 0), (-1, 0)].map(|step| is_filled(corner + step));

    let start = shape.find(true).unwrap_or_default();
    let mut points = Vec::new();
    let mut at = start;
    while points.is_empty() || at != start {
        points.push(at);
        let cells = cells_at(at);
        let runs_along =
            |&way: &Direction| !cells[way as usize] && cells[way.turn_right() as usize];
        at += Direction::ALL.into_iter().find(runs_along).expect("an outline has no end");
    }
    points
}
