//! MD5 (RFC 1321) with one message in each lane of a vector, for days 5, 14 and 17.
//!
//! Each step waits for the one before, so several vectors are interleaved to keep the CPU busy.
//! A step adds a word of the block and a sine. The caller gives that sum, and so can work it out
//! beforehand for the words that never change.

use std::ops::Range;

use fearless_simd::prelude::*;

/// A vector with one message in each lane.
pub trait Lanes<S: Simd>: SimdInt<S, Element = u32> {}

impl<S: Simd, V: SimdInt<S, Element = u32>> Lanes<S> for V {}

pub const INITIAL_STATE: [u32; 4] = [0x6745_2301, 0xefcd_ab89, 0x98ba_dcfe, 0x1032_5476];

/// The steps after which the hash's first word is final.
pub const FIRST_WORD: usize = 61;
pub const ALL_WORDS: usize = 64;

/// ⌊2³² × |sin(step + 1)|⌋.
#[rustfmt::skip]
const SINES: [u32; 64] = [
    0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee, 0xf57c0faf, 0x4787c62a, 0xa8304613, 0xfd469501,
    0x698098d8, 0x8b44f7af, 0xffff5bb1, 0x895cd7be, 0x6b901122, 0xfd987193, 0xa679438e, 0x49b40821,
    0xf61e2562, 0xc040b340, 0x265e5a51, 0xe9b6c7aa, 0xd62f105d, 0x02441453, 0xd8a1e681, 0xe7d3fbc8,
    0x21e1cde6, 0xc33707d6, 0xf4d50d87, 0x455a14ed, 0xa9e3e905, 0xfcefa3f8, 0x676f02d9, 0x8d2a4c8a,
    0xfffa3942, 0x8771f681, 0x6d9d6122, 0xfde5380c, 0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70,
    0x289b7ec6, 0xeaa127fa, 0xd4ef3085, 0x04881d05, 0xd9d4d039, 0xe6db99e5, 0x1fa27cf8, 0xc4ac5665,
    0xf4292244, 0x432aff97, 0xab9423a7, 0xfc93a039, 0x655b59c3, 0x8f0ccc92, 0xffeff47d, 0x85845dd1,
    0x6fa87e4f, 0xfe2ce6e0, 0xa3014314, 0x4e0811a1, 0xf7537e82, 0xbd3af235, 0x2ad7d2bb, 0xeb86d391,
];

/// The word of the block that a step takes.
#[inline(always)]
pub const fn word_of(step: usize) -> usize {
    [step, 5 * step + 1, 3 * step + 5, 7 * step][step / 16] % 16
}

/// Each step's sine, with its word of `block` folded in.
pub const fn fold(block: &[u32; 16]) -> [u32; 64] {
    let mut sums = SINES;
    let mut step = 0;
    while step < 64 {
        // The last round subtracts its function's complement, which is one too little to take away.
        sums[step] =
            sums[step].wrapping_add(block[word_of(step)]).wrapping_sub((step >= 48) as u32);
        step += 1;
    }
    sums
}

/// Runs a block through each state. With `steps` short of 64, only the first word is meaningful.
#[inline(always)]
pub fn compress<S: Simd, V: Lanes<S>, const N: usize>(
    simd: S,
    states: [[V; 4]; N],
    blocks: [&[V; 16]; N],
    steps: usize,
) -> [[V; 4]; N] {
    static PLAIN: [u32; 64] = fold(&[0; 16]);
    // Seen as constants, the sines would be added last, on the chain that every step waits for.
    let sines = std::hint::black_box(&PLAIN);
    let mut now = run::<S, V, N, false>(
        states,
        0..steps.max(FIRST_WORD),
        #[inline(always)]
        |n, step| blocks[n][word_of(step)] + V::splat(simd, sines[step]),
    );
    for (now, before) in now.as_flattened_mut().iter_mut().zip(states.as_flattened()) {
        *now += *before;
    }
    now
}

/// Takes each state through some of the steps. `sum(n, step)` is as [`fold`] gives it, for state `n`.
///
/// `UNROLLED` makes each `step` a constant. Without it the code is smaller, which suits a caller
/// that has several copies.
#[inline(always)]
pub fn run<S: Simd, V: Lanes<S>, const N: usize, const UNROLLED: bool>(
    mut states: [[V; 4]; N],
    steps: Range<usize>,
    sum: impl Fn(usize, usize) -> V,
) -> [[V; 4]; N] {
    macro_rules! step {
        ($step:expr, $turn:literal, $mix:ident, $a:literal $b:literal $c:literal $d:literal) => {
            // Each stage goes through all the states, so that instructions in a row are independent.
            if steps.contains(&$step) {
                for (n, state) in states.iter_mut().enumerate() {
                    state[$a] += sum(n, $step);
                }
                for state in &mut states {
                    state[$a] = $mix(state[$a], state[$b], state[$c], state[$d]);
                }
                for state in &mut states {
                    state[$a] = add_turned(state[$b], state[$a], $turn);
                }
            }
        };
    }
    macro_rules! four {
        ($first:expr, $mix:ident, $t0:literal $t1:literal $t2:literal $t3:literal) => {
            step!($first, $t0, $mix, 0 1 2 3);
            step!($first + 1, $t1, $mix, 3 0 1 2);
            step!($first + 2, $t2, $mix, 2 3 0 1);
            step!($first + 3, $t3, $mix, 1 2 3 0);
        };
    }
    macro_rules! round {
        ($start:literal, $($how:tt)*) => {
            if UNROLLED {
                four!($start, $($how)*);
                four!($start + 4, $($how)*);
                four!($start + 8, $($how)*);
                four!($start + 12, $($how)*);
            } else {
                for four in 0..4 {
                    four!($start + 4 * four, $($how)*);
                }
            }
        };
    }
    round!(0, add_f, 7 12 17 22);
    round!(16, add_g, 5 9 14 20);
    round!(32, add_h, 4 11 16 23);
    round!(48, add_i, 6 10 15 21);
    states
}

/// Adds `word`, rotated left by `turn` bits.
#[inline(always)]
fn add_turned<S: Simd, V: Lanes<S>>(sum: V, word: V, turn: u32) -> V {
    // AVX-512 rotates in one instruction, and a half turn is one shuffle.
    if V::LEN == 16 || turn == 16 {
        return sum + ((word << turn) | (word >> (32 - turn)));
    }
    // The two shifts often come a cycle apart. Added apart, the first does not wait for the second.
    sum + (word >> (32 - turn)) + (word << turn)
}

// In each round's function `b` is the newest word, so it is used as late as it can be.

/// Adds the bits of `one` that `mask` has, and those of `other` that it lacks.
#[inline(always)]
fn add_chosen<S: Simd, V: Lanes<S>>(sum: V, mask: V, one: V, other: V) -> V {
    // AVX2 has no instruction that chooses bits. Added apart, the halves do not wait for each other.
    if const { V::LEN == 8 } {
        return sum + (other & !mask) + (one & mask);
    }
    sum + (other ^ (mask & (one ^ other)))
}

#[inline(always)]
fn add_f<S: Simd, V: Lanes<S>>(sum: V, b: V, c: V, d: V) -> V {
    add_chosen(sum, b, c, d)
}

#[inline(always)]
fn add_g<S: Simd, V: Lanes<S>>(sum: V, b: V, c: V, d: V) -> V {
    add_chosen(sum, d, b, c)
}

#[inline(always)]
fn add_h<S: Simd, V: Lanes<S>>(sum: V, b: V, c: V, d: V) -> V {
    sum + (b ^ (c ^ d))
}

#[inline(always)]
fn add_i<S: Simd, V: Lanes<S>>(sum: V, b: V, c: V, d: V) -> V {
    sum - (c ^ (!b & d))
}
