use aoc_core::generate::Rng;
use aoc_core::runner::Part;

use super::*;

/// A state is the floor of each generator and its chip in turn, and last that of the elevator.
fn rides_with_named_items(start: Vec<usize>) -> Option<usize> {
    let items = start.len() - 1;
    let is_safe = |floors: &Vec<usize>| {
        let pairs = || floors.chunks_exact(2);
        pairs().all(|pair| pair[0] == pair[1] || pairs().all(|other| other[0] != pair[1]))
    };
    let rides = |floors: &Vec<usize>| {
        let here = floors[items];
        let mut all = Vec::new();
        for a in (0..items).filter(|&a| floors[a] == here) {
            for b in (a..items).filter(|&b| floors[b] == here) {
                for to in (0..4).filter(|&to| here.abs_diff(to) == 1) {
                    let mut next = floors.clone();
                    (next[a], next[b], next[items]) = (to, to, to);
                    all.push(next);
                }
            }
        }
        all.into_iter().filter(is_safe)
    };
    let is_done = |floors: &Vec<usize>| floors[..items].iter().all(|&floor| floor == 3);
    bfs([start], rides, is_done).map(|route| route.cost)
}

#[test]
fn counting_elements_agrees_with_moving_named_items() {
    let mut rng = Rng::new(11);
    let mut solved = 0;
    for elements in [1, 2, 3, 4].repeat(40) {
        let mut start = Vec::new();
        let mut floors = [const { Vec::new() }; 4];
        for item in 0..2 * elements {
            let floor = rng.range(0..4).min(rng.range(0..4));
            let kind = [" generator", "-compatible microchip"][item % 2];
            floors[floor].push(format!("a e{}{kind}", item / 2));
            start.push(floor);
        }
        start.push(0);

        let text = generate::description(&floors);
        let expected = rides_with_named_items(start);
        assert_eq!(DAY.test_answer(Part::One, &text, &[]), expected, "{text}");
        solved += usize::from(expected.is_some());
    }
    assert!(solved > 40);
}

/// Every ride can be undone, so one search from the end gives the answer to every start.
#[test]
fn the_fast_solver_never_foresees_too_much_waste() {
    for elements in 1..=6 {
        let mut end = Building { elevator: TOP, ..Building::default() };
        end.elements[TOP][TOP] = elements;

        for (start, rides) in distances([end], Building::after_each_ride) {
            if start.elevator == 0 && !start.is_done() {
                assert_eq!(fast::part1(&start), Some(rides as u64), "{}", start.in_words());
            }
        }
    }
}
