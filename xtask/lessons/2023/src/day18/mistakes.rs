//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("gives the area within the middle line of the trench", |text, part| {
        volume(text, part, |area, _| area)
    }),
    Mistake::both("forgets the trench's corners", |text, part| {
        volume(text, part, |area, length| area + length / 2)
    }),
    Mistake::both("adds the whole trench to the area within its middle line", |text, part| {
        volume(text, part, |area, length| area + length)
    }),
    Mistake::both("counts only what is inside the trench", |text, part| {
        volume(text, part, |area, length| area - length / 2 + 1)
    }),
    Mistake::both("lets the area be negative, and then adds the trench to it", |text, part| {
        volume(text, part, |area, length| (length / 2 + 1 - area).abs())
    }),
    Mistake::both("forgets to halve the sum of the shoelace formula", |text, part| {
        volume(text, part, |area, length| 2 * area + length / 2 + 1)
    }),
    Mistake::part1("fills each row from its first trench cube to its last, bays and all", |text| {
        let mut rows: FastMap<i64, Vec<i64>> = FastMap::default();
        let mut at = Point::ORIGIN;
        for dig in digs(text, Part::One)? {
            for _ in 0..dig.metres.min(1000) {
                at += dig.direction;
                rows.entry(at.y).or_default().push(at.x);
            }
        }
        rows.values()
            .map(|row| Some(row.iter().max()? - row.iter().min()? + 1))
            .sum::<Option<i64>>()
            .into_text()
    }),
    Mistake::part1("reads only the first digit of a length", |text| {
        let shortened = |dig: &Dig| {
            dig.direction * i64::from(dig.metres / 10_u32.pow(dig.metres.max(1).ilog10()))
        };
        let (area, length) =
            shoelace(digs(text, Part::One)?.iter().map(shortened), |product| product);
        (area + length / 2 + 1).into_text()
    }),
    Mistake::part2("works the products of the shoelace formula in 32 bits", |text| {
        let (area, length) =
            shoelace(digs(text, Part::Two)?.iter().map(step), |product| (product as i32).into());
        (area + length / 2 + 1).into_text()
    }),
];

fn digs(text: &str, part: Part) -> Result<Vec<Dig<'_>>> {
    Ok(parse(text)?.iter().map(|line| part.pick(line.plain, line.hidden)).collect())
}

fn step(dig: &Dig) -> Point {
    dig.direction * i64::from(dig.metres)
}

/// The area and the length, by the usual form of the formula.
fn shoelace(steps: impl Iterator<Item = Point>, kept: fn(i64) -> i64) -> (i64, i64) {
    let mut at = Point::ORIGIN;
    let mut twice_the_area = 0;
    let mut length = 0;
    for step in steps {
        let end = at + step;
        twice_the_area += kept(at.x * end.y - end.x * at.y);
        length += at.manhattan(end);
        at = end;
    }
    (twice_the_area.abs() / 2, length)
}

fn volume(text: &str, part: Part, of: fn(i64, i64) -> i64) -> Result<String> {
    let (area, length) = shoelace(digs(text, part)?.iter().map(step), |product| product);
    of(area, length).into_text()
}
