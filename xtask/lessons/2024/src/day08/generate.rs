//! As in real inputs, the map is square, and a frequency has three or four antennas near each
//! other. No two of those share a row or a column, or have a place exactly between them.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

const FREQUENCIES: &str = "aA0bB1cC2dD3eE4fF5gG6hH7iI8jJ9kKlLmMnNoOpPqQrRsStTuUvVwWxXyYzZ";

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(7, 50);
    let reach = side as i64 / 4 + 1;
    let mut map = Grid::filled(side, side, '.');

    for frequency in FREQUENCIES.chars().take(scale.count(2, 48)) {
        let wanted = if side < 10 || rng.one_in(5) { 3 } else { 4 };
        let mut antennas = Vec::new();
        while antennas.len() < wanted {
            let middle = Point::new(rng.range(0..side as i64), rng.range(0..side as i64));
            antennas.clear();
            for _ in 0..40 {
                let at = middle + (rng.range(-reach..=reach), rng.range(-reach..=reach));
                if map.get(at) == Some(&'.') && antennas.iter().all(|&other| is_plain(at - other)) {
                    antennas.push(at);
                }
            }
        }
        for &at in &antennas[..wanted] {
            map[at] = frequency;
        }
    }
    map.to_string()
}

fn is_plain(way: Point) -> bool {
    way.x != 0 && way.y != 0 && math::gcd(way.x, way.y) == 1
}
