//! A true line of reflection has no cell that differs from its mirror image. The line that a
//! smudge spoils has exactly one.
//!
//! So one count of differences serves both parts. It can stop at two, which nearly every wrong
//! line reaches within a few cells.

use aoc_core::prelude::*;

day! { day: 13, title: "Point of Incidence", samples: "../samples/day13.toml" }

const LONGEST_SIDE: usize = 200;

struct Pattern<'a> {
    text: &'a str,
    /// The summaries of the first line with no smudge, and of the first with one.
    lines: [Option<usize>; 2],
}

fn parse(text: &str) -> Result<Vec<Pattern<'_>>> {
    let (mut scanner, mut patterns) = (Scanner::new(text), Vec::new());
    while scanner.has_more() {
        let mut width = None;
        let rows = scanner.block(|line| {
            let row = line.symbols(". or #", |&cell| (cell == b'.') | (cell == b'#'))?;
            ensure!(
                row.len() == *width.get_or_insert(row.len()),
                ParseError::at(row, "this row is not as long as the first")
            );
            Ok(row)
        })?;
        parse::at_most(LONGEST_SIDE, "cells each way", rows.len().max(rows[0].len()), rows[0])?;
        patterns.push(Pattern { text: rows[0], lines: reflections(&rows) });
    }
    Ok(patterns)
}

fn part1(patterns: &[Pattern]) -> Result<usize> {
    summarise(patterns, 0, "this pattern has no line of reflection")
}

fn part2(patterns: &[Pattern]) -> Result<usize> {
    summarise(patterns, 1, "this pattern has no line of reflection with one smudge")
}

fn summarise(patterns: &[Pattern], smudges: usize, lack: &str) -> Result<usize> {
    let line = |pattern: &Pattern| {
        pattern.lines[smudges].ok_or_else(|| ParseError::at(pattern.text, lack))
    };
    Ok(patterns.iter().map(line).sum::<Result<_, _>>()?)
}

fn reflections(rows: &[&str]) -> [Option<usize>; 2] {
    let across = (1..rows.len()).map(|above| {
        let pairs = rows[..above].iter().rev().zip(&rows[above..]);
        (100 * above, smudges(pairs.map(|(upper, lower)| upper.bytes().zip(lower.bytes()))))
    });
    let down = (1..rows[0].len()).map(|left| {
        let halves = rows.iter().map(|row| row.as_bytes().split_at(left));
        (
            left,
            smudges(
                halves.map(|(left, right)| left.iter().copied().rev().zip(right.iter().copied())),
            ),
        )
    });
    let mut lines = [None; 2];
    for (summary, smudges) in across.chain(down) {
        if let Some(smudges) = smudges {
            lines[smudges].get_or_insert(summary);
        }
        if lines.iter().all(Option::is_some) {
            break;
        }
    }
    lines
}

/// How many of the pairs of cells differ, if it is less than two.
fn smudges(mut strips: impl Iterator<Item = impl Iterator<Item = (u8, u8)>>) -> Option<usize> {
    strips.try_fold(0, |count, pairs| {
        Some(count + pairs.filter(|(a, b)| a != b).count()).filter(|&count| count < 2)
    })
}
