use aoc_core::prelude::*;

use crate::support::answers;

#[test]
fn tours_agree_with_a_search_over_cells_and_places_seen() {
    let mut rng = fastrand::Rng::with_seed(24);
    for _ in 0..400 {
        let mut map = Grid::from_fn(rng.usize(1..12), rng.usize(1..9), |_| {
            if rng.u8(..3) == 0 { '#' } else { '.' }
        });
        let Some(start) = rng.choice(Vec::from_iter(map.find_all(|&cell| cell == '.'))) else {
            continue;
        };
        let mut cells =
            Vec::from_iter(distances([start], |&at| map.neighbours_alike(at)).into_keys());
        cells.sort();
        rng.shuffle(&mut cells);
        cells.truncate(rng.usize(1..7));
        cells.iter().zip('0'..).for_each(|(&at, digit)| map[at] = digit);

        let steps = |&(at, seen): &(Point, u32)| {
            let (open, map) = (map.neighbours(at).filter(|&to| map[to] != '#'), &map);
            open.map(move |to| (to, seen | map[to].to_digit(10).map_or(0, |place| 1 << place)))
        };
        let expected = [false, true].map(|returning| {
            let is_done = |&(at, seen): &(Point, u32)| {
                seen.count_ones() as usize == cells.len() && (!returning || at == cells[0])
            };
            bfs([(cells[0], 1)], steps, is_done).map(|route| route.cost)
        });
        assert_eq!(answers(24, &map.to_string()), expected, "\n{map}");
    }
}
