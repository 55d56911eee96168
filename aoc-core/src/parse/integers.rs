//! Integers from text, quickly.

use std::marker::PhantomData;

use anyhow::Result;

use super::{ParseError, number};
use crate::Integer;

/// Every integer in `text`, whatever stands between them, with no allocation.
///
/// A minus is a sign unless it follows a letter or a digit, so `3-7` is 3 and 7. A number that
/// does not fit in `T` is a [`ParseError`].
///
/// ```
/// use aoc_core::prelude::*;
///
/// let total: i64 = parse::integers::<i64>("x=-4..9, rows 3-7").sum::<Result<_>>()?;
/// assert_eq!(total, 15);
/// # anyhow::Ok(())
/// ```
#[inline]
pub fn integers<T: Integer>(text: &str) -> impl Iterator<Item = Result<T>> {
    Integers { text, at: 0, kind: PhantomData }
}

/// The [`integers`] of `text`, of which there must be exactly `N`.
///
/// ```
/// use aoc_core::prelude::*;
///
/// let [x, y, dx, dy] = parse::array("p=0,4 v=3,-3")?;
/// assert_eq!(Point::new(x, y) + (dx, dy), Point::new(3, 1));
/// assert!(parse::array::<u8, 2>("1 2 3").is_err());
/// # anyhow::Ok(())
/// ```
#[inline]
pub fn array<T: Integer + Default, const N: usize>(text: &str) -> Result<[T; N]> {
    let mut found = Integers { text, at: 0, kind: PhantomData };
    let mut array = [T::default(); N];
    let miscount = |at: usize, what| {
        ParseError::at(&text[at..], format_args!("expected {N} numbers, found {what}"))
    };
    for (count, slot) in array.iter_mut().enumerate() {
        *slot = found.next().ok_or_else(|| miscount(text.len(), count.to_string()))??;
    }
    match text.bytes().skip(found.at).position(|byte| byte.is_ascii_digit()) {
        Some(gap) => Err(miscount(found.at + gap, "more".into()).into()),
        None => Ok(array),
    }
}

struct Integers<'a, T> {
    text: &'a str,
    at: usize,
    kind: PhantomData<T>,
}

impl<T: Integer> Iterator for Integers<'_, T> {
    type Item = Result<T>;

    #[inline(always)]
    fn next(&mut self) -> Option<Result<T>> {
        let bytes = self.text.as_bytes();
        let mut start = self.at;
        let first = loop {
            match digit(*bytes.get(start)?) {
                Some(first) => break first,
                None => start = start.wrapping_add(1),
            }
        };
        let (size, end) = digits(bytes, start, first);
        // The byte at `end` is no digit.
        self.at = end.wrapping_add(1);
        Some(if has_minus(bytes, start) {
            checked(self.text, start - 1, end, -i128::from(size))
        } else {
            checked(self.text, start, end, size.into())
        })
    }
}

/// Whether the digits from `start` on have a minus that is their sign.
#[inline(always)]
pub(super) fn has_minus(bytes: &[u8], start: usize) -> bool {
    let before = |back: usize| bytes.get(start.wrapping_sub(back));
    before(1) == Some(&b'-') && !before(2).is_some_and(u8::is_ascii_alphanumeric)
}

/// The integer that comes next after any spaces. `at` moves past both.
#[inline(always)]
pub(super) fn read<T: Integer>(text: &str, at: &mut usize) -> Option<Result<T>> {
    let bytes = text.as_bytes();
    loop {
        let start = *at;
        let byte = *bytes.get(start)?;
        if let Some(first) = digit(byte) {
            let size;
            (size, *at) = digits(bytes, start, first);
            return Some(checked(text, start, *at, size.into()));
        } else if byte == b'-' {
            let size;
            (size, *at) = digits(bytes, start + 1, digit(*bytes.get(start + 1)?)?);
            return Some(checked(text, start, *at, -i128::from(size)));
        } else if byte != b' ' && byte != b'\t' {
            return None;
        }
        *at = start.wrapping_add(1);
    }
}

#[inline(always)]
fn digit(byte: u8) -> Option<u64> {
    Some(u64::from(byte).wrapping_sub(b'0'.into())).filter(|&digit| digit < 10)
}

/// The value of the digits from `at` on, which may have wrapped, and where they end.
#[inline(always)]
fn digits(bytes: &[u8], mut at: usize, first: u64) -> (u64, usize) {
    let mut size = first;
    loop {
        at = at.wrapping_add(1);
        let Some(next) = bytes.get(at).copied().and_then(digit) else { return (size, at) };
        size = size.wrapping_mul(10).wrapping_add(next);
    }
}

/// Up to 19 digits cannot have wrapped. The standard library judges the rest, and words the errors.
#[inline(always)]
fn checked<T: Integer>(text: &str, start: usize, end: usize, value: i128) -> Result<T> {
    match T::try_from(value) {
        Ok(value) if end.wrapping_sub(start) <= 19 => Ok(value),
        _ => read_slowly(text, start, end),
    }
}

#[cold]
#[inline(never)]
fn read_slowly<T: Integer>(text: &str, start: usize, end: usize) -> Result<T> {
    number(&text[start..end])
}
