//! All the lesson's time goes on some 25 million hashes, and none of them can be spared. So they
//! are made side by side: one in each lane of a vector (`lanes.rs`), and on every core.
//!
//! Threads take batches of indices in turn. They stop taking batches once enough is found, but
//! finish those that they have. So the hashes found are always all those below some index, and
//! keeping them sorted undoes the race. Part 2 goes on from where part 1 stopped.

pub(super) mod lanes;

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard};

use aoc_core::fast::{level, threads};

use super::{Interesting, MOST_HASHES, PASSWORD_LENGTH, hex_digit};

pub struct Door<'a> {
    id: &'a str,
    progress: Mutex<Progress>,
}

#[derive(Default)]
struct Progress {
    next_index: usize,
    found: BTreeMap<usize, Interesting>,
    /// Whether those spell the password of the part that is being solved.
    is_enough: bool,
}

/// Makes a password of the interesting hashes, if they are enough.
type Spelling = fn(&Progress) -> Option<String>;

pub fn parse(text: &str) -> Option<Door<'_>> {
    Some(Door { id: super::parse(text).ok()?, progress: Mutex::default() })
}

pub fn part1(door: &Door) -> Option<String> {
    door.crack(|progress| {
        let mut hashes = progress.found.values();
        (0..PASSWORD_LENGTH).map(|_| Some(hex_digit(hashes.next()?.sixth))).collect()
    })
}

pub fn part2(door: &Door) -> Option<String> {
    door.crack(|progress| {
        let digit_at = |position: usize| {
            let first = progress.found.values().find(|hash| usize::from(hash.sixth) == position)?;
            Some(hex_digit(first.seventh))
        };
        (0..PASSWORD_LENGTH).map(digit_at).collect()
    })
}

impl Door<'_> {
    fn crack(&self, spell: Spelling) -> Option<String> {
        let level = level();
        self.note(Vec::new(), spell);

        threads().each(|| {
            while let Some(first) = self.next_batch() {
                let found = lanes::interesting(level, self.id, first);
                if !found.is_empty() {
                    self.note(found, spell);
                }
            }
        });
        spell(&self.progress())
    }

    fn note(&self, found: Vec<(usize, Interesting)>, spell: Spelling) {
        let mut progress = self.progress();
        progress.found.extend(found);
        progress.is_enough = spell(&progress).is_some();
    }

    /// The first index of a batch that no thread has had, unless no more are needed.
    fn next_batch(&self) -> Option<usize> {
        let mut progress = self.progress();
        let first = progress.next_index;
        if first >= MOST_HASHES || progress.is_enough {
            return None;
        }
        progress.next_index += lanes::BATCH;
        Some(first)
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().expect("no thread has panicked")
    }
}
