use aoc_core::generate::Rng;
use aoc_core::runner::Part;

use super::*;

/// A lattice of corridors, with some cut, and slopes that mostly lead right and down.
fn map(rng: &mut Rng, across: i64, down: i64) -> Grid<char> {
    let mut map = Grid::from_fn(2 * across as usize + 1, 2 * down as usize + 1, |at| {
        let is_inside = (1..2 * across).contains(&at.x) && (1..2 * down).contains(&at.y);
        let choices = match (is_inside, at.x % 2, at.y % 2) {
            (true, 1, 1) => "...............v",
            (true, 0, 1) => "....>>>><##",
            (true, 1, 0) => "....vvvv^##",
            (true, ..) => "###################.",
            _ => "#",
        };
        rng.pick(choices.as_bytes()).into()
    });
    for y in [0, 2 * down] {
        map[Point::new(2 * rng.range(0..across) + 1, y)] = '.';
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
fn both_solvers_agree_with_trying_every_hike_tile_by_tile() {
    let mut rng = Rng::new(23);
    let mut answered = [0, 0];
    for round in 0..300 {
        let [across, down] = [(); 2].map(|()| if round < 5 { 6 } else { rng.range(1..6) });
        let mut map = map(&mut rng, across, down);
        let start = map.find('.').unwrap();

        let expected = [true, false].map(|slippery| longest(&mut map, start, slippery));
        assert_eq!(DAY.test_answers(&map.to_string()), expected, "\n{map}");
        answered = [0, 1].map(|part| answered[part] + usize::from(expected[part].is_some()));
    }
    assert!(answered[0] > 100 && answered[1] > 200, "{answered:?}");
}

#[test]
fn a_large_open_field_is_refused_at_once() {
    let edge = format!(".{}\n", "#".repeat(399));
    let field = format!("{}\n", ".".repeat(400)).repeat(400);
    DAY.test_refusal(Part::Two, &format!("{edge}{field}{edge}"), "the limit is 100000 junctions");
}
