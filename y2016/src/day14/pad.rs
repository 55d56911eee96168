//! Judges the indices in order, as batches of their hashes come in any order.

use std::collections::BTreeMap;

use super::{KEYS, WINDOW};
use crate::md5::numbered::Digest;

#[derive(Default)]
pub(super) struct Pad {
    /// Batches that came before an earlier one, by their first index.
    early: BTreeMap<usize, Vec<Digest>>,
    /// How many hashes have been read.
    read: usize,
    /// The index and the digit of each first triple, and of every run of five.
    triples: Vec<(usize, u8)>,
    fives: Vec<(usize, u8)>,
    /// How many triples are decided, and the keys among those.
    judged: usize,
    keys: Vec<usize>,
}

impl Pad {
    pub fn last_key(&self) -> Option<usize> {
        self.keys.get(KEYS - 1).copied()
    }

    pub fn add(&mut self, first: usize, batch: Vec<Digest>) {
        self.early.insert(first, batch);
        while let Some(batch) = self.early.remove(&self.read) {
            batch.into_iter().for_each(|digest| self.read_one(digest));
        }
        while let Some(&(index, digit)) = self.triples.get(self.judged) {
            let window = index + 1..=index + WINDOW;
            if self.fives.iter().any(|(later, five)| window.contains(later) && *five == digit) {
                self.keys.push(index);
            } else if self.read <= index + WINDOW {
                break;
            }
            self.judged += 1;
        }
    }

    fn read_one(&mut self, digest: Digest) {
        const EACH_DIGIT: u128 = u128::MAX / 15;
        let hex = digest.into_iter().fold(0, |hex, word| hex << 32 | u128::from(word.swap_bytes()));
        // The lowest bit of each digit that equals the next. The last digit has no next.
        let differs = hex ^ hex << 4;
        let twos = !(differs | differs >> 1 | differs >> 2 | differs >> 3) & EACH_DIGIT << 4;
        let threes = twos & twos << 4;
        if let Some(first) = threes.checked_ilog2() {
            let (index, fives) = (self.read, threes & threes << 8);
            let digit_at = |bit: u32| (index, (hex >> bit) as u8 & 15);
            self.triples.push(digit_at(first));
            self.fives.extend(
                (0..128)
                    .step_by(4)
                    .take_while(|bit| fives >> bit != 0)
                    .filter(|bit| fives >> bit & 1 == 1)
                    .map(digit_at),
            );
        }
        self.read += 1;
    }
}
