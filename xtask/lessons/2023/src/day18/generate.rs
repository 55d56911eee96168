//! As in real inputs, both trenches go clockwise, turn after every dig, and keep clear of
//! themselves. Both end with a dig upwards, so the cube below and to the right of the start is
//! inside, and many programs fill the lagoon from there.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

use crate::outline;

const LONGEST_HIDDEN_DIG: i64 = 0xf_ffff;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(3, 40);
    let mut corners = corners(&outline::clockwise(rng, side));
    corners.push(corners[0]);

    // Both plans have one shape, with its rows and columns stretched differently.
    let longest = corners.windows(2).map(|pair| pair[0].manhattan(pair[1])).max().unwrap_or(1);
    let widest = LONGEST_HIDDEN_DIG / longest;
    let plain = digs(rng, &corners, side, scale.up_to(3, 6) as i64);
    let hidden = digs(rng, &corners, side, widest);

    let mut text = String::new();
    for ((way, metres), (hidden_way, hidden_metres)) in plain.into_iter().zip(hidden) {
        // `Direction` counts clockwise from up, and the code counts clockwise from right.
        let code = hidden_way.turn_left() as u8;
        text += &format!("{} {metres} (#{hidden_metres:05x}{code})\n", way.letter());
    }
    text
}

fn corners(points: &[Point]) -> Vec<Point> {
    let at = |index: usize| points[index % points.len()];
    let turns =
        (1..=points.len()).filter(|&index| at(index) - at(index - 1) != at(index + 1) - at(index));
    turns.map(at).collect()
}

fn digs(rng: &mut Rng, corners: &[Point], side: usize, widest: i64) -> Vec<(Direction, i64)> {
    let [columns, rows] = [(); 2].map(|()| {
        let mut place = 0;
        let next = |_| {
            place += rng.range(2..=widest);
            place
        };
        (0..=side).map(next).collect::<Vec<i64>>()
    });
    let stretched = |at: Point| Point::new(columns[at.x as usize], rows[at.y as usize]);

    let dig = |pair: &[Point]| {
        let way =
            Direction::ALL.into_iter().find(|&way| (pair[1] - pair[0]).signum() == way.into())?;
        Some((way, stretched(pair[0]).manhattan(stretched(pair[1]))))
    };
    let mut digs: Vec<(Direction, i64)> = corners.windows(2).filter_map(dig).collect();

    // Any of the digs upwards may be the last.
    let upwards: Vec<usize> =
        (0..digs.len()).filter(|&index| digs[index].0 == Direction::Up).collect();
    digs.rotate_left(rng.pick(&upwards) + 1);
    digs
}
