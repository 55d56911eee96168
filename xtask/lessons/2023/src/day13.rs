//! # [Point of Incidence](https://adventofcode.com/2023/day/13)
//!
//! Each pattern of ash and rocks has a mirror, between two of its rows or two of its columns. Rows
//! whose reflection would lie outside the pattern do not matter. A mirror scores the columns to its
//! left, or 100 times the rows above it. In part 2, one cell of each pattern is a smudge, and
//! mending it reveals another mirror.
//!
//! There is no need to try mending every cell. For each place where a mirror could be, count the
//! cells that differ from their reflections. Part 1's mirror has none, and part 2's has exactly
//! one:
//!
//! ```text
//! #.#.    ┐
//! .##.  ┐ │    the inner pair is equal, and the outer pair differs in its last cell,
//! .##.  ┘ │    so this is a mirror with one smudge
//! #.##    ┘
//! ```
//!
//! Columns are the rows of the transposed pattern, so one function serves both. The number of
//! places where two rows differ is called their Hamming distance.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 13,
    title: "Point of Incidence",
    samples: "../samples/day13.toml",
    fast: fast,
    generator: generate::input,
    cuts: generate::keeps_promises,
    mistakes: mistakes::ALL,
}

const LONGEST_SIDE: usize = 200;

struct Pattern<'a> {
    /// Where it stands in the input, for an error to point at.
    source: &'a str,
    cells: Grid<char>,
}

fn parse(text: &str) -> Result<Vec<Pattern<'_>>> {
    let mut scanner = Scanner::new(text);
    let mut patterns = Vec::new();
    while scanner.has_more() {
        // The scanner finds where the pattern ends, and then the grid reads just that much.
        let from_here = scanner.rest();
        scanner.block(|line| line.characters(". or #", ".#"))?;
        let source = &from_here[..from_here.len() - scanner.rest().len()];

        let cells = Grid::of(source, ".#")?;
        parse::at_most(LONGEST_SIDE, "cells each way", cells.width().max(cells.height()), source)?;
        patterns.push(Pattern { source, cells });
    }
    Ok(patterns)
}

fn part1(patterns: &[Pattern]) -> Result<usize> {
    patterns.iter().map(|pattern| score(pattern, 0)).sum()
}

fn part2(patterns: &[Pattern]) -> Result<usize> {
    patterns.iter().map(|pattern| score(pattern, 1)).sum()
}

fn score(pattern: &Pattern, smudges: usize) -> Result<usize> {
    if let Some(above) = rows_above_mirror(&pattern.cells, smudges) {
        debugln!("the mirror has {above} rows above it");
        return Ok(100 * above);
    }
    if let Some(to_the_left) = rows_above_mirror(&pattern.cells.transpose(), smudges) {
        debugln!("the mirror has {to_the_left} columns to its left");
        return Ok(to_the_left);
    }
    let kind = if smudges == 0 { "a perfect mirror" } else { "a mirror with one smudge" };
    bail!(ParseError::at(pattern.source, format!("this pattern lacks {kind}")))
}

fn rows_above_mirror(cells: &Grid<char>, smudges: usize) -> Option<usize> {
    (1..cells.height()).find(|&above| differences(cells, above) == smudges)
}

/// How many cells differ from their reflections, with so many rows `above` the mirror.
fn differences(cells: &Grid<char>, above: usize) -> usize {
    let going_up = cells.rows().take(above).rev();
    let going_down = cells.rows().skip(above);

    // `zip` stops at the nearer edge, which leaves out the rows that have no reflection.
    let mut count = 0;
    for (upper, lower) in going_up.zip(going_down) {
        count += upper.iter().zip(lower).filter(|(one, other)| one != other).count();
    }
    count
}
