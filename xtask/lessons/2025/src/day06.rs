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
//! Turning the columns of a grid into rows is called transposing it. After that, both parts just
//! read the rows of a small grid as numbers.
//!
//! An editor may have cut the spaces off the ends of the lines, so we fill short lines up again.

mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 6,
    title: "Trash Compactor",
    samples: "../samples/day06.toml",
    generator: generate::input,
    mistakes: mistakes::ALL,
}

/// Real problems have up to four numbers of four digits. With five, no sum passes 128 bits.
const LONGEST_SIDE: usize = 5;

struct Problem {
    /// Its digits and spaces, without the row of the operator.
    digits: Grid<char>,
    operator: char,
}

fn parse(text: &str) -> Result<Vec<Problem>> {
    let text = text.trim_start_matches('\n').trim_end();
    if let Some(at) = text.find(|c: char| !c.is_ascii_digit() && !" +*\n".contains(c)) {
        bail!(ParseError::at(&text[at..], "expected a digit, + or *"));
    }
    let sheet = Grid::padded(text, ' ')?;
    let columns: Vec<Vec<char>> = sheet.columns().map(|column| column.copied().collect()).collect();

    let mut problems = Vec::new();
    let mut x = 0;
    for own_columns in columns.split(|column| column.iter().all(|&cell| cell == ' ')) {
        if !own_columns.is_empty() {
            let fault = format!(
                "expected up to {LONGEST_SIDE} numbers of up to {LONGEST_SIDE} digits here, above one + or *"
            );
            problems.push(
                problem(own_columns)
                    .ok_or_else(|| ParseError::at(text.get(x..).unwrap_or(text), fault))?,
            );
        }
        x += own_columns.len() + 1;
    }
    Ok(problems)
}

fn problem(columns: &[Vec<char>]) -> Option<Problem> {
    let rows = columns[0].len() - 1;
    let last_row: String = columns.iter().map(|column| column[rows]).collect();
    let operator = last_row.trim().parse().ok().filter(|operator| ['+', '*'].contains(operator))?;

    let digits = Grid::from_fn(columns.len(), rows, |at| columns[at.x as usize][at.y as usize]);
    let is_a_number = |row: &[char]| {
        String::from_iter(row).trim().chars().all(|c| c.is_ascii_digit())
            && row.iter().any(char::is_ascii_digit)
    };
    let is_sound = (1..=LONGEST_SIDE).contains(&rows)
        && columns.len() <= LONGEST_SIDE
        && digits.rows().all(is_a_number);
    is_sound.then_some(Problem { digits, operator })
}

fn part1(problems: &[Problem]) -> u128 {
    problems.iter().map(|problem| result(problem.operator, &numbers_in_rows(&problem.digits))).sum()
}

fn part2(problems: &[Problem]) -> u128 {
    problems
        .iter()
        .map(|problem| result(problem.operator, &numbers_in_rows(&problem.digits.transpose())))
        .sum()
}

fn numbers_in_rows(digits: &Grid<char>) -> Vec<u128> {
    let mut numbers = Vec::new();
    for row in digits.rows() {
        let mut number = 0;
        for digit in row.iter().filter_map(|cell| cell.to_digit(10)) {
            number = 10 * number + u128::from(digit);
        }
        numbers.push(number);
    }
    numbers
}

fn result(operator: char, numbers: &[u128]) -> u128 {
    let result = if operator == '+' { numbers.iter().sum() } else { numbers.iter().product() };
    debugln!("{operator} on {numbers:?} gives {result}");
    result
}
