//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

/// Few salts need more.
const INDICES: usize = 33_000;
const STRETCHES: u16 = 2016;

pub const ALL: &[Mistake] = &[
    Mistake::both("tries every triple of a hash, and not only the first", |text, part| {
        let pad = Pad::of(text, part);
        pad.key(KEYS, |index| {
            runs(&pad.hashes[index], 3).any(|digit| pad.fives_after(index, digit) > 0).into()
        })
    }),
    Mistake::both(
        "stops as soon as it knows 64 keys, when a later five can still confirm an earlier index",
        |text, part| {
            let pad = Pad::of(text, part);
            let mut keys = BTreeSet::new();
            for &(five, digit) in &pad.fives {
                let before = five.saturating_sub(LOOK_AHEAD)..five;
                keys.extend(
                    before.filter(|&index| first_triple(&pad.hashes[index]) == Some(digit)),
                );
                if keys.len() >= KEYS {
                    break;
                }
            }
            keys.into_iter().nth(KEYS - 1).into_text()
        },
    ),
    Mistake::both("lets a hash with five in a row confirm its own triple", |text, part| {
        let pad = Pad::of(text, part);
        pad.key(KEYS, |index| {
            let hash = &pad.hashes[index];
            let is_its_own = first_triple(hash).is_some_and(|digit| has_five(hash, digit));
            (is_its_own || pad.confirmations(index) > 0).into()
        })
    }),
    Mistake::both("counts a key again for each hash that confirms it", |text, part| {
        let pad = Pad::of(text, part);
        pad.key(KEYS, |index| pad.confirmations(index))
    }),
    Mistake::both("gives the 65th key", |text, part| {
        let pad = Pad::of(text, part);
        pad.key(KEYS + 1, |index| pad.confirmations(index).min(1))
    }),
    Mistake::part1("keeps the line end after the salt", |text| {
        last_key(&format!("{text}\n"), 0).into_text()
    }),
    Mistake::part2("hashes 2,016 times in all, and not 2,016 times more", |text| {
        DAY.answer_with(Part::Two, text, &["--stretches=2015"])
    }),
];

struct Pad {
    hashes: Vec<Hex>,
    /// The index and the digit of each five in a row.
    fives: Vec<(usize, u8)>,
}

impl Pad {
    /// Stretching is most of the work, so the mistakes share the pad that was made last.
    fn of(salt: &str, part: Part) -> Arc<Self> {
        static LATEST: Mutex<Option<(String, Part, Arc<Pad>)>> = Mutex::new(None);

        let mut latest = LATEST.lock().expect("no thread has panicked");
        latest.take_if(|(known_salt, known_part, _)| known_salt != salt || *known_part != part);
        let (.., pad) =
            latest.get_or_insert_with(|| (salt.into(), part, Arc::new(Self::new(salt, part))));
        Arc::clone(pad)
    }

    fn new(salt: &str, part: Part) -> Self {
        let digests = fast::digests(salt, part.pick(0, STRETCHES), INDICES);
        let hashes: Vec<Hex> = digests.into_iter().map(hex).collect();

        let mut fives = Vec::new();
        for (index, hash) in hashes.iter().enumerate() {
            fives.extend(runs(hash, 5).map(|digit| (index, digit)));
        }
        fives.dedup();
        Self { hashes, fives }
    }

    fn fives_after(&self, index: usize, digit: u8) -> usize {
        let ahead = index + 1..=index + LOOK_AHEAD;
        self.fives.iter().filter(|five| five.1 == digit && ahead.contains(&five.0)).count()
    }

    fn confirmations(&self, index: usize) -> usize {
        first_triple(&self.hashes[index]).map_or(0, |digit| self.fives_after(index, digit))
    }

    /// The index of key `number`, given how many keys each index counts for.
    fn key(&self, number: usize, keys_at: impl Fn(usize) -> usize) -> Result<String> {
        let mut keys = (0..INDICES - LOOK_AHEAD).flat_map(|index| vec![index; keys_at(index)]);
        keys.nth(number - 1).into_text()
    }
}

fn runs(hash: &Hex, length: usize) -> impl Iterator<Item = u8> {
    hash.windows(length).filter(|run| run.iter().all(|&digit| digit == run[0])).map(|run| run[0])
}

/// Only which digits are equal matters, so they need not be characters.
fn hex(digest: crate::numbered::Digest) -> Hex {
    let bytes = digest.map(u32::to_le_bytes).concat();
    std::array::from_fn(|at| if at % 2 == 0 { bytes[at / 2] / 16 } else { bytes[at / 2] % 16 })
}
