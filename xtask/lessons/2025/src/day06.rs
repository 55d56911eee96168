//! # [Trash Compactor](https://adventofcode.com/2025/day/6)
//!
//! A worksheet has problems side by side, with a column of spaces between them. Each has some
//! numbers, and under them a `+` or a `*`. We add up the results. In part 1, each row of a problem
//! is a number. In part 2, each column is, read from the top down.
//!
//! So in part 2 the spaces matter, and splitting the lines at spaces loses how the digits line up.
//! We keep the sheet as a grid of characters instead, and cut it at the blank columns:
//!
//! ```text
//! 123 328        the first problem's rows are      123, 45 and 6
//!  45 64         and its columns are               1, 24 and 356
//!   6 98
//! *   +
//! ```
//!
//! Each problem becomes a small grid of its own. Part 1 reads that along its rows, and part 2 down
//! its columns. Swapping rows for columns like this is called transposing, and next time
//! `Grid::transpose` does it for you.
//!
//! An editor may have cut the spaces off the ends of the lines, so we fill short lines up again.

mod fast;
mod generate;
mod layout;
mod mistakes;

use std::ops::Range;

use aoc_core::prelude::*;

day! {
    day: 6,
    title: "Trash Compactor",
    samples: "../samples/day06.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

struct Problem {
    /// Its digits and spaces, without the row of the operator.
    digits: Grid<char>,
    operator: char,
}

fn parse(text: &str) -> Result<Vec<Problem>> {
    let text = text.trim_start_matches('\n').trim_end();
    let sheet = Grid::padded(text, ' ')?;

    let mut problems = Vec::new();
    for columns in cut_at_blank_columns(&sheet) {
        let cell = |at: Point| sheet[at + (columns.start, 0)];
        let width = (columns.end - columns.start) as usize;
        let last_row = sheet.size().y - 1;

        let digits = Grid::from_fn(width, last_row as usize, cell);
        let below: String = (0..width as i64).map(|x| cell(Point::new(x, last_row))).collect();
        let operator = layout::operator(text, columns.start, &digits, &below)?;
        problems.push(Problem { digits, operator });
    }
    Ok(problems)
}

/// The columns of each problem.
fn cut_at_blank_columns(sheet: &Grid<char>) -> Vec<Range<i64>> {
    let mut problems = Vec::new();
    let mut start = 0;

    // Going one column past the edge ends the last problem too.
    for x in 0..=sheet.size().x {
        let mut column = (0..sheet.size().y).filter_map(|y| sheet.get(Point::new(x, y)));
        if column.all(|&cell| cell == ' ') {
            if start < x {
                problems.push(start..x);
            }
            start = x + 1;
        }
    }
    problems
}

fn part1(problems: &[Problem]) -> u128 {
    problems.iter().map(|problem| result(problem.operator, &numbers_in_rows(&problem.digits))).sum()
}

fn part2(problems: &[Problem]) -> u128 {
    problems
        .iter()
        .map(|problem| result(problem.operator, &numbers_in_columns(&problem.digits)))
        .sum()
}

fn numbers_in_rows(digits: &Grid<char>) -> Vec<u128> {
    digits.rows().map(number_in).collect()
}

fn numbers_in_columns(digits: &Grid<char>) -> Vec<u128> {
    let column = |x| (0..digits.size().y).map(move |y| &digits[Point::new(x, y)]);
    (0..digits.size().x).map(column).map(number_in).collect()
}

/// The spaces are skipped, and are no zeros.
fn number_in<'a>(cells: impl IntoIterator<Item = &'a char>) -> u128 {
    let mut number = 0;
    for digit in cells.into_iter().filter_map(|cell| cell.to_digit(10)) {
        number = 10 * number + u128::from(digit);
    }
    number
}

fn result(operator: char, numbers: &[u128]) -> u128 {
    let result = if operator == '+' { numbers.iter().sum() } else { numbers.iter().product() };
    debugln!("{operator} on {numbers:?} gives {result}");
    result
}
