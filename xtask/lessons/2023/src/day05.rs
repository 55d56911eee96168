//! # [If You Give A Seed A Fertilizer](https://adventofcode.com/2023/day/5)
//!
//! A seed's number passes through a chain of maps, and ends as a location. Each rule of a map
//! shifts one range of numbers, and a number that no rule covers stays as it is. We want the lowest
//! location. In part 2, the seeds are pairs of a start and a length.
//!
//! That is billions of seeds, but only ten ranges of them, so map whole ranges. A map cuts a range
//! wherever one of its rules starts or ends, and each piece then moves as one:
//!
//! ```text
//! the rule `50 10 5` is a destination, a source and a length: it moves 10..15 to 50..55
//!
//! 7..20  is cut into  7..10  10..15  15..20
//!        and becomes  7..10  50..55  15..20
//! ```
//!
//! As everywhere in Rust, a range leaves its end out. A single seed is a range of one, so part 1
//! is the same job. Working on whole ranges like this is called interval arithmetic.

mod fast;
mod generate;
mod mistakes;

use std::ops::Range;

use aoc_core::prelude::*;
use aoc_core::ranges;

day! {
    day: 5,
    title: "If You Give A Seed A Fertilizer",
    samples: "../samples/day05.toml",
    fast: fast,
    generator: generate::input,
    cuts: generate::keeps_promises,
    mistakes: mistakes::ALL,
}

const MOST_MAPS: usize = 100;
const MOST_RULES: usize = 1000;

struct Almanac {
    seeds: Vec<i64>,
    maps: Vec<Map>,
}

struct Map {
    /// In the order of their sources, which do not overlap.
    rules: Vec<Rule>,
}

struct Rule {
    source: Range<i64>,
    shift: i64,
}

fn parse(text: &str) -> Result<Almanac> {
    let mut scanner = Scanner::new(text);
    scanner.skip_blank_lines();
    scanner.expect("seeds:")?;
    let seeds = scanner.rest_of_line(amount)?;

    // Each map must start from the category where the one before ended.
    let mut category = "seed";
    let mut maps = Vec::new();
    while scanner.has_more() || category != "location" {
        // A copy of the scanner remembers this place, for an error to point at.
        let heading = scanner;
        parse::at_most(MOST_MAPS, "maps", maps.len() + 1, heading.rest())?;
        scanner.expect(category)?;
        scanner.expect("-to-")?;
        category = scanner.word()?;
        scanner.expect("map:")?;
        scanner.end_line()?;

        let mut rules = scanner.block(rule)?;
        parse::at_most(MOST_RULES, "rules in a map", rules.len(), heading.rest())?;
        rules.retain(|rule| !rule.source.is_empty());
        rules.sort_by_key(|rule| rule.source.start);
        let are_apart = rules.windows(2).all(|pair| pair[0].source.end <= pair[1].source.start);
        ensure!(are_apart, heading.error("two rules of this map overlap"));
        maps.push(Map { rules });
    }
    Ok(Almanac { seeds, maps })
}

fn rule(line: &mut Scanner) -> Result<Rule> {
    let destination = amount(line)?;
    let source = amount(line)?;
    let length = amount(line)?;
    Ok(Rule { source: source..source + length, shift: destination - source })
}

/// The limit leaves room to add any two.
fn amount(scanner: &mut Scanner) -> Result<i64> {
    scanner.integer_in(0..=i64::MAX / 2)
}

fn part1(almanac: &Almanac) -> Option<i64> {
    let seeds = almanac.seeds.iter().map(|&seed| seed..seed + 1);
    lowest_location(&almanac.maps, seeds.collect())
}

fn part2(almanac: &Almanac) -> Result<Option<i64>> {
    ensure!(almanac.seeds.len().is_multiple_of(2), "the seeds do not come in pairs");
    let seeds = almanac.seeds.chunks(2).map(|pair| pair[0]..pair[0] + pair[1]);
    Ok(lowest_location(&almanac.maps, seeds.collect()))
}

fn lowest_location(maps: &[Map], seeds: Vec<Range<i64>>) -> Option<i64> {
    let mut numbers = seeds;
    for map in maps {
        // Merging the ranges that overlap keeps them few.
        let merged = ranges::merge(numbers);
        numbers = merged.into_iter().flat_map(|range| map.convert(range)).collect();
        debugln!("after the next map: {numbers:?}");
    }
    numbers.iter().map(|range| range.start).min()
}

impl Map {
    /// The pieces that `range` is cut into, each in its new place.
    fn convert(&self, range: Range<i64>) -> Vec<Range<i64>> {
        let mut pieces = Vec::new();
        let mut rest = range;

        // The rules are in order, so what lies before one is covered by none.
        for rule in &self.rules {
            let Some(covered) = ranges::intersect(&rest, &rule.source) else { continue };
            let before_the_rule = rest.start..covered.start;
            let moved = covered.start + rule.shift..covered.end + rule.shift;

            pieces.extend([before_the_rule, moved]);
            rest = covered.end..rest.end;
        }

        // This lies after the last rule.
        pieces.push(rest);
        pieces.retain(|piece| !piece.is_empty());
        pieces
    }
}

#[cfg(test)]
mod tests;
