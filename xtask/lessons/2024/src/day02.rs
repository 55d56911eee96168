//! # [Red-Nosed Reports](https://adventofcode.com/2024/day/2)
//!
//! A report is a line of levels. It is safe if the levels all rise or all fall, and each step is
//! from 1 to 3. Part 1 counts the safe reports. In part 2, one level may be left out.
//!
//! A report rises safely if every step is 1, 2 or 3, and falls safely if every step is −1, −2 or
//! −3. So we need not work out its direction first.
//!
//! In part 2 it is tempting to find the first bad step, and drop one of its two levels. But the
//! level to blame may come earlier:
//!
//! ```text
//! 22 20 21 23 24    it starts by falling, so the first bad step is from 20 to 21
//!    20 21 23 24    yet only dropping the 22 makes it safe
//! ```
//!
//! A report has just a few levels, so we try dropping each in turn. This is brute force, and it
//! cannot miss a case.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 2,
    title: "Red-Nosed Reports",
    samples: "../samples/day02.toml",
    fast: fast,
    generator: generate::input,
    cuts: aoc_core::generate::any_lines,
    mistakes: mistakes::ALL,
}

/// Part 2's work grows with the square of this.
const MOST_LEVELS: usize = 100;

fn parse(text: &str) -> Result<Vec<Vec<i32>>> {
    parse::lines(text, |line| {
        let source = line.rest();
        let mut levels = Vec::new();
        line.each_integer(|level: u16| levels.push(i32::from(level)))?;
        parse::at_most(MOST_LEVELS, "levels in a report", levels.len(), source)?;
        Ok(levels)
    })
}

fn part1(reports: &[Vec<i32>]) -> usize {
    reports.iter().filter(|levels| is_safe(levels)).count()
}

fn part2(reports: &[Vec<i32>]) -> usize {
    reports.iter().filter(|levels| can_be_made_safe(levels)).count()
}

fn is_safe(levels: &[i32]) -> bool {
    let steps: Vec<i32> = levels.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let rises = steps.iter().all(|step| (1..=3).contains(step));
    let falls = steps.iter().all(|step| (-3..=-1).contains(step));

    debugln!(
        "{levels:?} has the steps {steps:?}, and is {}",
        if rises || falls { "safe" } else { "unsafe" }
    );
    rises || falls
}

/// A report that is safe already stays so without its first level, so it needs no try of its own.
fn can_be_made_safe(levels: &[i32]) -> bool {
    (0..levels.len()).any(|place| is_safe(&without(levels, place)))
}

fn without(levels: &[i32], place: usize) -> Vec<i32> {
    let mut rest = levels.to_vec();
    rest.remove(place);
    rest
}
