//! Part 2 is some 45 million hashes, in chains of 2,017 that do not depend on each other.
//!
//! So the chains run side by side in vectors, and threads take small batches of them in turn. The
//! keys are judged strictly in the order of their indices, since a run of five can confirm an
//! earlier index after a later one. Part 2 starts its chains from the hashes that part 1 made.

mod lanes;
mod pad;

use std::sync::Mutex;

use aoc_core::prelude::*;
use aoc_core::runner::Solver;
use md5::{Digest as _, Md5};

use self::pad::Pad;
use crate::md5::numbered::{self, Digest};

day! {
    day: 14,
    title: "One-Time Pad",
    samples: "../samples/day14.toml",
    params: {
        /// How many more times part 2 hashes.
        stretches: u16 = 2016,
    },
    uses: [solver, threads],
}

const KEYS: usize = 64;
const WINDOW: usize = 1000;
/// A salt takes about 23,000.
const MOST_INDICES: usize = 500_000;

struct Salt<'a> {
    text: &'a str,
    /// The unstretched hashes so far.
    hashes: Mutex<Vec<Digest>>,
}

fn parse<'a>(text: &'a str, _: &Params) -> Result<Salt<'a>> {
    Ok(Salt { text: numbered::parse_word(text)?, hashes: Mutex::default() })
}

fn part1(salt: &Salt, params: &Params) -> Result<usize> {
    last_key(salt, 0, params)
}

fn part2(salt: &Salt, params: &Params) -> Result<usize> {
    last_key(salt, params.stretches, params)
}

fn last_key(salt: &Salt, stretches: u16, params: &Params) -> Result<usize> {
    let too_few = || format!("there are fewer than {KEYS} keys in {MOST_INDICES} indices");
    let Solver::Vector(level) = params.solver else {
        return reference(salt.text, stretches).with_context(too_few);
    };
    let shared = Mutex::new((Pad::default(), (0..MOST_INDICES).step_by(lanes::BATCH)));
    let shared = || shared.lock().expect("no thread has panicked");
    let next_batch = || Some(shared()).filter(|shared| shared.0.last_key().is_none())?.1.next();
    let work = || {
        while let Some(first) = next_batch() {
            let mut hashes = salt.hashes.lock().expect("no thread has panicked");
            let missing = hashes.len()..first + lanes::BATCH;
            hashes.extend(numbered::digests(level, salt.text, missing));
            let mut batch = hashes[first..][..lanes::BATCH].to_vec();
            drop(hashes);
            lanes::stretch(level, &mut batch, stretches);
            shared().0.add(first, batch);
        }
    };
    // With no stretching, there is too little to share.
    if stretches == 0 {
        work()
    } else {
        _ = params.threads.each(work)
    }
    shared().0.last_key().with_context(too_few)
}

fn reference(salt: &str, stretches: u16) -> Option<usize> {
    let hex = |text: &[u8]| {
        format!("{:032x}", u128::from_be_bytes(Md5::digest(text).into())).into_bytes()
    };
    let hash =
        |index| (0..=stretches).fold(format!("{salt}{index}").into_bytes(), |text, _| hex(&text));
    let mut hashes: VecDeque<Vec<u8>> = (0..WINDOW).map(hash).collect();
    let mut keys = (0..MOST_INDICES).filter(|index| {
        hashes.push_back(hash(index + WINDOW));
        let candidate = hashes.pop_front().unwrap_or_default();
        let triple = candidate.windows(3).find(|run| run == &[run[0]; 3]);
        triple.is_some_and(|triple| {
            hashes.iter().any(|later| later.windows(5).any(|run| run == [triple[0]; 5]))
        })
    });
    keys.nth(KEYS - 1)
}

#[cfg(test)]
mod tests;
