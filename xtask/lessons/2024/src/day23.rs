//! # [LAN Party](https://adventofcode.com/2024/day/23)
//!
//! Computers are linked in pairs. Part 1 counts the groups of three that are all linked to each
//! other, and have a name that starts with `t`. Part 2 wants the largest group that is all linked,
//! as its names in order.
//!
//! Such a group is called a clique. We grow cliques one computer at a time, and keep a list of the
//! candidates that are linked to every member so far. Taking members only in the order of the
//! alphabet makes each clique turn up just once:
//!
//! ```text
//! links: a-b a-c a-d c-d        clique    candidates
//!                               a         b c d
//!                               a b       none        a dead end, so drop b again
//!                               a c       d
//!                               a c d     none        the largest
//! ```
//!
//! It is tempting to keep whichever computer fits first, and never go back. But that one may shut
//! out a larger clique. So we try each candidate in turn, which is backtracking, and the heart of
//! the Bron–Kerbosch algorithm. In a large network this can take for ever, but each real computer
//! has only 13 links.

mod fast;
mod generate;
mod mistakes;

use std::collections::{BTreeMap, BTreeSet};

use aoc_core::prelude::*;

day! {
    day: 23,
    title: "LAN Party",
    samples: "../samples/day23.toml",
    fast: fast,
    generator: generate::input,
    cuts: aoc_core::generate::any_lines,
    mistakes: mistakes::ALL,
}

/// Each further link can double a computer's cliques.
const MOST_LINKS: usize = 15;

/// For each computer, those that it is linked to and that come later in the alphabet.
type Network<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

/// The largest clique so far.
#[derive(Default)]
struct Best<'a> {
    clique: Vec<&'a str>,
    /// Another is just as large, so the puzzle would have no single answer.
    is_tied: bool,
}

fn parse(text: &str) -> Result<Network<'_>> {
    let mut network = Network::new();
    parse::lines(text, |line| {
        let one = name(line)?;
        line.expect("-")?;
        let other = name(line)?;
        ensure!(one != other, ParseError::at(one, "this computer is linked to itself"));

        network.entry(one.max(other)).or_default();
        let later = network.entry(one.min(other)).or_default();
        later.insert(one.max(other));
        parse::at_most(MOST_LINKS, "links from a computer", later.len(), one)
    })?;
    Ok(network)
}

fn name<'a>(line: &mut Scanner<'a>) -> Result<&'a str> {
    let name = line.characters("a name", char::is_ascii_lowercase)?;
    ensure!(name.len() == 2, ParseError::at(name, "a name has two letters"));
    Ok(name)
}

fn part1(network: &Network) -> usize {
    triangles(network).iter().filter(|names| names.iter().any(|name| name.starts_with('t'))).count()
}

fn triangles<'a>(network: &Network<'a>) -> Vec<[&'a str; 3]> {
    let mut triangles = Vec::new();
    for (&first, after_the_first) in network {
        for &second in after_the_first {
            for &third in after_the_first.intersection(&network[second]) {
                debugln!("{first}, {second} and {third} are all linked");
                triangles.push([first, second, third]);
            }
        }
    }
    triangles
}

fn part2<'a>(network: &Network<'a>) -> Result<Vec<&'a str>> {
    let mut best = Best::default();
    let everyone: Vec<&str> = network.keys().copied().collect();
    grow(network, &mut Vec::new(), &everyone, &mut best);

    ensure!(!best.is_tied, "several groups are equally large");
    Ok(best.clique)
}

/// Tries every clique that starts with `members`. Each of the `candidates` is linked to all of those.
fn grow<'a>(
    network: &Network<'a>,
    members: &mut Vec<&'a str>,
    candidates: &[&'a str],
    best: &mut Best<'a>,
) {
    if members.len() > best.clique.len() {
        debugln!("{members:?} is the largest so far");
        *best = Best { clique: members.clone(), is_tied: false };
    } else if members.len() == best.clique.len() {
        best.is_tied = true;
    }

    for &newcomer in candidates {
        let mut remaining = candidates.to_vec();
        remaining.retain(|other| network[newcomer].contains(other));

        members.push(newcomer);
        grow(network, members, &remaining, best);
        members.pop();
    }
}
