//! As in real inputs, every computer has equally many links, and they fall into groups of that
//! size. One group is a clique. Each of the others lacks one link, so the largest clique is unique.
//! The links that are left over join the groups, and no computer has two of them into one group.

use aoc_core::generate::{LETTERS, Rng, Scale};
use aoc_core::prelude::*;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let size = scale.up_to(4, 13);
    let groups = 2 * scale.up_to(2, 20);
    let alphabet = if groups * size < 60 { "tabcdefg" } else { LETTERS };
    let names = rng.names(groups * size, 2, alphabet);

    let mut lines = Vec::new();
    for mut link in links(rng, groups, size) {
        rng.shuffle(&mut link);
        lines.push(format!("{}-{}\n", names[link[0]], names[link[1]]));
    }
    rng.shuffle(&mut lines);
    lines.concat()
}

fn links(rng: &mut Rng, groups: usize, size: usize) -> Vec<[usize; 2]> {
    let mut links = Vec::new();
    let mut loose_ends: Vec<usize> = (0..groups * size).collect();
    for first in (0..groups * size).step_by(size) {
        for one in first..first + size {
            links.extend((first..one).map(|other| [other, one]));
        }
        if first > 0 {
            loose_ends.extend(links.pop().into_iter().flatten());
        }
    }

    rng.shuffle(&mut loose_ends);
    while let Some(bad) = first_bad_pair(&loose_ends, size) {
        let other = rng.range(0..loose_ends.len());
        loose_ends.swap(2 * bad, other);
    }
    links.extend(loose_ends.as_chunks().0);
    links
}

/// A pair of ends must join two groups, and lead each end to a group that is new to it.
fn first_bad_pair(ends: &[usize], size: usize) -> Option<usize> {
    let mut reached = FastSet::default();
    let mut reaches_a_new_group =
        |from: usize, to: usize| from / size != to / size && reached.insert((from, to / size));

    let mut pairs = ends.as_chunks().0.iter();
    pairs.position(|&[one, other]| {
        !reaches_a_new_group(one, other) || !reaches_a_new_group(other, one)
    })
}
