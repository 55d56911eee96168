//! Hashes the hex digits of a hash, again and again, without leaving the vectors.
//!
//! The message is always 32 bytes, so the block's second half is constant and folded into the sines.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use crate::md5::numbered::{Digest, lane_of, set_lane};
use crate::md5::{self, ALL_WORDS, INITIAL_STATE};

/// A fourth does not fit in AVX2's registers, and costs half as much again.
const INTERLEAVE: usize = 3;
/// Enough to fill the widest vectors.
pub(super) const BATCH: usize = 16 * INTERLEAVE;

static FOLDED: [u32; 64] = md5::fold(&[0, 0, 0, 0, 0, 0, 0, 0, 0x80, 0, 0, 0, 0, 0, 8 * 32, 0]);

pub(super) fn stretch(level: Level, digests: &mut [Digest], times: u16) {
    dispatch!(level, simd => in_lanes(simd, digests, times));
}

#[inline(always)]
fn in_lanes<S: Simd>(simd: S, digests: &mut [Digest], times: u16) {
    let (zero, lanes) = (S::u32s::splat(simd, 0), S::u32s::LEN);
    let (mut sums, mut initial) = ([zero; 64], [zero; 4]);
    for (vector, &word) in
        sums.iter_mut().zip(&FOLDED).chain(initial.iter_mut().zip(&INITIAL_STATE))
    {
        *vector = S::u32s::splat(simd, word);
    }
    // Seen as constants, the sines would be added last, on the chain that every step waits for.
    let sums = std::hint::black_box(&sums);

    for group in digests.chunks_mut(INTERLEAVE * lanes) {
        let mut states = [[zero; 4]; INTERLEAVE];
        for (index, digest) in group.iter().enumerate() {
            set_lane(&mut states[index / lanes], index % lanes, *digest);
        }
        let mut texts = [[zero; 8]; INTERLEAVE];
        for _ in 0..times {
            for (text, state) in texts.iter_mut().zip(states) {
                [text[0], text[1]] = [hex(simd, state[0], 0), hex(simd, state[0], 1)];
                [text[2], text[3]] = [hex(simd, state[1], 0), hex(simd, state[1], 1)];
                [text[4], text[5]] = [hex(simd, state[2], 0), hex(simd, state[2], 1)];
                [text[6], text[7]] = [hex(simd, state[3], 0), hex(simd, state[3], 1)];
            }
            states = md5::run::<_, _, _, true>(
                [initial; INTERLEAVE],
                0..ALL_WORDS,
                #[inline(always)]
                |n, step| match texts[n].get(md5::word_of(step)) {
                    Some(&word) => sums[step] + word,
                    None => sums[step],
                },
            );
            for state in &mut states {
                for (word, start) in state.iter_mut().zip(initial) {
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
    ascii(simd, (((doubled >> 4) & 0x000f_000f) | (doubled & 0x0f00_0f00)).bitcast()).bitcast()
}

#[inline(always)]
fn ascii<S: Simd>(simd: S, digits: S::u8s) -> S::u8s {
    // SSE2 alone has no byte shuffle.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if simd.level().as_sse4_2().is_none() {
        return digits
            + digits.simd_gt(9).select(S::u8s::splat(simd, b'a' - 10), S::u8s::splat(simd, b'0'));
    }
    S::u8s::from_fn(simd, |byte| b"0123456789abcdef"[byte % 16]).swizzle_dyn_within_blocks(digits)
}
