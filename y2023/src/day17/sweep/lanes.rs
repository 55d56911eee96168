//! Moving numbers between the lanes of vectors.

use fearless_simd::prelude::*;
use fearless_simd::{u16x8, u16x16};

use crate::day17::Runs;

/// The blocks in a vector, and the side of a tile.
pub(super) const LANES: usize = 16;

/// One register from AVX2 up, and two on SSE and NEON.
pub(super) type Vector<S> = u16x16<S>;

/// A vector in memory.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Row(pub [u16; LANES]);

pub(super) type Square = [Row; LANES];

impl Row {
    pub const ZERO: Self = Self([0; LANES]);
    /// Improves on nothing, whichever measure it is read in.
    pub const NOTHING: Self = Self([u16::MAX; LANES]);
    pub const SQUARE: Square = [Self::ZERO; LANES];

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Vector<S> {
        Vector::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn of<S: Simd>(vector: Vector<S>) -> Self {
        Self(vector.to_array())
    }
}

/// For each lane, the least value a legal run to its left, and the least a legal run to its right.
///
/// Each pair holds 32 blocks in a line. The lanes are those of `left[1]` and of `right[0]`.
#[inline(always)]
pub(super) fn least_a_run_away<S: Simd>(
    left: [Vector<S>; 2],
    right: [Vector<S>; 2],
    runs: Runs,
) -> [Vector<S>; 2] {
    let mut least = [Row::NOTHING.load(left[0].simd); 2];
    // A shift must be a constant. Where the runs are constants too, the tests fold away.
    macro_rules! try_runs {
        ($($run:literal)*) => {$(
            if runs.min() <= $run && $run <= runs.max() {
                least[0] = least[0].min(left[0].slide::<{ LANES - $run }>(left[1]));
                least[1] = least[1].min(right[0].slide::<$run>(right[1]));
            }
        )*};
    }
    try_runs!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16);
    least
}

/// Turns rows into columns.
#[inline(always)]
pub(super) fn transpose<S: Simd>(simd: S, rows: &Square) -> Square {
    let mut columns = Row::SQUARE;
    for half in [0, 8] {
        // Each vector gets half of one row and the same half of the row 8 below. Then no shuffle
        // has to cross the middle of a vector, which is slow.
        let mut v = [Row::ZERO.load(simd); 8];
        for (y, v) in v.iter_mut().enumerate() {
            let upper = u16x8::from_slice(simd, &rows[y].0[half..half + 8]);
            *v = upper.combine(u16x8::from_slice(simd, &rows[y + 8].0[half..half + 8]));
        }
        // Three perfect shuffles transpose 8 × 8.
        for _ in 0..3 {
            let ([a, b], [c, d]) = (zip_halves(v[0], v[4]), zip_halves(v[1], v[5]));
            let ([e, f], [g, h]) = (zip_halves(v[2], v[6]), zip_halves(v[3], v[7]));
            v = [a, b, c, d, e, f, g, h];
        }
        for (x, v) in v.into_iter().enumerate() {
            columns[half + x] = Row::of(v);
        }
    }
    columns
}

/// Interleaves two vectors, each half by itself.
#[inline(always)]
fn zip_halves<S: Simd>(a: Vector<S>, b: Vector<S>) -> [Vector<S>; 2] {
    // AVX2 does both halves at once, which the compiler does not find by itself.
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = a.simd.level().as_avx2() {
        use std::arch::x86_64::{_mm256_unpackhi_epi16, _mm256_unpacklo_epi16};

        use fearless_simd::Avx2;
        fearless_simd::kernel!(
            #[inline(always)]
            fn unpack(avx2: Avx2, a: Vector<Avx2>, b: Vector<Avx2>) -> [Vector<Avx2>; 2] {
                let (a, b) = (a.into(), b.into());
                [
                    _mm256_unpacklo_epi16(a, b).simd_into(avx2),
                    _mm256_unpackhi_epi16(a, b).simd_into(avx2),
                ]
            }
        );
        let [low, high] = unpack(avx2, Row::of(a).load(avx2), Row::of(b).load(avx2));
        return [Row::of(low).load(a.simd), Row::of(high).load(a.simd)];
    }
    let ((a0, a1), (b0, b1)) = (a.split(), b.split());
    [a0.zip_low(b0).combine(a1.zip_low(b1)), a0.zip_high(b0).combine(a1.zip_high(b1))]
}
