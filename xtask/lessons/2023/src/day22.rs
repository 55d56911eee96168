//! # [Sand Slabs](https://adventofcode.com/2023/day/22)
//!
//! Straight bricks fall until they rest on the ground or on each other. Part 1 counts the bricks
//! that could be taken out without any other falling. Part 2 adds up, for each brick, how many
//! others would fall if it were taken out.
//!
//! Nothing need fall a step at a time. Drop the bricks from the lowest up, and keep a map of the
//! pile as seen from above. A brick lands just over the highest point beneath it, and rests on the
//! bricks that reach that height.
//!
//! After that, only who rests on whom matters. A brick falls if all its supports are gone, and
//! supports always landed earlier, so one pass in landing order follows a whole chain reaction.
//! Seen from the side:
//!
//! ```text
//! DDD     without B, D still has C, so nothing falls
//! B C     without A, both B and C fall, and then so does D
//! AAA
//! ```
//!
//! The map from above is called a height map, and an order in which supports come first is a
//! topological order.

mod fast;
mod generate;
mod mistakes;

use std::ops::RangeInclusive;

use aoc_core::prelude::*;

day! {
    day: 22,
    title: "Sand Slabs",
    samples: "../samples/day22.toml",
    fast: fast,
    generator: generate::input,
    cuts: generate::keeps_promises,
    mistakes: mistakes::ALL,
}

const MOST_BRICKS: usize = 20_000;

struct Brick<'a> {
    /// Where it stands in the input, for an error to point at.
    source: &'a str,
    /// The places on the ground that it is above.
    footprint: Vec<Point>,
    levels: RangeInclusive<i64>,
}

/// For each brick in the order of landing, the bricks that it rests on. One on the ground has none.
type Supports = Vec<Vec<usize>>;

/// The highest brick at some place, as seen from above.
struct Top {
    brick: usize,
    level: i64,
}

fn parse(text: &str) -> Result<Supports> {
    let mut bricks = parse::lines(text, brick)?;
    parse::at_most(MOST_BRICKS, "bricks", bricks.len(), text)?;

    bricks.sort_by_key(|brick| *brick.levels.start());
    must_not_overlap(&bricks)?;
    Ok(settle(&bricks))
}

fn brick<'a>(line: &mut Scanner<'a>) -> Result<Brick<'a>> {
    let source = line.rest();
    let one_end = end(line)?;
    line.expect("~")?;
    let other_end = end(line)?;

    let bounds = Point3::bounds([one_end, other_end]).expect("there are two points");
    let long_sides = bounds.size().to_array().into_iter().filter(|&side| side > 1).count();
    ensure!(long_sides <= 1, ParseError::at(source, "this brick is not a straight line"));

    let mut footprint = Vec::new();
    for x in bounds.min.x..=bounds.max.x {
        for y in bounds.min.y..=bounds.max.y {
            footprint.push(Point::new(x, y));
        }
    }
    Ok(Brick { source, footprint, levels: bounds.min.z..=bounds.max.z })
}

fn end(line: &mut Scanner) -> Result<Point3> {
    let x = line.integer_in(0..=255)?;
    line.expect(",")?;
    let y = line.integer_in(0..=255)?;
    line.expect(",")?;
    let z = line.integer_in(0..=i64::from(u32::MAX))?;
    Ok(Point3::new(x, y, z))
}

/// Going upwards, each brick must start above all that came before it in the same places.
fn must_not_overlap(bricks: &[Brick]) -> Result<()> {
    let mut filled_up_to: FastMap<Point, i64> = FastMap::default();
    for brick in bricks {
        for &place in &brick.footprint {
            let is_free = filled_up_to.get(&place).is_none_or(|level| level < brick.levels.start());
            let message =
                format_args!("this brick overlaps another at {place},{}", brick.levels.start());
            ensure!(is_free, ParseError::at(brick.source, message));
            filled_up_to.insert(place, *brick.levels.end());
        }
    }
    Ok(())
}

fn settle(bricks: &[Brick]) -> Supports {
    let mut tops: FastMap<Point, Top> = FastMap::default();
    let mut all_supports = Vec::new();

    for (index, brick) in bricks.iter().enumerate() {
        let beneath: Vec<&Top> =
            brick.footprint.iter().filter_map(|place| tops.get(place)).collect();
        let floor = beneath.iter().map(|top| top.level).max().unwrap_or(0);
        let touching = beneath.iter().filter(|top| top.level == floor);
        all_supports.push(touching.map(|top| top.brick).collect());
        debugln!(
            "brick {index} ({}) lands at level {}, on {:?}",
            brick.source.lines().next().unwrap_or_default(),
            floor + 1,
            all_supports[index]
        );

        let height = brick.levels.end() - brick.levels.start() + 1;
        for &place in &brick.footprint {
            tops.insert(place, Top { brick: index, level: floor + height });
        }
    }
    all_supports
}

fn part1(supports: &Supports) -> usize {
    (0..supports.len()).filter(|&brick| falls_without(brick, supports) == 0).count()
}

fn part2(supports: &Supports) -> usize {
    (0..supports.len()).map(|brick| falls_without(brick, supports)).sum()
}

/// How many other bricks fall if the brick `taken` is taken out.
fn falls_without(taken: usize, supports: &Supports) -> usize {
    let mut is_gone = vec![false; supports.len()];
    is_gone[taken] = true;

    let mut fallen = 0;
    for brick in taken + 1..supports.len() {
        let is_on_the_ground = supports[brick].is_empty();
        if !is_on_the_ground && supports[brick].iter().all(|&support| is_gone[support]) {
            is_gone[brick] = true;
            fallen += 1;
        }
    }
    debugln!("without brick {taken}, {fallen} others fall");
    fallen
}

#[cfg(test)]
mod tests;
