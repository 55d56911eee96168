//! The lesson's time goes on listing the invalid IDs, to drop those that it finds twice.
//!
//! Here none is listed. The IDs that repeat a block of one length are an arithmetic series. An ID
//! that repeats at all repeats a prime number of times, and one that does so for two primes also
//! does for their product. So inclusion and exclusion count each just once.

use super::Ids;

/// For each number of times that fits in twelve digits, whether its IDs are added or taken away.
const TIMES: [(u32, i64); 7] = [(2, 1), (3, 1), (5, 1), (7, 1), (11, 1), (6, -1), (10, -1)];

pub fn parse(text: &str) -> Option<Vec<Ids>> {
    super::parse(text).ok()
}

pub fn part1(ranges: &[Ids]) -> Option<i64> {
    Some(ranges.iter().map(|range| total(range, 2)).sum())
}

pub fn part2(ranges: &[Ids]) -> Option<i64> {
    let in_range =
        |range| TIMES.iter().map(|&(times, sign)| sign * total(range, times)).sum::<i64>();
    Some(ranges.iter().map(in_range).sum())
}

/// The sum of the IDs in the range that are some block, so many times over.
fn total(range: &Ids, times: u32) -> i64 {
    let lengths = range.start().ilog10() + 1..=range.end().ilog10() + 1;
    let mut total = 0;
    for length in lengths.filter(|length| length.is_multiple_of(times)) {
        let shift = 10_u64.pow(length / times);
        let multiplier = (10_u64.pow(length) - 1) / (shift - 1);

        let lowest = (shift / 10).max(range.start().div_ceil(multiplier));
        let highest = (shift - 1).min(range.end() / multiplier);
        if lowest <= highest {
            total += (lowest + highest) * (highest - lowest + 1) / 2 * multiplier;
        }
    }
    total as i64
}
