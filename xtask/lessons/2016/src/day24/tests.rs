use aoc_core::generate::Rng;

use super::*;

#[test]
fn tours_agree_with_a_search_over_cells_and_places_seen() {
    let mut rng = Rng::new(24);
    for _ in 0..400 {
        let [width, height] = [rng.range(1..12), rng.range(1..9)];
        let mut map = rng.grid(width, height, "#..");
        let open: Vec<Point> = map.find_all(|&cell| cell == '.').collect();
        if open.is_empty() {
            continue;
        }

        let joined = distances([rng.pick(&open)], |&at| map.neighbours_alike(at));
        let mut places: Vec<Point> = joined.into_keys().collect();
        places.sort();
        rng.shuffle(&mut places);
        places.truncate(rng.range(1..7));
        for (&at, digit) in places.iter().zip('0'..) {
            map[at] = digit;
        }

        let expected = [Finish::Anywhere, Finish::AtTheStart].map(|end| search(&map, &places, end));
        assert_eq!(DAY.test_answers(&map.to_string()), expected, "\n{map}");
    }
}

fn search(map: &Grid<char>, places: &[Point], finish: Finish) -> Option<usize> {
    let steps = |&(at, seen): &(Point, u32)| {
        let open = map.neighbours(at).filter(|&to| map[to] != '#');
        open.map(move |to| (to, seen | map[to].to_digit(10).map_or(0, |place| 1 << place)))
    };
    let is_done = |&(at, seen): &(Point, u32)| {
        let has_seen_all = seen.count_ones() as usize == places.len();
        has_seen_all && (finish == Finish::Anywhere || at == places[0])
    };
    bfs([(places[0], 1)], steps, is_done).map(|route| route.cost)
}
