//! Judges the indices in order, as batches of their hashes come in any order.

use std::collections::BTreeMap;

use crate::day14::{KEYS, LOOK_AHEAD};
use crate::numbered::Digest;

/// The lowest bit of each hex digit.
const EACH_DIGIT: u128 = u128::MAX / 15;

#[derive(Default)]
pub struct Pad {
    /// Batches that came before an earlier one, by their first index.
    early: BTreeMap<usize, Vec<Digest>>,
    /// How many hashes have been read.
    read: usize,
    first_triples: Vec<Run>,
    fives: Vec<Run>,
    /// How many triples are decided, and the keys among those.
    judged: usize,
    keys: Vec<usize>,
}

/// Equal digits in a row, in the hash of an index.
#[derive(Clone, Copy)]
struct Run {
    index: usize,
    digit: u8,
}

impl Pad {
    pub fn last_key(&self) -> Option<usize> {
        self.keys.get(KEYS - 1).copied()
    }

    pub fn add(&mut self, first: usize, batch: Vec<Digest>) {
        self.early.insert(first, batch);
        while let Some(batch) = self.early.remove(&self.read) {
            for digest in batch {
                self.note_runs(digest);
                self.read += 1;
            }
        }

        while let Some(&triple) = self.first_triples.get(self.judged) {
            let ahead = triple.index + 1..=triple.index + LOOK_AHEAD;
            let confirms = |five: &Run| five.digit == triple.digit && ahead.contains(&five.index);
            if self.fives.iter().any(confirms) {
                self.keys.push(triple.index);
            } else if self.read <= *ahead.end() {
                break;
            }
            self.judged += 1;
        }
    }

    /// Each mask has the lowest bit of every digit at which so long a run starts.
    fn note_runs(&mut self, digest: Digest) {
        let hex = digest.into_iter().fold(0, |hex, word| hex << 32 | u128::from(word.swap_bytes()));
        let index = self.read;
        let run_at = |bit: u32| Run { index, digit: (hex >> bit) as u8 & 15 };

        // The last digit has no next to be equal to.
        let differs = hex ^ hex << 4;
        let twos = !(differs | differs >> 1 | differs >> 2 | differs >> 3) & EACH_DIGIT << 4;
        let threes = twos & twos << 4;
        self.first_triples.extend(threes.checked_ilog2().map(run_at));

        let mut fives = threes & threes << 8;
        while fives != 0 {
            self.fives.push(run_at(fives.trailing_zeros()));
            fives &= fives - 1;
        }
    }
}
