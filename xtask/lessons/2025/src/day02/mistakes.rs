//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("leaves out the last ID of each range", |text, part| {
        sum(text, part, |range, id| id < *range.end())
    }),
    Mistake::both("leaves out the first ID of each range", |text, part| {
        sum(text, part, |range, id| id > *range.start())
    }),
    Mistake::both(
        "looks only at IDs that have as many digits as the range's first",
        |text, part| sum(text, part, |range, id| id.ilog10() == range.start().ilog10()),
    ),
    Mistake::both("counts the invalid IDs, and does not add them up", |text, part| {
        parse(text)?
            .iter()
            .map(|range| invalid_ids(range, part.pick(2, MOST_DIGITS)).len())
            .sum::<usize>()
            .into_text()
    }),
    Mistake::part2("takes an ID of one digit for a repeated block", |text| {
        let ranges = parse(text)?;
        let single: u64 = (1..10).filter(|id| ranges.iter().any(|range| range.contains(id))).sum();
        (part2(&ranges) + single).into_text()
    }),
    Mistake::part2("adds an ID again for each way in which it repeats", |text| {
        let mut total = 0;
        for range in parse(text)? {
            for times in 2..=MOST_DIGITS {
                total += (1..=MOST_DIGITS / times)
                    .flat_map(|digits| repeated_blocks(&range, digits, times))
                    .sum::<u64>();
            }
        }
        total.into_text()
    }),
    Mistake::part2("still skips the IDs with an odd number of digits", |text| {
        sum(text, Part::Two, |_, id| id.ilog10() % 2 == 1)
    }),
];

fn sum(text: &str, part: Part, is_seen: fn(&Ids, u64) -> bool) -> Result<String> {
    let seen = |range: &Ids| {
        invalid_ids(range, part.pick(2, MOST_DIGITS))
            .into_iter()
            .filter(|&id| is_seen(range, id))
            .sum::<u64>()
    };
    parse(text)?.iter().map(seen).sum::<u64>().into_text()
}
