//! As in real inputs, the map is square, and the guard leaves it after a long walk. By chance she
//! would leave soon, so obstructions are added for as long as they lengthen her walk.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

use super::{Guard, Lab};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(6, 130);
    let middle = side as i64 / 3..=2 * side as i64 / 3;
    let start = Guard {
        at: Point::new(rng.range(middle.clone()), rng.range(middle)),
        heading: Direction::Up,
    };

    let is_blocked = Grid::from_fn(side, side, |at| {
        at != start.at && at != start.at + Direction::Up && rng.one_in(side.min(24))
    });
    let mut lab = Lab { is_blocked, start };
    let mut path = walk(&lab);
    while path.is_empty() {
        let blocked: Vec<Point> = lab.is_blocked.find_all(|&is_blocked| is_blocked).collect();
        lab.is_blocked[rng.pick(&blocked)] = false;
        path = walk(&lab);
    }

    for _ in 0..8 * side.min(130) {
        if path.len() > side * side / 3 {
            break;
        }
        let near_the_end = path.len().saturating_sub(3 * side)..path.len();
        let at = path[rng.range(near_the_end)];
        lab.is_blocked[at] = at != start.at && at != start.at + Direction::Up;

        let changed = walk(&lab);
        if changed.len() > path.len() {
            path = changed;
        } else {
            lab.is_blocked[at] = false;
        }
    }

    let mut map = lab.is_blocked.map(|&is_blocked| if is_blocked { '#' } else { '.' });
    map[start.at] = '^';
    map.to_string()
}

/// It is empty if she never leaves.
fn walk(lab: &Lab) -> Vec<Point> {
    if lab.has_a_loop(None) {
        return Vec::new();
    }
    let guards = std::iter::successors(Some(lab.start), |&guard| lab.after_a_move(guard, None));
    guards.map(|guard| guard.at).collect()
}
