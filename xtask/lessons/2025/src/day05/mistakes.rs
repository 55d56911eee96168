//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1(
        "checks only the last range that starts at or before the ID, with no merging first",
        |text| {
            let Database { ranges, ids } = parse(text)?;
            let is_fresh = |&&id: &&u64| {
                ranges
                    .iter()
                    .filter(|it| it.first <= id)
                    .max_by_key(|it| (it.first, it.last))
                    .is_some_and(|it| id <= it.last)
            };
            ids.iter().filter(is_fresh).count().into_text()
        },
    ),
    Mistake::part1("counts an ID again for each range that it is in", |text| {
        let Database { ranges, ids } = parse(text)?;
        ranges
            .iter()
            .map(|it| ids.iter().filter(|id| (it.first..=it.last).contains(id)).count())
            .sum::<usize>()
            .into_text()
    }),
    Mistake::both(
        "keeps the ranges in a map by their starts, so that one of two with the same start is lost",
        |text, part| {
            let mut database = parse(text)?;
            let by_start: FastMap<u64, Fresh> =
                database.ranges.iter().map(|&range| (range.first, range)).collect();
            database.ranges = by_start.into_values().collect();
            part.pick(part1(&database) as u64, part2(&database)).into_text()
        },
    ),
    Mistake::part2(
        "merges only on a strict overlap, so that an ID which two ranges end on counts twice",
        |text| {
            merging(text, |before, range| {
                (range.first < before.last).then_some(before.last.max(range.last))
            })
        },
    ),
    Mistake::part2("lets a range that lies inside another pull the end back", |text| {
        merging(text, |before, range| (range.first <= before.last).then_some(range.last))
    }),
    Mistake::part2("adds up the ranges' lengths, and merges none", |text| {
        merging(text, |_, _| None)
    }),
    Mistake::part2("measures a range as its last ID less its first", |text| {
        merged(&parse(text)?.ranges)
            .iter()
            .map(|range| range.last - range.first)
            .sum::<u64>()
            .into_text()
    }),
];

/// `joined_end` gives the end that two ranges have together, if it joins them.
fn merging(text: &str, joined_end: fn(Fresh, Fresh) -> Option<u64>) -> Result<String> {
    let mut ranges = parse(text)?.ranges;
    ranges.sort_by_key(|range| (range.first, range.last));
    ranges.dedup_by(|range, before| {
        joined_end(*before, *range).map(|end| before.last = end).is_some()
    });
    ranges.iter().map(Fresh::count).sum::<u64>().into_text()
}
