//! Hashes the hex digits of a hash, again and again, without leaving the vectors.
//!
//! The message is always 32 bytes, so the block's second half is constant and folded into the sines.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use crate::md5::{self, ALL_WORDS, INITIAL_STATE};
use crate::numbered::{
    Digest, MOST_IN_FLIGHT, NARROW_INTERLEAVE, WIDE_INTERLEAVE, in_every_lane, lane_of, set_lane,
};

pub const BATCH: usize = MOST_IN_FLIGHT;

static FOLDED: [u32; 64] = md5::fold(&[0, 0, 0, 0, 0, 0, 0, 0, 0x80, 0, 0, 0, 0, 0, 8 * 32, 0]);

pub fn stretch(level: Level, digests: &mut [Digest], times: u16) {
    #[inline(always)]
    fn native<S: Simd>(simd: S, digests: &mut [Digest], times: u16) {
        if const { S::u32s::LEN == 16 } {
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
    let zero = S::u32s::splat(simd, 0);
    let initial: [S::u32s; 4] = in_every_lane(simd, INITIAL_STATE);
    let sums: [S::u32s; 64] = in_every_lane(simd, FOLDED);
    // Seen as constants, the sines would be added last, on the chain that every step waits for.
    let sums = std::hint::black_box(&sums);

    for group in digests.chunks_mut(N * lanes) {
        let mut states = [[zero; 4]; N];
        for (index, digest) in group.iter().enumerate() {
            set_lane(&mut states[index / lanes], index % lanes, *digest);
        }

        let mut texts = [[zero; 8]; N];
        for _ in 0..times {
            // Taken by value, the states would be copied on every round.
            for (text, state) in texts.iter_mut().zip(&states) {
                for word in 0..4 {
                    text[2 * word] = hex(simd, state[word], 0);
                    text[2 * word + 1] = hex(simd, state[word], 1);
                }
            }
            states = md5::run::<_, _, _, true>(
                [initial; N],
                0..ALL_WORDS,
                #[inline(always)]
                |n, step| match texts[n].get(md5::word_of(step)) {
                    Some(&word) => sums[step] + word,
                    None => sums[step],
                },
            );
            for state in &mut states {
                for (word, &start) in state.iter_mut().zip(&initial) {
                    *word += start;
                }
            }
        }

        for (index, digest) in group.iter_mut().enumerate() {
            *digest = lane_of(&states[index / lanes], index % lanes);
        }
    }
}

/// The four hex digits of each lane's lower (0) or upper (1) two bytes.
#[inline(always)]
fn hex<S: Simd>(simd: S, word: S::u32s, half: usize) -> S::u32s {
    let each_twice =
        S::u8s::from_fn(simd, |byte| (byte % 16 / 4 * 4 + 2 * half + byte % 4 / 2) as u8);
    let doubled: S::u32s = word.swizzle_dyn_within_blocks(each_twice);

    // The first copy of a byte keeps its upper half, and the second its lower.
    let digits = ((doubled >> 4) & 0x000f_000f) | (doubled & 0x0f00_0f00);
    ascii(simd, digits.bitcast()).bitcast()
}

#[inline(always)]
fn ascii<S: Simd>(simd: S, digits: S::u8s) -> S::u8s {
    // SSE2 alone has no byte shuffle.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if simd.level().as_sse4_2().is_none() {
        let to_letter = S::u8s::splat(simd, b'a' - 10);
        let to_figure = S::u8s::splat(simd, b'0');
        return digits + digits.simd_gt(9).select(to_letter, to_figure);
    }
    let characters = S::u8s::from_fn(simd, |byte| b"0123456789abcdef"[byte % 16]);
    characters.swizzle_dyn_within_blocks(digits)
}
