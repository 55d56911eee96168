//! As in real inputs, each wire is listed once, the two groups are about equally large, the three
//! wires share no component, and no other three wires divide anything.

use std::collections::BTreeSet;

use aoc_core::generate::{LETTERS, Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let usual = scale.count(5, 720);
    let sizes = [(); 2].map(|()| usual + rng.range(0..=1 + usual / 10));
    diagram(rng, sizes)
}

pub fn diagram(rng: &mut Rng, [first, second]: [usize; 2]) -> String {
    let mut wires: Vec<[usize; 2]> =
        (0..3).map(|component| [component, first + component]).collect();
    wires.extend(group(rng, first));
    wires.extend(group(rng, second).into_iter().map(|wire| wire.map(|end| first + end)));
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

/// Two rings through all the components that share no wire cross any cut four times. A few more
/// wires are added to those.
fn group(rng: &mut Rng, size: usize) -> BTreeSet<[usize; 2]> {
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

    for _ in 0..size / 4 {
        let one = rng.range(0..size);
        wires.insert(wire(one, (one + rng.range(1..size)) % size));
    }
    wires
}
