//! MD5's compression function (RFC 1321), with one message in each lane.
//!
//! Each step waits for the one before, so several vectors are interleaved to keep the CPU busy.

use fearless_simd::prelude::*;

use super::Lanes;

pub(super) const INITIAL_STATE: [u32; 4] = [0x6745_2301, 0xefcd_ab89, 0x98ba_dcfe, 0x1032_5476];

/// The steps after which the hash's first word is final.
pub(super) const FIRST_WORD: usize = 61;
pub(super) const ALL_WORDS: usize = 64;

/// ⌊2³² × |sin(step + 1)|⌋.
#[rustfmt::skip]
static SINES: [u32; 64] = [
    0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee, 0xf57c0faf, 0x4787c62a, 0xa8304613, 0xfd469501,
    0x698098d8, 0x8b44f7af, 0xffff5bb1, 0x895cd7be, 0x6b901122, 0xfd987193, 0xa679438e, 0x49b40821,
    0xf61e2562, 0xc040b340, 0x265e5a51, 0xe9b6c7aa, 0xd62f105d, 0x02441453, 0xd8a1e681, 0xe7d3fbc8,
    0x21e1cde6, 0xc33707d6, 0xf4d50d87, 0x455a14ed, 0xa9e3e905, 0xfcefa3f8, 0x676f02d9, 0x8d2a4c8a,
    0xfffa3942, 0x8771f681, 0x6d9d6122, 0xfde5380c, 0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70,
    0x289b7ec6, 0xeaa127fa, 0xd4ef3085, 0x04881d05, 0xd9d4d039, 0xe6db99e5, 0x1fa27cf8, 0xc4ac5665,
    0xf4292244, 0x432aff97, 0xab9423a7, 0xfc93a039, 0x655b59c3, 0x8f0ccc92, 0xffeff47d, 0x85845dd1,
    0x6fa87e4f, 0xfe2ce6e0, 0xa3014314, 0x4e0811a1, 0xf7537e82, 0xbd3af235, 0x2ad7d2bb, 0xeb86d391,
];

/// Runs a block through each state. With `steps` short of 64, only the first word is meaningful.
#[inline(always)]
pub(super) fn compress<S: Simd, V: Lanes<S>, const N: usize>(
    simd: S,
    states: [[V; 4]; N],
    blocks: [&[V; 16]; N],
    steps: usize,
) -> [[V; 4]; N] {
    // Seen as constants, the sines would be added last, on the chain that every step waits for.
    let sines = std::hint::black_box(&SINES);
    let mut now = states;

    macro_rules! step {
        ($step:expr, $word:expr, $turn:literal, $mix:ident, $a:literal $b:literal $c:literal $d:literal) => {
            let sine = V::splat(simd, sines[$step]);
            for (state, block) in now.iter_mut().zip(blocks) {
                let sum =
                    $mix(state[$a] + (block[$word % 16] + sine), state[$b], state[$c], state[$d]);
                state[$a] = state[$b] + ((sum << $turn) | (sum >> (32 - $turn)));
            }
        };
    }
    macro_rules! round {
        ($start:literal, $mix:ident, $stride:literal * step + $offset:literal, $t0:literal $t1:literal $t2:literal $t3:literal) => {
            for four in 0..4 {
                let step = $start + 4 * four;
                step!(step, $stride * step + $offset, $t0, $mix, 0 1 2 3);
                if step + 1 == steps {
                    break;
                }
                step!(step + 1, $stride * (step + 1) + $offset, $t1, $mix, 3 0 1 2);
                step!(step + 2, $stride * (step + 2) + $offset, $t2, $mix, 2 3 0 1);
                step!(step + 3, $stride * (step + 3) + $offset, $t3, $mix, 1 2 3 0);
            }
        };
    }
    round!(0, add_f, 1 * step + 0, 7 12 17 22);
    round!(16, add_g, 5 * step + 1, 5 9 14 20);
    round!(32, add_h, 3 * step + 5, 4 11 16 23);
    round!(48, add_i, 7 * step + 0, 6 10 15 21);

    for (now, before) in now.as_flattened_mut().iter_mut().zip(states.as_flattened()) {
        *now += *before;
    }
    now
}

// In each round's function `b` is the newest word, so it is used as late as it can be.

#[inline(always)]
fn add_f<S: Simd, V: Lanes<S>>(sum: V, b: V, c: V, d: V) -> V {
    sum + (d ^ (b & (c ^ d)))
}

#[inline(always)]
fn add_g<S: Simd, V: Lanes<S>>(sum: V, b: V, c: V, d: V) -> V {
    sum + (c ^ (d & (b ^ c)))
}

#[inline(always)]
fn add_h<S: Simd, V: Lanes<S>>(sum: V, b: V, c: V, d: V) -> V {
    sum + (b ^ (c ^ d))
}

#[inline(always)]
fn add_i<S: Simd, V: Lanes<S>>(sum: V, b: V, c: V, d: V) -> V {
    sum + (c ^ (b | !d))
}
