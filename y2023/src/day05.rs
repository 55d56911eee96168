//! Part 2 has billions of seeds but only ten ranges of them, so map whole ranges.
//!
//! A map cuts a range wherever one of its rules starts or ends, and shifts each piece as one. A
//! single seed is a range of one, so part 1 is the same job. It is checked that each map starts
//! from the category where the last one ended, and that no two of its rules overlap.

use std::ops::Range;

use aoc_core::prelude::*;

day! { day: 5, title: "If You Give A Seed A Fertilizer", samples: "../samples/day05.toml" }

struct Almanac {
    seeds: Vec<i64>,
    /// The rules of each map, in the order of their sources.
    maps: Vec<Vec<Rule>>,
}

struct Rule {
    source: Range<i64>,
    shift: i64,
}

fn parse(text: &str) -> Result<Almanac> {
    let mut scanner = Scanner::new(text.trim_ascii_start());
    scanner.expect("seeds:")?;
    let mut almanac = Almanac { seeds: scanner.rest_of_line(amount)?, maps: Vec::new() };
    let mut category = "seed";
    while scanner.has_more() || category != "location" {
        let heading = scanner;
        scanner.expect(category)?;
        scanner.expect("-to-")?;
        category = scanner.word()?;
        scanner.expect("map:")?;
        scanner.end_line()?;
        let mut rules = scanner.block(|line| {
            let [destination, source, length] = [amount(line)?, amount(line)?, amount(line)?];
            Ok(Rule { source: source..source + length, shift: destination - source })
        })?;
        rules.retain(|rule| !rule.source.is_empty());
        rules.sort_unstable_by_key(|rule| rule.source.start);
        let apart = rules.windows(2).all(|pair| pair[0].source.end <= pair[1].source.start);
        ensure!(apart, heading.error("two rules of this map overlap"));
        almanac.maps.push(rules);
    }
    Ok(almanac)
}

fn part1(almanac: &Almanac) -> Option<i64> {
    lowest_location(almanac, almanac.seeds.iter().map(|&seed| seed..seed + 1).collect())
}

fn part2(almanac: &Almanac) -> Result<Option<i64>> {
    let (pairs, []) = almanac.seeds.as_chunks() else { bail!("the seeds do not come in pairs") };
    Ok(lowest_location(
        almanac,
        pairs.iter().map(|&[start, length]| start..start + length).collect(),
    ))
}

/// The limit leaves room to add any two.
fn amount(scanner: &mut Scanner) -> Result<i64> {
    scanner.integer_in(0..=i64::MAX / 2)
}

fn lowest_location(almanac: &Almanac, mut ranges: Vec<Range<i64>>) -> Option<i64> {
    for rules in &almanac.maps {
        // Skipping what an earlier range covers keeps their number from multiplying.
        ranges.sort_unstable_by_key(|range| range.start);
        let (mut mapped, mut rules, mut at) = (Vec::new(), rules.iter().peekable(), 0);
        for range in ranges {
            at = at.max(range.start);
            while at < range.end {
                while rules.next_if(|rule| rule.source.end <= at).is_some() {}
                let (end, shift) = match rules.peek() {
                    Some(rule) if rule.source.start <= at => {
                        (rule.source.end.min(range.end), rule.shift)
                    }
                    Some(rule) => (rule.source.start.min(range.end), 0),
                    None => (range.end, 0),
                };
                mapped.push(at + shift..end + shift);
                at = end;
            }
        }
        ranges = mapped;
    }
    ranges.iter().map(|range| range.start).min()
}
