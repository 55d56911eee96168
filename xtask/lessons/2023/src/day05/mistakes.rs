//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("lets a rule also cover the number just after its range", |text, part| {
        with_maps(text, part, |maps| {
            for map in maps {
                let mut covered_up_to = 0;
                for rule in &mut map.rules {
                    rule.source = rule.source.start.max(covered_up_to)..rule.source.end + 1;
                    covered_up_to = rule.source.end;
                }
            }
        })
    }),
    Mistake::both("never gets to the last map, which has no blank line after it", |text, part| {
        with_maps(text, part, |maps| _ = maps.pop())
    }),
    Mistake::both("has source and destination the wrong way round", |text, part| {
        with_maps(text, part, |maps| {
            for map in maps {
                for rule in &mut map.rules {
                    rule.source = rule.source.start + rule.shift..rule.source.end + rule.shift;
                    rule.shift = -rule.shift;
                }
                map.rules.sort_by_key(|rule| rule.source.start);
            }
        })
    }),
    Mistake::both(
        "lets a later rule of the same map move a number that an earlier one has moved",
        |text, part| {
            // So each rule is a map of its own, in the order of the input.
            let rules = text.lines().filter(|line| line.starts_with(char::is_numeric));
            let maps = rules.map(|line| Ok(Map { rules: vec![parse::line(line, rule)?] }));
            answer(&Almanac { seeds: parse(text)?.seeds, maps: maps.collect::<Result<_>>()? }, part)
        },
    ),
    Mistake::part2("makes each range of seeds one too long", |text| {
        with_seeds(text, |start, length| vec![start, length + 1])
    }),
    Mistake::part2("tries only the first and the last seed of each range", |text| {
        with_seeds(text, |start, length| vec![start, 1, start + length - 1, 1])
    }),
    Mistake::part2("tries only the first seed of each range", |text| {
        with_seeds(text, |start, _| vec![start, 1])
    }),
    Mistake::part2("drops the piece of a range that lies before a rule", |text| {
        with_pieces(text, |map, range| {
            let end_of_the_last =
                map.rules.iter().rfind(|rule| ranges::intersect(&range, &rule.source).is_some());
            let after = end_of_the_last.map_or(range.start, |rule| rule.source.end)..range.end;
            covered(map, &range).chain([after]).collect()
        })
    }),
    Mistake::part2("drops what is left of a range once any rule has covered some of it", |text| {
        with_pieces(text, |map, range| {
            let pieces: Vec<_> = covered(map, &range).collect();
            if pieces.is_empty() { vec![range] } else { pieces }
        })
    }),
    Mistake::part2("lets only one rule cut a range, and passes the rest on unchanged", |text| {
        with_pieces(text, |map, range| {
            let first =
                map.rules.iter().find(|rule| ranges::intersect(&range, &rule.source).is_some());
            let rules = first.map(|rule| Rule { source: rule.source.clone(), shift: rule.shift });
            Map { rules: rules.into_iter().collect() }.convert(range)
        })
    }),
];

fn answer(almanac: &Almanac, part: Part) -> Result<String> {
    part.pick(Ok(part1(almanac)), part2(almanac)).into_text()
}

fn with_maps(text: &str, part: Part, change: fn(&mut Vec<Map>)) -> Result<String> {
    let mut almanac = parse(text)?;
    change(&mut almanac.maps);
    answer(&almanac, part)
}

fn with_seeds(text: &str, instead: fn(i64, i64) -> Vec<i64>) -> Result<String> {
    let mut almanac = parse(text)?;
    almanac.seeds = almanac.seeds.chunks(2).flat_map(|pair| instead(pair[0], pair[1])).collect();
    answer(&almanac, Part::Two)
}

fn with_pieces(text: &str, convert: fn(&Map, Range<i64>) -> Vec<Range<i64>>) -> Result<String> {
    let Almanac { seeds, maps } = parse(text)?;
    let mut numbers: Vec<_> = seeds.chunks(2).map(|pair| pair[0]..pair[0] + pair[1]).collect();
    for map in &maps {
        numbers = numbers.into_iter().flat_map(|range| convert(map, range)).collect();
        numbers.retain(|range| !range.is_empty());
    }
    numbers.iter().map(|range| range.start).min().into_text()
}

/// The pieces of `range` that rules cover, each in its new place.
fn covered(map: &Map, range: &Range<i64>) -> impl Iterator<Item = Range<i64>> {
    map.rules.iter().filter_map(|rule| {
        let piece = ranges::intersect(range, &rule.source)?;
        Some(piece.start + rule.shift..piece.end + rule.shift)
    })
}
