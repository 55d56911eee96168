//! As in real inputs, the ranges do not overlap, have up to 10 digits and at most some 200,000 IDs
//! each, and come in no order. Some start with one digit, and some gain a digit on the way.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut ranges: Vec<(u64, u64)> = Vec::new();
    while ranges.len() < scale.count(2, 35) {
        let digits = rng.range(1..=scale.up_to(6, 10)) as u32;
        let inside = near_an_invalid_id(rng, digits);
        let reach =
            (inside / 4).clamp(9, 100_000) >> if scale.get() < 5 && digits > 3 { 6 } else { 0 };

        // Some ranges start or end on the very ID.
        let first = inside.saturating_sub(rng.range(0..=reach) * u64::from(!rng.one_in(4))).max(1);
        let last = (inside + rng.range(0..=reach) * u64::from(!rng.one_in(4))).min(9_999_999_999);
        if first < last && ranges.iter().all(|other| last < other.0 || other.1 < first) {
            ranges.push((first, last));
        }
    }
    ranges.iter().map(|(first, last)| format!("{first}-{last}")).collect::<Vec<_>>().join(",")
}

fn near_an_invalid_id(rng: &mut Rng, digits: u32) -> u64 {
    let lengths: Vec<u32> = (1..=digits).filter(|&length| digits.is_multiple_of(length)).collect();
    let length = rng.pick(&lengths);
    let shift = 10_u64.pow(length);
    let block = rng.range(shift / 10..shift);
    (0..digits / length).fold(0, |id, _| id * shift + block)
}
