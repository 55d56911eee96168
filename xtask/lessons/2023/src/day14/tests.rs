use aoc_core::generate::Rng;

use super::*;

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
fn loads_agree_with_rolling_each_rock_on_any_shape() {
    let mut rng = Rng::new(14);
    for cells in ["O#.", "OO#.....", "O...", "#", "O"].repeat(40) {
        let [width, height] = [(); 2].map(|()| rng.range(1..18));
        let platform = rng.grid(width, height, cells);
        let text = platform.to_string();

        let spin = |platform: &Grid<char>| {
            (0..4).fold(platform.clone(), |platform, _| north(platform).rotate_right())
        };
        let ends = [north(platform.clone()), cycle::state_after(platform, CYCLES, spin)];
        let load = |end: Grid<char>| {
            Some(end.find_all(|&cell| cell == 'O').map(|at| end.size().y - at.y).sum::<i64>())
        };
        assert_eq!(DAY.test_answers(&text), ends.map(load), "{text}");
    }
}
