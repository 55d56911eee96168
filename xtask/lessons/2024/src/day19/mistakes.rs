//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("loses the last towel, which has the line end stuck to it", |text, part| {
        let last = text.lines().next().and_then(|line| line.rsplit(", ").next());
        with_towels(text, part, |towel| Some(towel) != last)
    }),
    Mistake::both("tries only towels of up to three stripes, as the example has", |text, part| {
        with_towels(text, part, |towel| towel.len() <= 3)
    }),
    Mistake::both("never tries a towel of the greatest length", |text, part| {
        let longest = parse(text)?.towels.iter().map(|towel| towel.len()).max();
        with_towels(text, part, |towel| Some(towel.len()) < longest)
    }),
    Mistake::part1("always takes the longest towel that fits, and never goes back", |text| {
        greedily(text, |fitting| fitting.last())
    }),
    Mistake::part1("always takes the shortest towel that fits, and never goes back", |text| {
        greedily(text, |fitting| fitting.first())
    }),
    Mistake::part1("takes the blank line for a design", |text| {
        (part1(&parse(text)?) + 1).into_text()
    }),
    Mistake::part2("counts a design's ways in 32 bits", |text| {
        let onsen = parse(text)?;
        onsen
            .designs
            .iter()
            .map(|design| u64::from(ways(design, &onsen.towels) as u32))
            .sum::<u64>()
            .into_text()
    }),
];

fn with_towels(text: &str, part: Part, is_kept: impl Fn(&str) -> bool) -> Result<String> {
    let mut onsen = parse(text)?;
    onsen.towels.retain(|towel| is_kept(towel));
    if part == Part::One { part1(&onsen).into_text() } else { part2(&onsen).into_text() }
}

/// `choose` gets the lengths of the towels that fit, the shortest first.
fn greedily(text: &str, choose: fn(&[usize]) -> Option<&usize>) -> Result<String> {
    let onsen = parse(text)?;
    let is_made = |mut rest: &str| {
        loop {
            let fitting: Vec<usize> =
                (1..=rest.len()).filter(|&length| onsen.towels.contains(&rest[..length])).collect();
            let Some(&length) = choose(&fitting) else { return rest.is_empty() };
            rest = &rest[length..];
        }
    };
    onsen.designs.iter().filter(|design| is_made(design)).count().into_text()
}
