//! Cities from a seed, for tests, benchmarks and the router.

use aoc_core::prelude::*;
use fastrand::Rng;

use super::City;

/// A look-alike of a real input: a noisy hill, about 8 at the centre and 2 to 3.5 in the corners.
pub fn hill(width: usize, height: usize, seed: u64) -> City {
    let mut rng = Rng::with_seed(seed);
    let corner = 2.0 + 1.5 * rng.f64();
    let spread = 2.0 + rng.f64();
    from_fn(width, height, |at| {
        let offset = |place: i64, side: usize| (2.0 * place as f64 + 1.0) / side as f64 - 1.0;
        let [across, down] = [offset(at.x, width), offset(at.y, height)];
        // A square root is rounded alike on every platform, which few functions of floats are.
        let distance = (across * across + down * down).sqrt() / 2_f64.sqrt();
        let mean = (8.5 + (corner - 9.5) * distance).max(corner);
        (mean + spread * (2.0 * rng.f64() - 1.0)).round().clamp(1.0, 9.0) as u8
    })
}

/// Digits drawn evenly from `digits`.
pub fn noise(width: usize, height: usize, digits: &[u8], seed: u64) -> City {
    let mut rng = Rng::with_seed(seed);
    from_fn(width, height, |_| digits[rng.u32(..digits.len() as u32) as usize])
}

/// One winding corridor of `floor` between thick walls of nines: a route must often turn back.
pub fn maze(width: usize, height: usize, floor: u8, seed: u64) -> City {
    const PITCH: i64 = 4;
    let mut rng = Rng::with_seed(seed);
    let mut blocks = Grid::filled(width, height, 9);
    blocks[Point::ORIGIN] = floor;
    let mut trail = vec![Point::ORIGIN];
    while let Some(&at) = trail.last() {
        let mut ways = Direction::ALL;
        rng.shuffle(&mut ways);
        match ways
            .into_iter()
            .find(|&way| blocks.get(at + way * PITCH).is_some_and(|&digit| digit != floor))
        {
            Some(way) => {
                (1..=PITCH).for_each(|step| blocks[at + way * step] = floor);
                trail.push(at + way * PITCH);
            }
            None => _ = trail.pop(),
        }
    }
    from_fn(width, height, |at| blocks[at])
}

/// A corridor of zeros that snakes along the diagonals. Each step up and left costs the sweeps a pass.
pub fn switchbacks(width: usize, height: usize) -> City {
    let (right, bottom) = (width as i64 - 1, height as i64 - 1);
    from_fn(width, height, |Point { x, y }| {
        let (leg, offset) = ((x - y).div_euclid(6), (x - y).rem_euclid(6));
        let bend = if leg % 2 == 0 { x == right || y == bottom } else { x == 0 || y == 0 };
        if offset < 2 || bend { 0 } else { 9 }
    })
}

/// A city of the digits that `digit` gives.
pub fn from_fn(width: usize, height: usize, mut digit: impl FnMut(Point) -> u8) -> City {
    assert!(width > 0 && height > 0, "a city has at least one block");
    City(Grid::from_fn(width, height, |at| digit(at).min(9)))
}
