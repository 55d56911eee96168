//! As in real inputs, the map is square, and is covered with winding trails that share stretches
//! and reach its edges.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(5, 50);
    let mut map: Grid<Option<u8>> = Grid::filled(side, side, None);

    for _ in 0..6 * side * side {
        let mut at = Point::new(rng.range(0..side as i64), rng.range(0..side as i64));
        let mut trail = Vec::new();
        while map[at].is_none_or(|height| usize::from(height) == trail.len()) && trail.len() < 10 {
            trail.push(at);
            let fits = |next: &Point| {
                !trail.contains(next)
                    && map[*next].is_none_or(|height| usize::from(height) == trail.len())
            };
            let ways: Vec<Point> = map.neighbours(at).filter(fits).collect();
            if ways.is_empty() {
                break;
            }
            at = rng.pick(&ways);
        }

        for (height, &at) in (0..).zip(&trail).filter(|_| trail.len() == 10) {
            map[at] = Some(height);
        }
    }
    Grid::from_fn(side, side, |at| map[at].unwrap_or_else(|| rng.range(0..10))).to_string()
}
