//! All best routes, against a list of every walk.

use std::collections::BTreeSet;

use aoc_core::prelude::*;

/// The walks up to `longest` states that end at their first goal, which is node 0 or 1.
fn walks(
    edges: &[Vec<(usize, u32)>],
    starts: [usize; 2],
    longest: usize,
) -> BTreeSet<(u32, Vec<usize>)> {
    let longer = |(cost, walk): &(u32, Vec<usize>)| {
        let at = walk[walk.len() - 1];
        let steps = edges[at].iter().filter(|_| at > 1 && walk.len() < longest);
        Vec::from_iter(steps.map(|&(to, step)| (cost + step, [&walk[..], &[to]].concat())))
    };
    let all = tree::depth_first(starts.map(|start| (0, vec![start])), longer);
    all.filter(|(_, walk)| walk[walk.len() - 1] < 2).collect()
}

#[test]
fn costs_counts_and_states_agree() {
    let (mut rng, mut endless, mut several) = (fastrand::Rng::with_seed(1), 0, 0);
    for size in (1..=6).cycle().take(3000) {
        let mut edge = || (rng.usize(..size), rng.u32(..2));
        let edges: Vec<Vec<_>> = (0..size).map(|_| vec![edge(), edge(), edge()]).collect();
        let starts = [size - 1, rng.usize(size / 2..size)];
        let found = best_routes(starts, |&at| edges[at].clone(), |&at| at < 2);

        // That length has room for a detour round any cycle.
        let all = walks(&edges, starts, 9);
        assert_eq!(found.as_ref().map(|found| found.cost), all.first().map(|&(cost, _)| cost));
        let Some(found) = found else { continue };
        let best = Vec::from_iter(
            all.iter().filter(|(cost, _)| *cost == found.cost).map(|(_, walk)| walk),
        );
        let has_cycle = best.iter().any(|walk| BTreeSet::from_iter(*walk).len() < walk.len());
        assert_eq!(found.count, (!has_cycle).then_some(best.len() as u64), "{edges:?}");
        let states: BTreeSet<_> = best.iter().copied().flatten().collect();
        assert_eq!(
            (found.states.len(), BTreeSet::from_iter(&found.states)),
            (states.len(), states)
        );
        endless += usize::from(has_cycle);
        several += usize::from(found.count > Some(1));
    }
    assert!(endless > 100 && several > 100);
}

#[test]
fn a_count_that_overflows_is_none_and_no_start_has_no_route() {
    let count = |levels| {
        let forks = |&(level, _): &(u32, bool)| [false, true].map(|side| ((level + 1, side), 1));
        best_routes([(0, false)], forks, |&(level, _)| level == levels).unwrap().count
    };
    assert_eq!([63, 64, 200].map(count), [Some(1 << 63), None, None]);
    assert_eq!(best_routes([0; 0], |&n| [(n, 1)], |_| true), None);
}
