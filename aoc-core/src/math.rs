//! Divisors, remainders, linear equations, and a search among numbers.

mod linear;

use std::ops::{Bound, RangeBounds};

use anyhow::{Context, Result, ensure};

pub use self::linear::solve_linear;
use crate::Integer;

/// The greatest common divisor, which is never negative. That of 0 and 0 is 0.
///
/// # Panics
///
/// If it does not fit in `T`, which takes `T::MIN` and either itself or 0.
///
/// ```
/// assert_eq!(aoc_core::math::gcd(12, -18), 6);
/// ```
pub fn gcd<T: Integer>(a: T, b: T) -> T {
    narrow(wide_gcd(a.widen().unsigned_abs(), b.widen().unsigned_abs())).expect("the gcd overflows")
}

/// The least common multiple, which is never negative, or `None` if it does not fit in `T`.
///
/// ```
/// use aoc_core::math::lcm;
///
/// assert_eq!([4, 6, 10].into_iter().try_fold(1, lcm), Some(60));
/// assert_eq!(lcm(16_u8, 17), None);
/// ```
pub fn lcm<T: Integer>(a: T, b: T) -> Option<T> {
    let (a, b) = (a.widen().unsigned_abs(), b.widen().unsigned_abs());
    narrow((a / wide_gcd(a, b).max(1)).checked_mul(b)?)
}

fn wide_gcd(mut a: u128, mut b: u128) -> u128 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

fn narrow<T: Integer>(value: u128) -> Option<T> {
    T::try_from(i128::try_from(value).ok()?).ok()
}

/// The numbers that leave each `(remainder, modulus)`, as the least one from 0 up and their spacing.
///
/// The moduli may share factors, and the result is `None` if they then contradict each other. It
/// is an error if a modulus is not positive, or the spacing does not fit in `i64`.
///
/// ```
/// use aoc_core::math::chinese_remainder;
///
/// assert_eq!(chinese_remainder([(2, 3), (-1, 4), (5, 6)])?, Some((11, 12)));
/// assert_eq!(chinese_remainder([(0, 2), (1, 4)])?, None);
/// # anyhow::Ok(())
/// ```
pub fn chinese_remainder(
    pairs: impl IntoIterator<Item = (i64, i64)>,
) -> Result<Option<(i64, i64)>> {
    let (mut least, mut spacing) = (0_i64, 1_i64);
    for (remainder, modulus) in pairs {
        ensure!(modulus > 0, "a modulus must be positive, not {modulus}");
        // Euclid's algorithm, keeping `spacing * inverse ≡ divisor (mod modulus)`.
        let ((mut divisor, mut inverse), mut next) = ((spacing, 1_i64), (modulus, 0));
        while next.0 != 0 {
            let times = divisor / next.0;
            ((divisor, inverse), next) = (next, (divisor % next.0, inverse - times * next.1));
        }
        let gap = remainder.rem_euclid(modulus) - least;
        if gap % divisor != 0 {
            return Ok(None);
        }
        let factor = modulus / divisor;
        let wider =
            spacing.checked_mul(factor).context("the common period does not fit in 64 bits")?;
        let steps = (i128::from(gap / divisor) * i128::from(inverse)).rem_euclid(factor.into());
        (least, spacing) = (least + spacing * steps as i64, wider);
    }
    Ok(Some((least, spacing)))
}

/// The first number in `range` that passes `test`, found by halving.
///
/// Every later number must pass too. The range needs a start. With no end, the search doubles its
/// stride until a number passes, so it tests none that is much past the answer.
///
/// # Panics
///
/// If the range has no start.
///
/// ```
/// use aoc_core::math::first_where;
///
/// assert_eq!(first_where(0..100, |n| n * n >= 50), Some(8));
/// assert_eq!(first_where(1_u64.., |n| n * n * n > 1 << 30), Some(1025));
/// assert_eq!(first_where(0..5, |n| n > 9), None);
/// ```
pub fn first_where<T: Integer>(
    range: impl RangeBounds<T>,
    mut test: impl FnMut(T) -> bool,
) -> Option<T> {
    let mut low = match range.start_bound() {
        Bound::Included(start) => start.widen(),
        Bound::Excluded(start) => start.widen().checked_add(1)?,
        Bound::Unbounded => panic!("the range needs a start"),
    };
    // What is past the type's end counts as passing, and is turned into `None` last.
    let mut passes = |number: i128| T::try_from(number).map_or(true, &mut test);
    let mut high = match range.end_bound() {
        Bound::Included(end) => end.widen(),
        Bound::Excluded(end) => end.widen().checked_sub(1)?,
        Bound::Unbounded => {
            let mut ends = (0..=127).map(|power| low.saturating_add_unsigned((1 << power) - 1));
            ends.find(|&end| passes(end)).unwrap_or(i128::MAX)
        }
    };
    let mut first = None;
    while low <= high {
        let middle = low.midpoint(high);
        let found = passes(middle);
        first = found.then_some(middle).or(first);
        match found {
            true if middle > low => high = middle - 1,
            false if middle < high => low = middle + 1,
            _ => break,
        }
    }
    T::try_from(first?).ok()
}
