//! The lesson's time goes on part 2: some 45 million hashes, in chains of 2,017.
//!
//! One chain cannot be hurried, but the chains do not depend on each other. So they run side by
//! side in vectors (`lanes.rs`), and threads take small batches of them in turn. The batches come
//! back in any order, and `pad.rs` judges the keys strictly in the order of their indices. Part 2
//! starts its chains from the hashes that part 1 made.

mod lanes;
mod pad;

use std::ops::Range;
use std::sync::{Mutex, MutexGuard};

use aoc_core::fast::{level, threads};
use fearless_simd::Level;

use self::pad::Pad;
use super::{MOST_INDICES, Params};
use crate::numbered::{self, Digest, PADDED_TOGETHER};

pub struct Salt<'a> {
    text: &'a str,
    /// The unstretched hashes so far.
    hashes: Mutex<Vec<Digest>>,
}

#[derive(Default)]
struct Progress {
    next_index: usize,
    pad: Pad,
}

pub fn parse(text: &str) -> Option<Salt<'_>> {
    // The hex digits are made by moving bytes within words, whose first byte must be the lowest.
    if cfg!(target_endian = "big") {
        return None;
    }
    Some(Salt { text: super::parse(text).ok()?, hashes: Mutex::default() })
}

pub fn part1(salt: &Salt) -> Option<usize> {
    // With no stretching, there is too little work to share.
    let progress = Mutex::default();
    salt.fill_pad(level(), 0, &progress);
    lock(&progress).pad.last_key()
}

pub fn part2(salt: &Salt, params: &Params) -> Option<usize> {
    let progress = Mutex::default();
    let level = level();
    threads().each(|| salt.fill_pad(level, params.stretches, &progress));
    lock(&progress).pad.last_key()
}

impl Salt<'_> {
    fn fill_pad(&self, level: Level, stretches: u16, progress: &Mutex<Progress>) {
        // The last batches are partly wasted, so each is just large enough to fill the vectors.
        let size = lanes::in_flight(level);
        while let Some(indices) = next_batch(progress, size) {
            let mut batch = self.unstretched(level, indices.clone());
            if stretches > 0 {
                lanes::stretch(level, &mut batch, stretches);
            }
            lock(progress).pad.add(indices.start, batch);
        }
    }

    fn unstretched(&self, level: Level, indices: Range<usize>) -> Vec<Digest> {
        let mut hashes = lock(&self.hashes);
        if hashes.len() < indices.end {
            let missing = hashes.len()..indices.end.next_multiple_of(PADDED_TOGETHER);
            hashes.extend(numbered::digests(level, self.text, missing));
        }
        hashes[indices].to_vec()
    }
}

/// The next indices that no thread has had, unless no more are needed.
fn next_batch(progress: &Mutex<Progress>, size: usize) -> Option<Range<usize>> {
    let mut progress = lock(progress);
    let indices = progress.next_index..progress.next_index + size;
    if indices.end > MOST_INDICES || progress.pad.last_key().is_some() {
        return None;
    }
    progress.next_index = indices.end;
    Some(indices)
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("no thread has panicked")
}

/// The first `count` hashes of `salt`.
#[cfg(all(feature = "mistakes", not(test)))]
pub fn digests(salt: &str, stretches: u16, count: usize) -> Vec<Digest> {
    let mut digests = numbered::digests(level(), salt, 0..count);
    if stretches > 0 {
        lanes::stretch(level(), &mut digests, stretches);
    }
    digests
}
