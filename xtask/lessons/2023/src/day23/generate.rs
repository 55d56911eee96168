//! As in real inputs, the junctions form a lattice of at most 6 × 6 that lacks two corners, every
//! tile beside a junction is a slope that leads right or down, and there is no dead end. With at
//! least 3 × 3, no two junctions have two corridors between them.

use aoc_core::generate::{Rng, Scale};
use aoc_core::grid::Direction::{Down, Right};
use aoc_core::prelude::*;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let lattice = (2 + scale.get().div_ceil(3)).min(6) as i64;
    let pitch = scale.side(2, 13) as i64;
    let side = 3 + (lattice - 1) * pitch;

    // A room is a tile whose coordinates are both odd. Corridors are lists of rooms.
    let junction = |x: i64, y: i64| Point::new(1 + x * pitch, 1 + y * pitch);
    let last = lattice - 1;
    let is_a_corner = |x: i64, y: i64| (x - y).abs() == last;
    let mut corridors = vec![
        vec![Point::ORIGIN, Point::new(0, 1), junction(0, 0)],
        vec![junction(last, last), junction(last, last) + Down, junction(last, last) + (1, 1)],
    ];
    for (x, y) in (0..lattice * lattice).map(|index| (index % lattice, index / lattice)) {
        for way in [Right, Down] {
            let to = Point::new(x, y) + way;
            if is_a_corner(x, y) || to.x > last || to.y > last {
                continue;
            }
            let mut rooms: Vec<Point> =
                (0..=pitch).map(|step| junction(x, y) + way * step).collect();
            if is_a_corner(to.x, to.y) {
                let onwards = if way == Right { Down } else { Right };
                rooms.extend((1..=pitch).map(|step| junction(to.x, to.y) + onwards * step));
            }
            corridors.push(rooms);
        }
    }

    wind(rng, &mut corridors, side as usize);
    draw(&corridors, side as usize).to_string()
}

/// Lengthens the corridors by pushing steps sideways into free rooms, but none beside a junction.
fn wind(rng: &mut Rng, corridors: &mut [Vec<Point>], side: usize) {
    let mut is_free = Grid::filled(side, side, true);
    for &room in corridors.iter().flatten() {
        is_free[room] = false;
    }

    for _ in 0..rng.range(side * side..=side * side * side) {
        let rooms = &mut corridors[rng.range(2..corridors.len())];
        let at = rng.range(1..rooms.len() - 1);
        let sideways = rng.pick(&Direction::ALL);
        let bulge = [rooms[at] + sideways, rooms[at + 1] + sideways];
        if at + 2 < rooms.len() && bulge.iter().all(|&room| is_free.get(room) == Some(&true)) {
            for room in bulge {
                is_free[room] = false;
            }
            rooms.splice(at + 1..at + 1, bulge);
        }
    }
}

fn draw(corridors: &[Vec<Point>], side: usize) -> Grid<char> {
    let mut map = Grid::filled(2 * side + 1, 2 * side + 1, '#');
    for (index, rooms) in corridors.iter().enumerate() {
        for (step, pair) in rooms.windows(2).enumerate() {
            let leaves_a_junction = step == 0 && index != 0;
            let enters_a_junction = step == rooms.len() - 2 && index != 1;
            let slope = if pair[0].y == pair[1].y { '>' } else { 'v' };

            map[pair[0] * 2 + (1, 1)] = '.';
            map[pair[1] * 2 + (1, 1)] = '.';
            map[pair[0] + pair[1] + (1, 1)] =
                if leaves_a_junction || enters_a_junction { slope } else { '.' };
        }
    }
    let exit = map.bottom_right() - (1, 0);
    map[Point::new(1, 0)] = '.';
    map[exit] = '.';
    map
}
