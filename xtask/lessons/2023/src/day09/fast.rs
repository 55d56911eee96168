//! The lesson builds a triangle of 200 differences for each history, twice.
//!
//! Every number of that triangle is a sum of the values with binomial weights. So one weighted sum
//! tells whether a history reaches zeros. And the sum of all the predictions is one more weighted
//! sum, of the columns' totals. What is left is reading the numbers.

use aoc_core::fast::{Bitmap, eight_bytes, trailing_number, tuned};

/// With numbers of up to eight digits, this keeps every weighted sum within 64 bits.
const LONGEST: usize = 32;
/// In front of the text, so that there are eight bytes before the end of every number.
const MARGIN: &[u8; 8] = b"00000000";

/// The total of each column.
pub fn parse(text: &str) -> Option<Vec<i64>> {
    let length = text.lines().next()?.split(' ').count();
    let padded = [MARGIN, text.as_bytes(), b"\n"].concat();
    let ends = Bitmap::of(&padded, |byte| (byte == b' ') | (byte == b'\n')).places();
    if length > LONGEST || !ends.len().is_multiple_of(length) {
        return None;
    }

    let (totals, minus_signs) = tuned!(add_up(&padded, &ends, length))?;
    // Then all that was taken for a digit is one, and the only line ends are those of the histories.
    let others = Bitmap::of(&padded, |byte| !byte.is_ascii_digit() & (byte != b' ')).count();
    (others == minus_signs + ends.len() / length).then_some(totals)
}

/// The totals, and how many numbers are negative.
#[inline(always)]
fn add_up(padded: &[u8], ends: &[u32], length: usize) -> Option<(Vec<i64>, usize)> {
    let weights = alternating_binomials(length - 1);
    let mut totals = vec![0_i64; length];
    let mut minus_signs = 0;
    let mut start = MARGIN.len();

    for ends in ends.chunks_exact(length) {
        let mut last_difference = 0_i64;
        // Each count of digits, less one, must fit in three bits.
        let mut counts = 0;
        for ((&end, total), &weight) in ends.iter().zip(&mut totals).zip(&weights) {
            let end = end as usize;
            let is_negative = padded[start] == b'-';
            let digits = end - start - usize::from(is_negative);
            let size = trailing_number(eight_bytes(padded, end - 8), digits) as i64;
            let value = std::hint::select_unpredictable(is_negative, -size, size);

            *total += value;
            last_difference += value * weight;
            counts |= digits.wrapping_sub(1);
            minus_signs += usize::from(is_negative);
            start = end + 1;
        }
        if counts >= 8 || last_difference != 0 || padded[start - 1] != b'\n' {
            return None;
        }
    }
    Some((totals, minus_signs))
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
