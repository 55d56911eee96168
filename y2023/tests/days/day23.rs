use aoc_core::prelude::*;
use fastrand::Rng;

use crate::support::answers;

/// A lattice of corridors, with some cut, and slopes that mostly lead right and down.
fn map(rng: &mut Rng, across: usize, down: usize) -> Grid<char> {
    let (width, height) = (2 * across + 1, 2 * down + 1);
    let mut map = Grid::from_fn(width, height, |at| {
        let inside =
            (1..width as i64 - 1).contains(&at.x) && (1..height as i64 - 1).contains(&at.y);
        let choices = match (inside, at.x % 2, at.y % 2) {
            (true, 1, 1) => "...............v",
            (true, 0, 1) => "....>>>><##",
            (true, 1, 0) => "....vvvv^##",
            (true, ..) => "###################.",
            _ => "#",
        };
        choices.as_bytes()[rng.usize(..choices.len())].into()
    });
    for y in [0, height - 1] {
        map[Point::new(2 * rng.i64(0..across as i64) + 1, y as i64)] = '.';
    }
    map
}

fn longest(map: &mut Grid<char>, at: Point, slippery: bool) -> Option<u32> {
    let tile = *map.get(at).filter(|&&tile| tile != '#')?;
    if at.y == map.bottom_right().y {
        return Some(0);
    }
    map[at] = '#';
    let ways =
        Direction::ALL.into_iter().filter(|way| !slippery || tile == '.' || tile == way.arrow());
    let best = ways.filter_map(|way| longest(map, at + way, slippery)).max();
    map[at] = tile;
    best.map(|steps| steps + 1)
}

#[test]
fn the_frontier_agrees_with_trying_every_hike() {
    let (mut rng, mut answered) = (Rng::with_seed(23), [0, 0]);
    for round in 0..600 {
        let (across, down) = if round < 5 { (6, 6) } else { (rng.usize(1..6), rng.usize(1..6)) };
        let mut map = map(&mut rng, across, down);
        let start = map.find('.').unwrap();
        let expected = [true, false].map(|slippery| longest(&mut map, start, slippery));
        assert_eq!(answers(23, &map.to_string()), expected, "\n{map}");
        answered = [0, 1].map(|part| answered[part] + usize::from(expected[part].is_some()));
    }
    assert!(answered[0] > 200 && answered[1] > 400, "{answered:?}");
}
