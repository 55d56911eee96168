//! The lesson builds a triangle of 200 differences for each history, twice.
//!
//! Every number of that triangle is a sum of the values with binomial weights. So one weighted sum
//! tells whether a history reaches zeros. And the sum of all the predictions is one more weighted
//! sum, of the columns' totals. What is left is reading the numbers.

use aoc_core::fast::{Bitmap, Cursor};

/// These keep every weighted sum within 64 bits.
const LONGEST: usize = 24;
const LARGEST: u64 = 1 << 36;

/// The total of each column.
pub fn parse(text: &str) -> Option<Vec<i64>> {
    let bytes = text.as_bytes();
    let length = text.lines().next()?.split(' ').count();
    let starts = Bitmap::of(bytes, |byte| byte > b' ').starts_of_runs().places();
    if length > LONGEST || !starts.len().is_multiple_of(length) {
        return None;
    }

    let weights = alternating_binomials(length - 1);
    let mut totals = vec![0_i64; length];
    let mut expected_start = 0;
    for starts in starts.chunks_exact(length) {
        let mut last_difference = 0_i64;
        let mut sizes = 0;
        let mut is_tidy = true;
        let mut separator = b' ';
        for ((&start, total), weight) in starts.iter().zip(&mut totals).zip(&weights) {
            is_tidy &= (start as usize == expected_start) & (separator == b' ');
            let mut cursor = Cursor::at(text, start as usize);
            let value = cursor.signed_number()?;
            separator = cursor.byte();
            expected_start = cursor.position();

            sizes |= value.unsigned_abs();
            *total = total.wrapping_add(value);
            last_difference = last_difference.wrapping_add(value.wrapping_mul(*weight));
        }

        let is_whole_line = separator == b'\n' || expected_start > bytes.len();
        if !is_tidy || !is_whole_line || sizes >= LARGEST || last_difference != 0 {
            return None;
        }
    }
    Some(totals)
}

pub fn part1(totals: &[i64]) -> Option<i128> {
    Some(value_before(totals.iter().rev()))
}

pub fn part2(totals: &[i64]) -> Option<i128> {
    Some(value_before(totals.iter()))
}

/// The value that, put in front, makes the last difference zero again.
fn value_before<'a>(values: impl ExactSizeIterator<Item = &'a i64>) -> i128 {
    let weights = alternating_binomials(values.len());
    values.zip(&weights[1..]).map(|(&value, &weight)| -i128::from(value) * i128::from(weight)).sum()
}

/// Row `n` of Pascal's triangle, with every second number negated.
fn alternating_binomials(n: usize) -> Vec<i64> {
    let mut row = vec![1];
    for k in 0..n {
        row.push(-row[k] * (n - k) as i64 / (k + 1) as i64);
    }
    row
}
