//! Hashes the hex digits of a hash, again and again, without leaving the vectors.
//!
//! The message is always 32 bytes, so the block's second half is constant and folded into the sines.

use std::hint::black_box;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use crate::md5::{self, ALL_WORDS, INITIAL_STATE};
use crate::numbered::{
    Digest, NARROW_INTERLEAVE, WIDE_INTERLEAVE, in_every_lane, is_wide, lane_of, set_lane,
};

/// A doubled byte is 0x0101 times the byte, and 0x0101 × 0x0f01 wraps round to 0x1001.
const SPREAD: u16 = 0x0f01;

static FOLDED: [u32; 64] = md5::fold(&[0, 0, 0, 0, 0, 0, 0, 0, 0x80, 0, 0, 0, 0, 0, 8 * 32, 0]);

/// How many chains run side by side.
pub fn in_flight(level: Level) -> usize {
    fn native<S: Simd>(_: S) -> usize {
        S::u32s::LEN * if is_wide::<S>() { WIDE_INTERLEAVE } else { NARROW_INTERLEAVE }
    }
    dispatch!(level, simd => native(simd))
}

pub fn stretch(level: Level, digests: &mut [Digest], times: u16) {
    #[inline(always)]
    fn native<S: Simd>(simd: S, digests: &mut [Digest], times: u16) {
        if const { is_wide::<S>() } {
            in_lanes::<S, WIDE_INTERLEAVE>(simd, digests, times);
        } else {
            in_lanes::<S, NARROW_INTERLEAVE>(simd, digests, times);
        }
    }
    dispatch!(level, simd => native(simd, digests, times));
}

/// Works on `N` vectors at a time.
#[inline(always)]
fn in_lanes<S: Simd, const N: usize>(simd: S, digests: &mut [Digest], times: u16) {
    let lanes = S::u32s::LEN;
    let sums: [S::u32s; 64] = in_every_lane(simd, FOLDED);
    // Seen as constants, the sines would be added last, on the chain that every step waits for.
    let sums = black_box(&sums);

    for group in digests.chunks_mut(N * lanes) {
        let mut first = [[S::u32s::splat(simd, 0); 4]; N];
        for (index, digest) in group.iter().enumerate() {
            set_lane(&mut first[index / lanes], index % lanes, *digest);
        }

        // Single lanes of `first` and `last` are reached through memory. `states` can stay in registers.
        let mut states = first;
        for _ in 0..times {
            states = hash_again(simd, &states, sums);
        }
        let last = states;

        for (index, digest) in group.iter_mut().enumerate() {
            *digest = lane_of(&last[index / lanes], index % lanes);
        }
    }
}

/// The hash of each hash's hex digits. `sums` is [`FOLDED`] in every lane.
#[inline(always)]
fn hash_again<S: Simd, const N: usize>(
    simd: S,
    hashes: &[[S::u32s; 4]; N],
    sums: &[S::u32s; 64],
) -> [[S::u32s; 4]; N] {
    let initial: [S::u32s; 4] = in_every_lane(simd, INITIAL_STATE);

    // A dev build would call `zip` and not inline it, so these loops use indices.
    let mut texts = [[initial[0]; 8]; N];
    for word in 0..4 {
        for n in 0..N {
            texts[n][2 * word] = hex(simd, hashes[n][word], 0);
            texts[n][2 * word + 1] = hex(simd, hashes[n][word], 1);
        }
    }
    // This sends the texts to memory, and so leaves the registers to the states.
    let texts = black_box(&texts);

    let mut states = md5::run::<_, _, _, true>(
        [initial; N],
        0..ALL_WORDS,
        #[inline(always)]
        |n, step| match texts[n].get(md5::word_of(step)) {
            Some(&word) => sums[step] + word,
            None => sums[step],
        },
    );
    for state in &mut states {
        for word in 0..4 {
            state[word] += initial[word];
        }
    }
    states
}

/// The four hex digits of each lane's lower (0) or upper (1) two bytes.
#[inline(always)]
fn hex<S: Simd>(simd: S, word: S::u32s, half: usize) -> S::u32s {
    let doubled: S::u16s = each_twice(simd, word, half).bitcast();

    // 0xabab becomes 0xb0ab, and then 0x0b0a, whose first byte is the first digit.
    let digits = (doubled * SPREAD) >> 4;
    ascii(simd, digits.bitcast()).bitcast()
}

/// Each lane's lower (0) or upper (1) two bytes, each of them twice.
#[inline(always)]
fn each_twice<S: Simd>(simd: S, word: S::u32s, half: usize) -> S::u8s {
    if !has_a_byte_shuffle(simd) {
        let two = word >> (16 * half as u32);
        let apart = (two & 0xff) | ((two << 8) & 0x00ff_0000);
        return (apart | (apart << 8)).bitcast();
    }
    let places = S::u8s::from_fn(simd, |byte| (byte % 16 / 4 * 4 + 2 * half + byte % 4 / 2) as u8);
    word.swizzle_dyn_within_blocks(places).bitcast()
}

#[inline(always)]
fn ascii<S: Simd>(simd: S, digits: S::u8s) -> S::u8s {
    if !has_a_byte_shuffle(simd) {
        let to_letter = S::u8s::splat(simd, b'a' - 10);
        let to_figure = S::u8s::splat(simd, b'0');
        return digits + digits.simd_gt(9).select(to_letter, to_figure);
    }
    let characters = S::u8s::from_fn(simd, |byte| b"0123456789abcdef"[byte % 16]);
    characters.swizzle_dyn_within_blocks(digits)
}

/// SSE2 alone has none.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
#[inline(always)]
fn has_a_byte_shuffle<S: Simd>(simd: S) -> bool {
    simd.level().as_sse4_2().is_some()
}

#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
#[inline(always)]
fn has_a_byte_shuffle<S: Simd>(_: S) -> bool {
    true
}
