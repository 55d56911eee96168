//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

const REAL: Params = Params { highest: u32::MAX };

pub const ALL: &[Mistake] = &[
    Mistake::both("lets a range that lies inside another pull the end back", |text, part| {
        let mut ranges = parse(text, &REAL)?;
        ranges.sort_by_key(|range| range.start);
        ranges.push(1 << 32..1 << 32);
        let between = ranges.windows(2).map(|pair| pair[0].end..pair[1].start);
        answer(part, between.filter(|gap| !gap.is_empty()).collect())
    }),
    Mistake::part1("sees a gap between two ranges that only touch", |text| {
        let ranges = parse(text, &REAL)?;
        let is_inside =
            |end: &u64| ranges.iter().any(|other| other.start < *end && *end < other.end);
        ranges.iter().map(|range| range.end).filter(|end| !is_inside(end)).min().into_text()
    }),
    Mistake::both("leaves the last address of each range allowed", |text, part| {
        let ranges: Vec<_> =
            parse(text, &REAL)?.iter().map(|range| range.start..range.end - 1).collect();
        answer(part, gaps(&ranges, &REAL))
    }),
    Mistake::both("sorts the ranges as text, so that 90 comes after 800", |text, part| {
        let mut ranges = parse(text, &REAL)?;
        ranges.sort_by_key(|range| range.start.to_string());

        let mut gaps = Vec::new();
        let mut lowest_free = 0;
        for range in ranges {
            gaps.extend((range.start > lowest_free).then_some(lowest_free..range.start));
            lowest_free = lowest_free.max(range.end);
        }
        answer(part, gaps)
    }),
    Mistake::part1("goes through the ranges just once, in the order of the input", |text| {
        let raised =
            |lowest, range: &Range<u64>| if range.contains(&lowest) { range.end } else { lowest };
        parse(text, &REAL)?.iter().fold(0, raised).into_text()
    }),
    Mistake::part2("counts the address after the highest too", |text| {
        (part2(&parse(text, &REAL)?, &REAL) + 1).into_text()
    }),
    Mistake::part2("counts a blocked end of each gap with it", |text| {
        answer(
            Part::Two,
            gaps(&parse(text, &REAL)?, &REAL).iter().map(|gap| gap.start..gap.end + 1).collect(),
        )
    }),
];

fn answer(part: Part, gaps: Vec<Range<u64>>) -> Result<String> {
    let allowed = gaps.iter().map(|gap| gap.end - gap.start).sum();
    part.pick(gaps.first().map(|gap| gap.start), Some(allowed)).into_text()
}
