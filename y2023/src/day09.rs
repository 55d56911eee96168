//! Taking differences is linear, so the sum of the histories' next values is the next value of
//! their sum.
//!
//! Adding the histories up column by column leaves one to extrapolate, or one for each length if
//! they differ. The value before the first is the next value of the history reversed.

use std::collections::BTreeMap;

use aoc_core::prelude::*;

day! { day: 9, title: "Mirage Maintenance", samples: "../samples/day09.toml" }

const LONGEST: usize = 100;

/// The sum of the histories of each length.
type Sums = BTreeMap<usize, Vec<i128>>;

fn parse(text: &str) -> Result<Sums> {
    let (mut sums, mut history) = (Sums::new(), Vec::<i64>::new());
    parse::lines(text, |line| {
        history.clear();
        line.each_integer(|value| history.push(value))?;
        parse::at_most(LONGEST, "values in a history", history.len(), line.rest())?;
        let sum = sums.entry(history.len()).or_insert_with(|| vec![0; history.len()]);
        sum.iter_mut().zip(&history).for_each(|(sum, &value)| *sum += i128::from(value));
        Ok(())
    })?;
    Ok(sums)
}

fn part1(sums: &Sums) -> Result<i128> {
    extrapolate(sums.values().cloned())
}

fn part2(sums: &Sums) -> Result<i128> {
    extrapolate(sums.values().map(|history| history.iter().copied().rev().collect()))
}

/// The next value is the sum of the last values of all the rows of differences.
fn extrapolate(histories: impl Iterator<Item = Vec<i128>>) -> Result<i128> {
    let (mut next, overflow) = (0_i128, "the differences do not fit in 128 bits");
    for mut row in histories {
        while let Some(&last) = row.last() {
            next = next.checked_add(last).context(overflow)?;
            for at in 1..row.len() {
                row[at - 1] = row[at].checked_sub(row[at - 1]).context(overflow)?;
            }
            row.pop();
        }
    }
    Ok(next)
}
