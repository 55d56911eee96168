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
    let (mut found, mut array) = (Integers { text, at: 0, kind: PhantomData }, [T::default(); N]);
    let miscount = |at: usize, what| {
        ParseError::at(&text[at..], format_args!("expected {N} numbers, found {what}"))
    };
    for (count, slot) in array.iter_mut().enumerate() {
        *slot = found.next().ok_or_else(|| miscount(text.len(), count.to_string()))??;
    }
    match found.next_start() {
        Some(extra) => Err(miscount(extra, "more".into()).into()),
        None => Ok(array),
    }
}

struct Integers<'a, T> {
    text: &'a str,
    at: usize,
    kind: PhantomData<T>,
}

impl<T> Integers<'_, T> {
    #[inline(always)]
    fn next_start(&mut self) -> Option<usize> {
        let bytes = self.text.as_bytes();
        while !bytes.get(self.at)?.is_ascii_digit() {
            self.at += 1;
        }
        Some(self.at)
    }
}

impl<T: Integer> Iterator for Integers<'_, T> {
    type Item = Result<T>;

    #[inline(always)]
    fn next(&mut self) -> Option<Result<T>> {
        let (start, bytes) = (self.next_start()?, self.text.as_bytes());
        let before = |back: usize| bytes.get(start.wrapping_sub(back));
        let negative =
            before(1) == Some(&b'-') && !before(2).is_some_and(u8::is_ascii_alphanumeric);
        let (value, end) = read(self.text, start, negative);
        self.at = end;
        Some(value)
    }
}

/// The integer whose digits begin at `start`, and where they end. With no digit there, it is an error.
#[inline(always)]
pub(super) fn read<T: Integer>(text: &str, start: usize, negative: bool) -> (Result<T>, usize) {
    let (mut size, mut end) = (0_u64, start);
    while let Some(digit @ 0..10) = text.as_bytes().get(end).map(|byte| byte.wrapping_sub(b'0')) {
        size = size.wrapping_mul(10).wrapping_add(digit.into());
        end = end.wrapping_add(1);
    }
    // Up to 18 digits cannot have wrapped. The standard library judges the rest.
    let value = if negative { (size as i64).wrapping_neg() } else { size as i64 };
    match T::try_from(value.into()) {
        Ok(value) if (1..=18).contains(&end.wrapping_sub(start)) => (Ok(value), end),
        _ => (read_slowly(text, start - usize::from(negative), end), end),
    }
}

#[cold]
fn read_slowly<T: Integer>(text: &str, start: usize, end: usize) -> Result<T> {
    number(&text[start..end])
}
