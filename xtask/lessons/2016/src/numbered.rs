//! Messages that are a word and then a number in decimal, as days 5 and 14 hash.

use std::io::Write;
use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use crate::md5::{ALL_WORDS, INITIAL_STATE, Lanes, compress};

/// How many vectors to hash at a time. A fourth does not fit in the 16 registers of AVX2.
pub const NARROW_INTERLEAVE: usize = 3;
/// AVX-512 has 32 registers.
pub const WIDE_INTERLEAVE: usize = 6;
/// The most messages that any instruction set hashes at a time.
pub const MOST_IN_FLIGHT: usize = 16 * WIDE_INTERLEAVE;

/// So many numbers in a row differ only in their last two digits, and are padded together.
pub const PADDED_TOGETHER: usize = 100;

/// Whether `S` takes [`WIDE_INTERLEAVE`] vectors at a time.
pub const fn is_wide<S: Simd>() -> bool {
    S::u32s::LEN == 16
}

/// A hash as MD5's four words, each with its first byte lowest.
pub type Digest = [u32; 4];

/// A message with MD5's padding, which makes whole blocks of it.
pub fn padded(word: &str, number: usize) -> Vec<u8> {
    // Two blocks have room for any number and its padding.
    let mut bytes = Vec::with_capacity(word.len() + 2 * 64);
    write!(bytes, "{word}{number}").expect("a Vec takes any bytes");

    let bits = 8 * bytes.len() as u64;
    bytes.push(0x80);
    bytes.resize((bytes.len() + 8).next_multiple_of(64) - 8, 0);
    bytes.extend(bits.to_le_bytes());
    bytes
}

/// The first block of `bytes`.
#[inline(always)]
pub fn words(bytes: &[u8]) -> [u32; 16] {
    let fours = &bytes[..64].as_chunks().0;
    std::array::from_fn(|word| u32::from_le_bytes(fours[word]))
}

/// The state after whole `blocks`.
pub fn state_after(level: Level, blocks: &[u8]) -> Digest {
    let mut states = [INITIAL_STATE];
    absorb(level, &mut states, blocks);
    states[0]
}

/// The hash of `word` followed by each of `numbers`.
pub fn digests(level: Level, word: &str, numbers: Range<usize>) -> Vec<Digest> {
    let shared = word.len() / 64 * 64;
    let mut states = vec![state_after(level, &word.as_bytes()[..shared]); numbers.len()];

    // The numbers of a run have one length, and share all but their last two digits.
    let mut first = numbers.start;
    while first < numbers.end {
        let next_run = if first < 10 { 10 } else { (first + 1).next_multiple_of(PADDED_TOGETHER) };
        let end = numbers.end.min(next_run);
        let tails = tails(word, first..end, shared);
        absorb(level, &mut states[first - numbers.start..end - numbers.start], &tails);
        first = end;
    }
    states
}

/// The padded message of each of `numbers`, one after the other, each without `shared` bytes.
fn tails(word: &str, numbers: Range<usize>, shared: usize) -> Vec<u8> {
    let tail = &padded(word, numbers.start)[shared..];
    let digits = numbers.start.max(1).ilog10() as usize + 1;
    let last_digit = word.len() - shared + digits - 1;

    let mut tails = tail.repeat(numbers.len());
    for (number, tail) in numbers.zip(tails.chunks_mut(tail.len())) {
        tail[last_digit] = b'0' + (number % 10) as u8;
        if digits > 1 {
            tail[last_digit - 1] = b'0' + (number / 10 % 10) as u8;
        }
    }
    tails
}

/// Runs an equal share of `blocks` through each state.
fn absorb(level: Level, states: &mut [Digest], blocks: &[u8]) {
    #[inline(always)]
    fn in_lanes<S: Simd, V: Lanes<S>>(simd: S, states: &mut [Digest], blocks: &[u8]) {
        let share = blocks.len() / states.len();
        for start in (0..share).step_by(64) {
            for (states, shares) in states.chunks_mut(V::LEN).zip(blocks.chunks(V::LEN * share)) {
                let mut state = [V::splat(simd, 0); 4];
                let mut block = [V::splat(simd, 0); 16];
                for (lane, (digest, share)) in states.iter().zip(shares.chunks(share)).enumerate() {
                    set_lane(&mut state, lane, *digest);
                    set_lane(&mut block, lane, words(&share[start..]));
                }
                let [state] = compress(simd, [state], [&block], ALL_WORDS);
                for (lane, digest) in states.iter_mut().enumerate() {
                    *digest = lane_of(&state, lane);
                }
            }
        }
    }
    #[inline(always)]
    fn native<S: Simd>(simd: S, states: &mut [Digest], blocks: &[u8]) {
        in_lanes::<S, S::u32s>(simd, states, blocks);
    }
    dispatch!(level, simd => native(simd, states, blocks));
}

#[inline(always)]
pub fn in_every_lane<S: Simd, V: Lanes<S>, const N: usize>(simd: S, words: [u32; N]) -> [V; N] {
    // `map` would take a closure, which is not compiled for the instruction set.
    let mut vectors = [V::splat(simd, 0); N];
    for (vector, word) in vectors.iter_mut().zip(words) {
        *vector = V::splat(simd, word);
    }
    vectors
}

#[inline(always)]
pub fn set_lane<S: Simd, V: Lanes<S>, const N: usize>(
    vectors: &mut [V; N],
    lane: usize,
    words: [u32; N],
) {
    for (vector, word) in vectors.iter_mut().zip(words) {
        vector.as_mut_slice()[lane] = word;
    }
}

#[inline(always)]
pub fn lane_of<S: Simd, V: Lanes<S>>(state: &[V; 4], lane: usize) -> Digest {
    state.each_ref().map(|word| word.as_slice()[lane])
}

#[cfg(test)]
mod tests {
    use ::md5::{Digest as _, Md5};
    use aoc_core::runner::Solver;

    use super::*;

    #[test]
    fn digests_agree_with_the_md5_crate_at_every_length() {
        let mut rng = fastrand::Rng::with_seed(5);
        for length in (0..200).chain([1024]) {
            let word: String = (0..length).map(|_| rng.alphanumeric()).collect();
            for (name, solver) in Solver::instruction_sets() {
                let Solver::Vector(level) = solver else { panic!("{name} is a vector solver") };
                for numbers in [0..120, 99_990..100_011, 7..7] {
                    let found = digests(level, &word, numbers.clone()).concat();
                    let expected =
                        numbers.flat_map(|number| Md5::digest(format!("{word}{number}")));
                    assert!(
                        found.into_iter().flat_map(u32::to_le_bytes).eq(expected),
                        "{name} on {word}"
                    );
                }
            }
        }
    }
}
