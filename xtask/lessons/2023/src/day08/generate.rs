//! As in real inputs, each ghost goes round a ring of pairs of nodes, whose length is a prime. Only
//! the run of right turns that ends the list leads on to its Z, and the list's length is another
//! prime. So a ghost arrives at the multiples of those two primes' product.
//!
//! Real answers are products of few primes, so ours could be a player's own. But no real list has
//! more than 307 turns, and at a real size all of ours do.

use aoc_core::generate::{Rng, Scale};

/// No other node has an A or a Z.
const LETTERS: &str = "BCDEFGHIJKLMNOPQRSTUVWXY";

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    // Six larger rings would put the answer past 64 bits.
    let ghosts = if scale > Scale::REAL { 5 } else { scale.count(2, 6) };
    let rights = scale.get().div_ceil(2).min(4);

    let mut rings = primes_from(scale.count(2, 43).max(rights + 1), ghosts + 2);
    rng.shuffle(&mut rings);
    let mut long_lists = primes_from(311, ghosts + 4);
    long_lists.retain(|prime| !rings.contains(prime));
    let turns = if scale < Scale::REAL { rings[ghosts] } else { rng.pick(&long_lists[..2]) };
    rings.truncate(ghosts);

    let mut names = rng.names(2 * rings.iter().sum::<usize>(), 3, LETTERS);
    let mut stems = rng.names(2 * ghosts, 2, LETTERS);
    stems[0] = "AA".into();
    stems[1] = "ZZ".into();

    let mut lines = Vec::new();
    for (length, ends) in rings.into_iter().zip(stems.chunks(2)) {
        let mut nodes = names.split_off(names.len() - 2 * length);
        nodes[2 * length - 1] = format!("{}Z", ends[1]);
        lines.push(format!("{}A = ({}, {})\n", ends[0], nodes[0], nodes[1]));
        lines.extend(ring(rng, &nodes, rights));
    }
    rng.shuffle(&mut lines);
    format!("{}\n\n{}", list_of_turns(rng, turns, rights), lines.concat())
}

/// The lines of a ring whose last node is the goal. It takes so many `rights` in a row to get there.
fn ring(rng: &mut Rng, nodes: &[String], rights: usize) -> Vec<String> {
    let pairs: Vec<&[String]> = nodes.chunks(2).collect();
    let mut lines = Vec::new();
    for (place, pair) in pairs.iter().enumerate() {
        let next = pairs[(place + 1) % pairs.len()];
        let to_go = pairs.len() - 1 - place;
        for (side, node) in pair.iter().enumerate() {
            let [left, right] = match to_go {
                0 => [1, 0],
                _ if to_go > rights => rng.pick(&[[0, 1], [1, 0]]),
                _ if to_go == rights || side == 1 => [0, 1],
                _ => [0, 0],
            };
            lines.push(format!("{node} = ({}, {})\n", next[left], next[right]));
        }
    }
    lines
}

/// Turns that end in so many `rights`, and have no other such run.
fn list_of_turns(rng: &mut Rng, length: usize, rights: usize) -> String {
    let run = "R".repeat(rights);
    let mut turns = String::from("L");
    while turns.len() < length - rights {
        let may_go_right = !turns.ends_with(&run[1..]) && turns.len() + 1 < length - rights;
        turns.push(if may_go_right && !rng.one_in(3) { 'R' } else { 'L' });
    }
    turns + &run
}

fn primes_from(least: usize, count: usize) -> Vec<usize> {
    let is_prime =
        |number: &usize| (2..=number.isqrt()).all(|factor| !number.is_multiple_of(factor));
    (least..).filter(is_prime).take(count).collect()
}
