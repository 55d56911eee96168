//! Whole ranges of numbers at once, and boxes that have a range on each axis.
//!
//! A range leaves its end out, as `3..8` does, so a puzzle's "3 to 7" is `3..8`. No function here
//! gives an empty range.

mod cuboid;

use std::ops::Range;

pub use cuboid::Cuboid;

/// The fewest ranges that hold the same numbers, in rising order.
///
/// ```
/// assert_eq!(aoc_core::ranges::merge([5..9, 0..3, 4..6, 9..10]), [0..3, 4..10]);
/// ```
pub fn merge<T: Ord + Copy>(ranges: impl IntoIterator<Item = Range<T>>) -> Vec<Range<T>> {
    let mut sorted: Vec<Range<T>> = ranges.into_iter().filter(|range| !range.is_empty()).collect();
    sorted.sort_unstable_by_key(|range| range.start);

    let mut merged: Vec<Range<T>> = Vec::new();
    for range in sorted {
        match merged.last_mut() {
            Some(last) if range.start <= last.end => last.end = last.end.max(range.end),
            _ => merged.push(range),
        }
    }
    merged
}

/// The numbers that are in both.
///
/// ```
/// use aoc_core::ranges::intersect;
///
/// assert_eq!(intersect(&(0..5), &(3..9)), Some(3..5));
/// assert_eq!(intersect(&(0..5), &(5..9)), None);
/// ```
pub fn intersect<T: Ord + Copy>(one: &Range<T>, other: &Range<T>) -> Option<Range<T>> {
    unless_empty(one.start.max(other.start)..one.end.min(other.end))
}

/// What is left of `range` without `cut`: none, one or two pieces, in rising order.
///
/// ```
/// assert!(aoc_core::ranges::subtract(&(0..9), &(3..5)).eq([0..3, 5..9]));
/// ```
pub fn subtract<T: Ord + Copy>(
    range: &Range<T>,
    cut: &Range<T>,
) -> impl Iterator<Item = Range<T>> + use<T> {
    let pieces = if cut.is_empty() {
        [unless_empty(range.clone()), None]
    } else {
        [split(range, cut.start).0, split(range, cut.end).1]
    };
    pieces.into_iter().flatten()
}

/// The numbers below `at`, and those from `at` on.
///
/// ```
/// use aoc_core::ranges::split;
///
/// assert_eq!(split(&(1..9), 4), (Some(1..4), Some(4..9)));
/// assert_eq!(split(&(1..9), 20), (Some(1..9), None));
/// ```
pub fn split<T: Ord + Copy>(range: &Range<T>, at: T) -> (Option<Range<T>>, Option<Range<T>>) {
    (unless_empty(range.start..at.min(range.end)), unless_empty(at.max(range.start)..range.end))
}

fn unless_empty<T: Ord>(range: Range<T>) -> Option<Range<T>> {
    (!range.is_empty()).then_some(range)
}
