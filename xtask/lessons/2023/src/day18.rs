//! # Lavaduct Lagoon
//!
//! A digger follows a plan, and its trench comes back to where it began. We count the cubic metres
//! of the trench and of all that is inside it. In part 2, the real plan is hidden in the colour
//! codes, and its lengths are far too large for any grid.
//!
//! So we work from the corners alone. Think of a line along the middle of the trench. Each edge
//! that goes down adds the strip between it and the column `x = 0`, and each that goes up takes its
//! strip away. What remains is the area inside the line, which is known as the shoelace formula.
//!
//! That misses the outer half of the trench: half a cube for each metre. An outer corner adds a
//! quarter to that, an inner one takes a quarter away, and there are four more outer than inner:
//!
//! ```text
//! ###    R 2, D 2, L 2, U 2
//! ###    the line holds 2 × 2 = 4, and is 8 long,
//! ###    so the lagoon holds 4 + 8 / 2 + 1 = 9
//! ```
//!
//! This is right only for a trench that never runs into itself, so we check that too.

mod fast;
mod generate;

use std::collections::BTreeMap;

use aoc_core::grid::Bounds;
use aoc_core::grid::Direction::{Down, Left, Right, Up};
use aoc_core::prelude::*;

day! {
    day: 18,
    title: "Lavaduct Lagoon",
    samples: "../samples/day18.toml",
    fast: fast,
    generator: generate::input,
}

/// A line of the plan, as each part reads it.
struct Line<'a> {
    plain: Dig<'a>,
    hidden: Dig<'a>,
}

#[derive(Clone, Copy)]
struct Dig<'a> {
    /// Where it stands in the input, for an error to point at.
    source: &'a str,
    direction: Direction,
    metres: u32,
}

/// The cubes that one dig adds. The cube that it starts from belongs to the dig before.
struct Stretch<'a> {
    source: &'a str,
    cubes: Bounds<Point>,
}

fn parse(text: &str) -> Result<Vec<Line<'_>>> {
    parse::lines(text, |line| Ok(Line { plain: plain_dig(line)?, hidden: hidden_dig(line)? }))
}

fn plain_dig<'a>(line: &mut Scanner<'a>) -> Result<Dig<'a>> {
    let source = line.rest();
    let direction = line.symbol("one of UDLR", |letter| Direction::from_char(letter.into()))?;
    let metres = line.integer()?;
    Ok(Dig { source, direction, metres })
}

/// In `(#70c710)`, five hex digits are the length, and the last digit is the direction.
fn hidden_dig<'a>(line: &mut Scanner<'a>) -> Result<Dig<'a>> {
    line.expect("(#")?;
    let source = line.rest();

    let mut metres = 0;
    for _ in 0..5 {
        let digit = line.symbol("a hex digit", |digit| char::from(digit).to_digit(16))?;
        metres = 16 * metres + digit;
    }
    let direction = line.choice([("0", Right), ("1", Down), ("2", Left), ("3", Up)])?;
    line.expect(")")?;
    Ok(Dig { source, direction, metres })
}

fn part1(plan: &[Line]) -> Result<i128> {
    lagoon(plan.iter().map(|line| line.plain))
}

fn part2(plan: &[Line]) -> Result<i128> {
    lagoon(plan.iter().map(|line| line.hidden))
}

fn lagoon<'a>(digs: impl Iterator<Item = Dig<'a>>) -> Result<i128> {
    let mut at = Point::ORIGIN;
    let mut area = 0;
    let mut length = 0;
    let mut stretches = Vec::new();

    for dig in digs.filter(|dig| dig.metres > 0) {
        let end = at + dig.direction * i64::from(dig.metres);
        area += i128::from(at.x) * i128::from(end.y - at.y);
        length += i128::from(dig.metres);

        let cubes = Point::bounds([at + dig.direction, end]).expect("there are two points");
        stretches.push(Stretch { source: dig.source, cubes });
        at = end;
    }
    ensure!(at == Point::ORIGIN, "the trench ends at {at}, and not where it began");
    must_not_meet(&stretches)?;

    // The area comes out negative if the digger goes anticlockwise.
    Ok(area.abs() + length / 2 + 1)
}

/// Checks that no two stretches share a cube.
///
/// Rather than trying all pairs, sweep a column across the plan from left to right. Only stretches
/// that are in that column at the same time can meet.
fn must_not_meet(stretches: &[Stretch]) -> Result<()> {
    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    enum Change {
        Enters,
        Leaves,
    }
    let mut changes = Vec::new();
    for (index, stretch) in stretches.iter().enumerate() {
        changes.push((stretch.cubes.min.x, Change::Enters, index));
        changes.push((stretch.cubes.max.x, Change::Leaves, index));
    }
    changes.sort();

    // For the top row of each stretch in the column, its bottom row.
    let mut in_column: BTreeMap<i64, i64> = BTreeMap::new();
    for (x, change, index) in changes {
        let top = stretches[index].cubes.min.y;
        let bottom = stretches[index].cubes.max.y;
        if change == Change::Leaves {
            in_column.remove(&top);
            continue;
        }

        // Those in the column do not overlap, so only the last that starts above our end can reach us.
        let nearest = in_column.range(..=bottom).next_back();
        if let Some((&other_top, &other_bottom)) = nearest
            && other_bottom >= top
        {
            let meeting = Point::new(x, top.max(other_top));
            let message =
                format!("here the trench crosses or touches itself, at {meeting} from its start");
            bail!(ParseError::at(stretches[index].source, message));
        }
        in_column.insert(top, bottom);
    }
    Ok(())
}

#[cfg(test)]
mod tests;
