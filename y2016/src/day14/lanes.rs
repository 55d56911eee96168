//! Hashes the hex digits of a hash, again and again, without leaving the vectors.
//!
//! The message is always 32 bytes, so the block's second half is constant and folded into the sines.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use crate::md5::numbered::{Digest, lane_of, set_lane};
use crate::md5::{self, ALL_WORDS, INITIAL_STATE};

const INTERLEAVE: usize = 4;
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
        for _ in 0..times {
            let mut texts = [[[zero; 2]; 4]; INTERLEAVE];
            for (text, &word) in texts.as_flattened_mut().iter_mut().zip(states.as_flattened()) {
                *text = hex(simd, word);
            }
            states = md5::run(
                [initial; INTERLEAVE],
                0..ALL_WORDS,
                #[inline(always)]
                |n, step| match texts[n].as_flattened().get(md5::word_of(step)) {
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

/// The eight hex digits of each lane's four bytes.
#[inline(always)]
fn hex<S: Simd>(simd: S, word: S::u32s) -> [S::u32s; 2] {
    let high = ascii(simd, ((word >> 4) & 0x0f0f_0f0f).bitcast());
    let low = ascii(simd, (word & 0x0f0f_0f0f).bitcast());
    let (left, right): (S::u32s, S::u32s) =
        (high.zip_low(low).bitcast(), high.zip_high(low).bitcast());
    [left.unzip_low(right), left.unzip_high(right)]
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
