use std::ops::Range;

use aoc_core::generate::Rng;
use aoc_core::runner::Part;

use super::*;

const NAMES: [&str; 12] =
    ["AAA", "BBA", "CCA", "ZZZ", "YYZ", "XXZ", "DDD", "EEE", "FFF", "GGG", "HHH", "III"];

fn walk_in_step(
    turns: &str,
    next: &[[usize; 2]],
    mut ghosts: Vec<usize>,
    goals: Range<usize>,
) -> Option<usize> {
    // By then the ghosts have been through every joint state.
    let mut turns = turns.chars().cycle().take(turns.len() * NAMES.len().pow(3));
    let last = turns.position(|turn| {
        ghosts.iter_mut().for_each(|at| *at = next[*at][usize::from(turn == 'R')]);
        ghosts.iter().all(|at| goals.contains(at))
    });
    Some(last? + 1)
}

#[test]
fn any_network_agrees_with_walking_in_step() {
    let mut rng = Rng::new(8);
    let mut met_late = 0;
    for length in (1..14).cycle().take(500) {
        let turns = rng.text(length, "LR");
        let next = NAMES.map(|_| [(); 2].map(|()| rng.range(0..NAMES.len())));
        let mut text = format!("{turns}\n\n");
        for (name, [left, right]) in NAMES.iter().zip(next) {
            text += &format!("{name} = ({}, {})\n", NAMES[left], NAMES[right]);
        }

        let expected = [
            walk_in_step(&turns, &next, vec![0], 3..4),
            walk_in_step(&turns, &next, vec![0, 1, 2], 3..6),
        ];
        assert_eq!(DAY.test_answers(&text), expected, "{text}");
        met_late += usize::from(expected[1] > Some(2 * length));
    }
    assert!(met_late > 20, "{met_late}");
}

#[test]
fn a_ghost_that_arrives_at_every_step_meets_a_limit_and_not_the_end_of_memory() {
    let mut text = format!("{}\n\nAAA = (0Z, 0Z)\n", "L".repeat(9973));
    text.extend((0..9000).map(|node| format!("{node}Z = ({0}Z, {0}Z)\n", (node + 1) % 9000)));
    DAY.test_refusal(Part::Two, &text, "limit of 1000000 arrivals");
}
