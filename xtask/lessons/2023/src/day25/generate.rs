//! As in real inputs, each wire is listed once, the two groups are about equally large, the three
//! wires share no component, and no other three wires divide anything. Also, more shortest paths
//! use the three than any other wire, and the farthest components from any one lie across the cut.

use std::collections::BTreeSet;

use aoc_core::generate::{LETTERS, Rng, Scale};
use aoc_core::prelude::*;

use super::CUT;

/// With more components than this, the cut nearly always stands out without help.
const MOST_TO_CHECK: usize = 80;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    // Among fewer components, many shortcuts that suit every real input find the wrong wires.
    let usual = scale.count(13, 720);
    let sizes = [(); 2].map(|()| usual + rng.range(0..=1 + usual / 10));
    diagram(rng, sizes)
}

pub fn diagram(rng: &mut Rng, [first, second]: [usize; 2]) -> String {
    // The more wires a group has, the fewer paths each of them carries.
    let mut extra = 0;
    let mut wires = wiring(rng, [first, second], extra);
    while first + second <= MOST_TO_CHECK && !cut_stands_out(&wires, [first, second]) {
        extra += 1;
        wires = wiring(rng, [first, second], extra);
    }
    rng.shuffle(&mut wires);

    let names = rng.names(first + second, 3, LETTERS);
    let mut listed = vec![String::new(); names.len()];
    for mut wire in wires {
        rng.shuffle(&mut wire);
        listed[wire[0]] += &format!(" {}", names[wire[1]]);
    }

    let lists = names.iter().zip(listed).filter(|(_, list)| !list.is_empty());
    let mut lines: Vec<String> = lists.map(|(name, list)| format!("{name}:{list}\n")).collect();
    rng.shuffle(&mut lines);
    lines.concat()
}

/// The wires of the cut come first.
fn wiring(rng: &mut Rng, [first, second]: [usize; 2], extra: usize) -> Vec<[usize; 2]> {
    let mut wires: Vec<[usize; 2]> =
        (0..CUT).map(|component| [component, first + component]).collect();
    wires.extend(group(rng, first, extra));
    wires.extend(group(rng, second, extra).into_iter().map(|wire| wire.map(|end| first + end)));
    wires
}

fn cut_stands_out(wires: &[[usize; 2]], [first, second]: [usize; 2]) -> bool {
    let steps = steps_between(wires, first + second);
    let farthest_are_across = steps.iter().enumerate().all(|(component, row)| {
        let to_the_first = row[..first].iter().max();
        let to_the_second = row[first..].iter().max();
        if component < first { to_the_second > to_the_first } else { to_the_first > to_the_second }
    });
    farthest_are_across && cut_is_busiest(wires, &steps)
}

/// Programs choose differently among paths of one length, so this assumes the worst. A wire of the
/// cut counts a pair of components only if they must use it, and any other wire if they may.
fn cut_is_busiest(wires: &[[usize; 2]], steps: &[Vec<usize>]) -> bool {
    let mut uses = vec![0; wires.len()];
    for (start, from_start) in steps.iter().enumerate() {
        for from_end in &steps[..start] {
            let is_on_the_way = |&wire: &usize| {
                let [one, other] = wires[wire];
                let forwards = from_start[one] + 1 + from_end[other];
                let backwards = from_start[other] + 1 + from_end[one];
                forwards.min(backwards) == from_end[start]
            };
            let crossings: Vec<usize> = (0..CUT).filter(is_on_the_way).collect();
            if let [only] = crossings[..] {
                uses[only] += 1;
            }
            for wire in (CUT..wires.len()).filter(is_on_the_way) {
                uses[wire] += 1;
            }
        }
    }
    uses[..CUT].iter().min() > uses[CUT..].iter().max()
}

/// For each two components, the fewest wires that lead from one to the other.
fn steps_between(wires: &[[usize; 2]], components: usize) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); components];
    for &[one, other] in wires {
        neighbours[one].push(other);
        neighbours[other].push(one);
    }

    let row = |start: usize| {
        let steps = distances([start], |&component| neighbours[component].clone());
        (0..components).map(|end| steps[&end]).collect()
    };
    (0..components).map(row).collect()
}

/// Two rings through all the components that share no wire cross any cut four times. A few more
/// wires are added to those.
fn group(rng: &mut Rng, size: usize, extra: usize) -> BTreeSet<[usize; 2]> {
    let wire = |one: usize, other: usize| [one.min(other), one.max(other)];
    let mut wires = BTreeSet::new();
    while wires.len() < 2 * size {
        wires.clear();
        for _ in 0..2 {
            let mut ring: Vec<usize> = (0..size).collect();
            rng.shuffle(&mut ring);
            wires.extend((0..size).map(|place| wire(ring[place], ring[(place + 1) % size])));
        }
    }

    for _ in 0..size / 4 + extra {
        let one = rng.range(0..size);
        wires.insert(wire(one, (one + rng.range(1..size)) % size));
    }
    wires
}
