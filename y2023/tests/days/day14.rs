use aoc_core::prelude::*;
use fastrand::Rng;

use crate::look_alike::{self, noise};
use crate::support::answers;

/// Rolls one rock one cell at a time.
fn north(mut platform: Grid<char>) -> Grid<char> {
    for mut at in platform.points() {
        while platform[at] == 'O' && platform.get(at + Direction::Up) == Some(&'.') {
            platform.swap(at, at + Direction::Up);
            at += Direction::Up;
        }
    }
    platform
}

#[test]
fn loads_agree_with_rolling_each_rock() {
    let mut rng = Rng::with_seed(14);
    let mut texts = vec![look_alike::platform(&mut rng, 2500)];
    for cells in ["O#.", "OO#.....", "O...", "#", "O"].repeat(40) {
        let (width, height) = (rng.usize(1..18), rng.usize(1..18));
        texts.push(noise(&mut rng, width, height, cells));
    }
    for text in texts {
        let platform = Grid::chars(&text).unwrap();
        let spin = |platform: &Grid<char>| {
            (0..4).fold(platform.clone(), |platform, _| north(platform).rotate_right())
        };
        let ends = [north(platform.clone()), cycle::state_after(platform, 1_000_000_000, spin)];
        let loads = ends.map(|end| {
            Some(end.find_all(|&cell| cell == 'O').map(|at| end.size().y - at.y).sum::<i64>())
        });
        assert_eq!(answers(14, &text), loads, "{text}");
    }
}
