//! There is no short cut: some 25 million hashes must be tried, so the job is to try them quickly.
//!
//! Threads take batches of indices in turn, and hash each batch in vectors. They stop taking
//! batches once enough is found, but finish those that they have. So the hits are always all those
//! below some index, and sorting them undoes the race. Part 2 goes on from where part 1 stopped.

mod lanes;

use std::collections::BTreeMap;
use std::sync::Mutex;

use aoc_core::prelude::*;
use aoc_core::runner::Solver;
use md5::{Digest, Md5};

use crate::md5::numbered::parse_word;

day! {
    day: 5,
    title: "How About a Nice Game of Chess?",
    samples: "../samples/day05.toml",
    uses: [solver, threads],
}

/// A door needs more with a chance of about one in 10²⁵.
const MOST_INDICES: usize = 1_000_000_000;

/// The sixth and the seventh hex digit of a hash that starts with five zeros.
type Hit = [u8; 2];

struct Door<'a> {
    id: &'a str,
    search: Mutex<Search>,
}

#[derive(Default)]
struct Search {
    next_index: usize,
    hits: BTreeMap<usize, Hit>,
}

fn parse<'a>(text: &'a str, _: &Params) -> Result<Door<'a>> {
    Ok(Door { id: parse_word(text)?, search: Mutex::default() })
}

fn part1(door: &Door, params: &Params) -> Result<String> {
    crack(door, params, |hits| (0..8).map(|place| Some(hits.get(place)?[0])).collect())
}

fn part2(door: &Door, params: &Params) -> Result<String> {
    crack(door, params, |hits| {
        (0..8).map(|place| Some(hits.iter().find(|hit| hit[0] == place)?[1])).collect()
    })
}

/// Searches until `password` can be made of the hits.
fn crack(door: &Door, params: &Params, password: fn(&[Hit]) -> Option<Vec<u8>>) -> Result<String> {
    let search = || door.search.lock().expect("no thread has panicked");
    let password = |search: &Search| password(&Vec::from_iter(search.hits.values().copied()));
    let work = |size: usize, hits_from: &dyn Fn(usize) -> Vec<(usize, Hit)>| {
        let (mut found, mut known) = (Vec::new(), usize::MAX);
        loop {
            let mut search = search();
            search.hits.extend(found);
            let has_grown = std::mem::replace(&mut known, search.hits.len()) != known;
            if (has_grown && password(&search).is_some()) || search.next_index >= MOST_INDICES {
                break;
            }
            let first = search.next_index;
            search.next_index += size;
            drop(search);
            found = hits_from(first);
        }
    };
    match params.solver {
        Solver::Reference => {
            work(1, &|index| Vec::from_iter(reference(door.id, index).map(|hit| (index, hit))))
        }
        Solver::Vector(level) => {
            _ = params
                .threads
                .each(|| work(lanes::BATCH, &|first| lanes::hits(level, door.id, first)))
        }
    }
    let digits = password(&search())
        .with_context(|| format!("there is no password in {MOST_INDICES} hashes"))?;
    Ok(digits.iter().map(|digit| format!("{digit:x}")).collect())
}

fn reference(id: &str, index: usize) -> Option<Hit> {
    match Md5::digest(format!("{id}{index}"))[..] {
        [0, 0, sixth @ 0..16, next, ..] => Some([sixth, next >> 4]),
        _ => None,
    }
}

#[cfg(test)]
mod tests;
