//! As in real inputs, the map is square with a wall round it, and one winding track with no fork
//! fills most of it. A cheat must be able to save 100 steps, so even the smallest map is 21 tiles
//! wide.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    // A room is a tile whose coordinates are both odd.
    let side = scale.side(10, 70);
    let rooms = winding_path(rng, side);

    let tile = |room: Point| room * 2 + (1, 1);
    let mut map = Grid::filled(2 * side + 1, 2 * side + 1, '#');
    for pair in rooms.windows(2) {
        map[tile(pair[0])] = '.';
        map[pair[0] + pair[1] + (1, 1)] = '.';
    }
    map[tile(rooms[0])] = 'S';
    map[tile(rooms[rooms.len() - 1])] = 'E';
    map.to_string()
}

/// It starts as a short straight line, and its steps are pushed sideways into free rooms.
fn winding_path(rng: &mut Rng, side: usize) -> Vec<Point> {
    let middle = side as i64 / 3..2 * side as i64 / 3;
    let start = Point::new(rng.range(middle.clone()), rng.range(middle));
    let way = rng.pick(&Direction::ALL);

    let mut next: Grid<Option<Point>> = Grid::filled(side, side, None);
    let mut rooms: Vec<Point> = (0..side as i64 / 4).map(|step| start + way * step).collect();
    let end = rooms[rooms.len() - 1] + way;
    for &room in &rooms {
        next[room] = Some(room + way);
    }

    for _ in 0..30 * side * side {
        let from = rng.pick(&rooms);
        let to = next[from].unwrap_or(end);
        let sideways = rng.pick(&Direction::ALL);
        let bulge = [from + sideways, to + sideways];

        if bulge.iter().all(|&room| room != end && next.get(room) == Some(&None)) {
            next[from] = Some(bulge[0]);
            next[bulge[0]] = Some(bulge[1]);
            next[bulge[1]] = Some(to);
            rooms.extend(bulge);
        }
    }
    std::iter::successors(Some(start), |&room| next[room]).collect()
}
