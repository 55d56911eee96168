//! # [Mirage Maintenance](https://adventofcode.com/2023/day/9)
//!
//! Each line is the history of some value. Part 1 predicts the value that comes next, and part 2
//! the one that came before the first. We add the predictions up.
//!
//! The differences between neighbouring values are a shorter history, and so are their differences,
//! until all are zero. A row of zeros goes on with a zero. Any other row goes on with its last
//! value plus the next of its differences, which is the same question on a simpler history:
//!
//! ```text
//! 1   3   6  10 │ 15    10 + 5
//!   2   3   4   │  5     4 + 1
//!     1   1     │  1     1 + 0
//!       0       │  0
//! ```
//!
//! Going back in time is going forwards in the reversed history, so part 2 needs nothing new.
//! This is the method of finite differences.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 9,
    title: "Mirage Maintenance",
    samples: "../samples/day09.toml",
    fast: fast,
    generator: generate::input,
    cuts: aoc_core::generate::any_lines,
    mistakes: mistakes::ALL,
}

/// Each row's numbers can be twice as large as those above. With so few rows, none passes 128 bits.
const LONGEST_HISTORY: usize = 40;

struct History<'a> {
    /// Where it stands in the input, for an error to point at.
    source: &'a str,
    values: Vec<i128>,
}

fn parse(text: &str) -> Result<Vec<History<'_>>> {
    parse::lines(text, |line| {
        let source = line.rest();
        let mut values = Vec::new();
        line.each_integer(|value: i64| values.push(i128::from(value)))?;
        parse::at_most(LONGEST_HISTORY, "values in a history", values.len(), source)?;
        Ok(History { source, values })
    })
}

fn part1(histories: &[History]) -> Result<i128> {
    histories.iter().map(|history| next_value(&history.values, history.source)).sum()
}

fn part2(histories: &[History]) -> Result<i128> {
    let mut total = 0;
    for history in histories {
        let mut backwards = history.values.clone();
        backwards.reverse();
        total += next_value(&backwards, history.source)?;
    }
    Ok(total)
}

fn next_value(row: &[i128], source: &str) -> Result<i128> {
    let Some(last) = row.last() else {
        bail!(ParseError::at(
            source,
            "this history never reaches a row of zeros; is its line broken in two?"
        ));
    };
    // It is not enough that the row adds up to zero, since values can be negative.
    if row.iter().all(|&value| value == 0) {
        return Ok(0);
    }

    let differences: Vec<i128> = row.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let next = last + next_value(&differences, source)?;
    debugln!("{row:?} goes on with {next}");
    Ok(next)
}

#[cfg(test)]
mod tests;
