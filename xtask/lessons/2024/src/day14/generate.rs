//! As in real inputs, 500 robots once stand on tiles that all differ, and most of them then draw a
//! solid tree in a frame of 31 × 33. The picture needs them all, so the scale changes nothing.
//!
//! On a few real inputs, the robots also happen not to overlap at some earlier second. One input in
//! four here is such.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

const ROOM: Point = Point::new(101, 103);
const FRAME: Point = Point::new(31, 33);
const ROBOTS: usize = 500;

pub fn input(rng: &mut Rng, _: Scale) -> String {
    let seconds = rng.range(6000..9000);
    let mut picture = picture(rng);
    add_noise(rng, &mut picture);

    // Where each robot is at an earlier second decides its velocity.
    let earlier = std::iter::repeat_with(|| rng.range(1000..5000))
        .find(|gap| gap % ROOM.x != 0 && gap % ROOM.y != 0)
        .unwrap_or(1);
    let mut before = Vec::new();
    if rng.one_in(4) {
        add_noise(rng, &mut before);
    } else {
        before.extend((0..ROBOTS).map(|_| any_tile(rng)));
    }

    let mut lines = Vec::new();
    for (at, before) in picture.into_iter().zip(before) {
        let way = at - before;
        let velocity =
            Point::new(speed(rng, way.x, earlier, ROOM.x), speed(rng, way.y, earlier, ROOM.y));
        lines.push(format!("p={} v={velocity}\n", (at - velocity * seconds).wrap(ROOM)));
    }
    rng.shuffle(&mut lines);
    lines.concat()
}

/// Any robots will do for part 1. But what is left of a picture is no tree, so it must not pass for one.
pub fn keeps_promises(text: &str) -> bool {
    let room = super::parse(text, &super::Params { width: ROOM.x as u8, height: ROOM.y as u8 });
    room.is_ok_and(|room| super::part2(&room).is_err())
}

/// It lies within one quadrant, so the safety factor is at its lowest then, as on most real inputs.
fn picture(rng: &mut Rng) -> Vec<Point> {
    let corner =
        Point::new(rng.pick(&[10, 52]) + rng.range(0..9), rng.pick(&[10, 53]) + rng.range(0..8));
    let is_drawn = |&Point { x, y }: &Point| {
        let is_frame = x == 0 || y == 0 || x == FRAME.x - 1 || y == FRAME.y - 1;
        let half_width = match y - 5 {
            row @ 0..20 => row % 5 + 2 * (row / 5),
            20..23 => 1,
            _ => -1,
        };
        is_frame || (x - FRAME.x / 2).abs() <= half_width
    };
    let tiles = (0..FRAME.y).flat_map(|y| (0..FRAME.x).map(move |x| Point::new(x, y)));
    tiles.filter(is_drawn).map(|at| at + corner).collect()
}

fn add_noise(rng: &mut Rng, places: &mut Vec<Point>) {
    while places.len() < ROBOTS {
        let at = any_tile(rng);
        if !places.contains(&at) {
            places.push(at);
        }
    }
}

fn any_tile(rng: &mut Rng) -> Point {
    Point::new(rng.range(0..ROOM.x), rng.range(0..ROOM.y))
}

/// A speed that covers `way` in so many `seconds`, forwards or backwards.
fn speed(rng: &mut Rng, way: i64, seconds: i64, size: i64) -> i64 {
    let forwards = (0..size).find(|speed| (speed * seconds - way) % size == 0).unwrap_or(0);
    if forwards > 99 || (forwards > 3 && rng.one_in(2)) { forwards - size } else { forwards }
}
