//! # [Lavaduct Lagoon](https://adventofcode.com/2023/day/18)
//!
//! A digger follows a plan, and its trench comes back to where it began. We count the cubic metres
//! of the trench and of all that is inside it. In part 2, the real plan is hidden in the colour
//! codes, and its lengths are far too large for any grid.
//!
//! So we work from the corners alone. Think of a line along the middle of the trench. Each edge
//! that goes down adds the strip between it and the column `x = 0`, and each that goes up takes its
//! strip away. What remains is the area inside the line. This is the shoelace formula:
//!
//! ```text
//! x = 0  1  2  3  4
//!     :  ┌────────┐       going down at x = 4 adds       4 × 2 = 8
//!     :  │        │       going up at x = 1 takes away   1 × 2 = 2
//!     :  └────────┘       so the line holds                      6
//! ```
//!
//! But the trench is a metre wide, so half of it lies outside that line:
//!
//! ```text
//! q h h h q     h is half a cube, and there is one for each metre of the line
//! h ┌───┐ h     q is a quarter, at each outer corner
//! h └───┘ h
//! q h h h q     so this lagoon holds 6 + 10 / 2 + 4 / 4 = 12
//! ```
//!
//! At an inner corner two halves overlap by a quarter. Any loop has four more outer corners than
//! inner ones, so the corners always add up to 1. The same count is known as Pick's theorem.

mod crossing;
mod fast;
mod generate;
mod mistakes;

use aoc_core::grid::Direction::{Down, Left, Right, Up};
use aoc_core::prelude::*;

day! {
    day: 18,
    title: "Lavaduct Lagoon",
    samples: "../samples/day18.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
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
    lagoon(&Vec::from_iter(plan.iter().map(|line| line.plain)))
}

fn part2(plan: &[Line]) -> Result<i128> {
    lagoon(&Vec::from_iter(plan.iter().map(|line| line.hidden)))
}

fn lagoon(digs: &[Dig]) -> Result<i128> {
    crossing::must_be_one_loop(digs)?;

    let mut at = Point::ORIGIN;
    let mut area = 0;
    let mut length = 0;
    for dig in digs {
        let end = at + dig.direction * i64::from(dig.metres);
        area += i128::from(at.x) * i128::from(end.y - at.y);
        length += i128::from(dig.metres);

        debugln!(
            "{:?} {} leads to {end}: the area is {area}, and the length {length}",
            dig.direction,
            dig.metres
        );
        at = end;
    }

    // The area comes out negative if the digger goes anticlockwise.
    Ok(area.abs() + length / 2 + 1)
}

#[cfg(test)]
mod tests;
