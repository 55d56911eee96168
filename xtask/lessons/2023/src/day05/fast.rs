//! The lesson spends its time on reading ten-digit numbers, and on sorting and merging its ranges.
//!
//! Here numbers are read eight digits at a time, and a map is one sorted list of the places where
//! its shift changes. Each range then goes down through all the maps by itself, and only the lowest
//! location so far is kept, so there is nothing to merge.

use aoc_core::fast::Cursor;

const HEADINGS: [&str; 7] = [
    "seed-to-soil map:",
    "soil-to-fertilizer map:",
    "fertilizer-to-water map:",
    "water-to-light map:",
    "light-to-temperature map:",
    "temperature-to-humidity map:",
    "humidity-to-location map:",
];
/// Maps that fold ranges on to each other could multiply the pieces without end.
const MOST_PIECES: usize = 100_000;

pub struct Almanac {
    seeds: Vec<i64>,
    /// Each covers all numbers from 0 up.
    maps: Vec<Vec<Stretch>>,
}

/// The numbers from the end of the stretch before.
#[derive(Clone, Copy)]
struct Stretch {
    end: i64,
    shift: i64,
}

pub fn parse(text: &str) -> Option<Almanac> {
    let mut cursor = Cursor::new(text);
    cursor.expect(b"seeds:")?;
    let mut seeds = Vec::with_capacity(20);
    while cursor.eat(b" ") {
        seeds.push(cursor.number()? as i64);
    }
    cursor.end_line()?;

    let mut maps = Vec::with_capacity(HEADINGS.len());
    let mut rules = Vec::with_capacity(64);
    for heading in HEADINGS {
        cursor.end_line()?;
        text.get(cursor.position()..)?.strip_prefix(heading)?;
        cursor.skip(heading.len());
        cursor.end_line()?;

        rules.clear();
        while cursor.peek().is_ascii_digit() {
            rules.push(rule(&mut cursor)?);
        }
        maps.push(stretches(&mut rules)?);
    }
    cursor.is_done().then_some(Almanac { seeds, maps })
}

/// Where a rule starts, and the rest of it.
fn rule(cursor: &mut Cursor) -> Option<(i64, Stretch)> {
    let destination = cursor.number()? as i64;
    cursor.expect(b" ")?;
    let source = cursor.number()? as i64;
    cursor.expect(b" ")?;
    let length = cursor.number()? as i64;
    cursor.end_line()?;
    Some((source, Stretch { end: source + length, shift: destination - source }))
}

fn stretches(rules: &mut [(i64, Stretch)]) -> Option<Vec<Stretch>> {
    rules.sort_unstable_by_key(|&(start, _)| start);
    let mut stretches = Vec::with_capacity(2 * rules.len() + 1);
    let mut covered = 0;
    for &(start, stretch) in &*rules {
        if start < covered {
            return None;
        }
        if start > covered {
            stretches.push(Stretch { end: start, shift: 0 });
        }
        stretches.push(stretch);
        covered = stretch.end;
    }
    stretches.push(Stretch { end: i64::MAX, shift: 0 });
    Some(stretches)
}

pub fn part1(almanac: &Almanac) -> Option<i64> {
    let convert = |number: i64, map: &Vec<Stretch>| number + map[place_of(number, map)].shift;
    almanac.seeds.iter().map(|&seed| almanac.maps.iter().fold(seed, convert)).min()
}

pub fn part2(almanac: &Almanac) -> Option<i64> {
    let (pairs, []) = almanac.seeds.as_chunks() else { return None };
    let mut pieces_left = MOST_PIECES;
    let mut lowest = i64::MAX;
    for &[start, length] in pairs {
        lowest = lowest.min(lowest_of(start, start + length, &almanac.maps, &mut pieces_left)?);
    }
    (lowest < i64::MAX).then_some(lowest)
}

fn lowest_of(
    mut start: i64,
    end: i64,
    maps: &[Vec<Stretch>],
    pieces_left: &mut usize,
) -> Option<i64> {
    let Some((map, later)) = maps.split_first() else { return Some(start) };
    let mut lowest = i64::MAX;
    while start < end {
        *pieces_left = pieces_left.checked_sub(1)?;
        let stretch = map[place_of(start, map)];
        let cut = end.min(stretch.end);
        lowest =
            lowest.min(lowest_of(start + stretch.shift, cut + stretch.shift, later, pieces_left)?);
        start = cut;
    }
    Some(lowest)
}

fn place_of(number: i64, map: &[Stretch]) -> usize {
    map.partition_point(|stretch| stretch.end <= number)
}
