use aoc_core::prelude::*;
use aoc_core::runner::Part;

use crate::support::answer;

/// The floor of each generator and its chip in turn, and last that of the elevator.
fn rides(start: Vec<u8>) -> Option<usize> {
    let items = start.len() - 1;
    let is_safe = |floors: &Vec<u8>| {
        let pairs = || floors.chunks_exact(2);
        pairs().all(|pair| pair[0] == pair[1] || pairs().all(|other| other[0] != pair[1]))
    };
    let moves = |floors: &Vec<u8>| {
        let (here, mut all) = (floors[items], Vec::new());
        for (a, b) in (0..items).flat_map(|a| (a..items).map(move |b| (a, b))) {
            for to in (0..4)
                .filter(|to| here.abs_diff(*to) == 1 && floors[a] == here && floors[b] == here)
            {
                let mut next = floors.clone();
                (next[a], next[b], next[items]) = (to, to, to);
                all.extend(Some(next).filter(is_safe));
            }
        }
        all
    };
    bfs([start], moves, |floors| floors[..items].iter().all(|&floor| floor == 3))
        .map(|route| route.cost)
}

#[test]
fn counting_pairs_agrees_with_moving_named_items() {
    let (mut rng, mut solved) = (fastrand::Rng::with_seed(11), 0);
    for elements in [1, 2, 3, 4].repeat(100) {
        let floors: Vec<u8> = (0..2 * elements).map(|_| rng.u8(..4).min(rng.u8(..4))).collect();
        let line = |(floor, name): (u8, &str)| {
            let kinds = [" generator", "-compatible microchip"];
            let items = (0..floors.len())
                .filter(|&item| floors[item] == floor)
                .map(|item| format!("a e{}{}", item / 2, kinds[item % 2]));
            let items = items.collect::<Vec<_>>().join(", ");
            format!(
                "The {name} floor contains {}.\n",
                if items.is_empty() { "nothing relevant" } else { &items }
            )
        };
        let text: String = (0..).zip(["first", "second", "third", "fourth"]).map(line).collect();
        let expected = rides([floors, vec![0]].concat());
        assert_eq!(answer(11, Part::One, &text, &[]), expected, "{text}");
        solved += usize::from(expected.is_some());
    }
    assert!(solved > 100);
}
