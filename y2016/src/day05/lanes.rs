//! Hashes the 10,000 indices that differ only in their last four digits.
//!
//! Those digits lie in one or two words of the block. So all other words are folded into the sines,
//! the steps before the first of them are done once, and the last three steps are not done at all.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::Hit;
use crate::md5::numbered::{self, Digest};
use crate::md5::{self, FIRST_WORD, Lanes};

pub(super) const BATCH: usize = 10_000;
/// A fourth does not fit in AVX2's registers.
const INTERLEAVE: usize = 3;
/// The first five hex digits of a hash, in its first word.
const FIVE_DIGITS: u32 = 0x00f0_ffff;

/// Each number's four digits, one a byte, and enough more to fill the last vectors.
static DIGITS: [u32; BATCH + 16 * INTERLEAVE] = {
    let (mut all, mut n) = ([0; BATCH + 16 * INTERLEAVE], 0);
    while n < BATCH as u32 {
        all[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    all
};

/// The hits in the batch that starts at `first`, a multiple of [`BATCH`].
pub(super) fn hits(level: Level, id: &str, first: usize) -> Vec<(usize, Hit)> {
    matching(level, id, first, FIVE_DIGITS)
}

/// The hashes of the batch whose first words have no bit of `zeros`.
pub(super) fn matching(level: Level, id: &str, first: usize, zeros: u32) -> Vec<(usize, Hit)> {
    let message = numbered::padded(id, first);
    let (earlier, last) = message.split_at(message.len() - 64);
    let place =
        (id.len() + first.to_string().len()).checked_sub(earlier.len() + 4).filter(|_| first > 0);
    let found = if let Some(place) = place {
        let (state, block) = (numbered::state_after(level, earlier), numbered::words(last));
        dispatch!(level, simd => scan(simd, state, &block, place, zeros))
    } else {
        // The first batch's numbers are shorter, and some IDs leave the digits in an earlier block.
        let words =
            numbered::digests(level, id, first..first + BATCH).into_iter().map(|digest| digest[0]);
        words.enumerate().filter(|(_, word)| word & zeros == 0).collect()
    };
    let hit = |(offset, word): (usize, u32)| {
        (first + offset, [(word >> 16) as u8 & 15, (word >> 28) as u8])
    };
    found.into_iter().filter(|&(offset, _)| offset < BATCH).map(hit).collect()
}

/// Tries all four digits at byte `place` of `block`, where it has `0000`.
#[inline(always)]
fn scan<S: Simd>(
    simd: S,
    state: Digest,
    block: &[u32; 16],
    place: usize,
    zeros: u32,
) -> Vec<(usize, u32)> {
    in_lanes::<S, S::u32s>(simd, state, block, place, zeros)
}

#[inline(always)]
fn in_lanes<S: Simd, V: Lanes<S>>(
    simd: S,
    state: Digest,
    block: &[u32; 16],
    place: usize,
    zeros: u32,
) -> Vec<(usize, u32)> {
    let (word, shift) = (place / 4 % 16, place as u32 % 4 * 8);
    // Each step that may be skipped is a branch in the kernel. Real IDs need no more than three.
    let skipped = word.min(3);
    let mut folded = [V::splat(simd, 0); 64];
    for (vector, sum) in folded.iter_mut().zip(md5::fold(block)) {
        *vector = V::splat(simd, sum);
    }
    let start = [
        V::splat(simd, state[0]),
        V::splat(simd, state[1]),
        V::splat(simd, state[2]),
        V::splat(simd, state[3]),
    ];
    let [shared] = md5::run::<_, _, _, true>(
        [start],
        0..skipped,
        #[inline(always)]
        |_, step| folded[step],
    );
    let steps_of =
        |word| Vec::from_iter((0..FIRST_WORD).filter(|&step| md5::word_of(step) == word));
    let (low_steps, high_steps) =
        (steps_of(word), if shift > 0 { steps_of(word + 1) } else { Vec::new() });

    let (mut sums, mut found) = (folded.map(|sum| [sum; INTERLEAVE]), Vec::new());
    for offset in (0..BATCH).step_by(INTERLEAVE * V::LEN) {
        let (mut low, mut high) = ([start[0]; INTERLEAVE], [start[0]; INTERLEAVE]);
        for n in 0..INTERLEAVE {
            let digits = V::from_slice(simd, &DIGITS[offset + n * V::LEN..][..V::LEN]);
            (low[n], high[n]) = (digits << shift, digits >> ((32 - shift) % 32));
        }
        for (steps, digits) in [(&low_steps, low), (&high_steps, high)] {
            for &step in steps {
                for n in 0..INTERLEAVE {
                    sums[step][n] = folded[step] + digits[n];
                }
            }
        }
        let states = md5::run::<_, _, _, true>(
            [shared; INTERLEAVE],
            skipped..FIRST_WORD,
            #[inline(always)]
            |n, step| sums[step][n],
        );
        for (n, state) in states.into_iter().enumerate() {
            let words = state[0] + start[0];
            if (words & zeros).simd_eq(0).any_true() {
                let lanes = (offset + n * V::LEN..).zip(words.as_slice().iter().copied());
                found.extend(lanes.filter(|(_, word)| word & zeros == 0));
            }
        }
    }
    found
}
