//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("takes a row that adds up to zero for a row of zeros", |text, part| {
        predict(text, part, |row| row.iter().sum::<i128>() == 0, i128::from)
    })
    .by_lines(),
    Mistake::both("stops as soon as the last number of a row is zero", |text, part| {
        predict(text, part, |row| row.ends_with(&[0]), i128::from)
    })
    .by_lines(),
    Mistake::both("stops as soon as a row has any zero", |text, part| {
        predict(text, part, |row| row.contains(&0), i128::from)
    })
    .by_lines(),
    Mistake::both("stops as soon as a row has no number above zero", |text, part| {
        predict(text, part, |row| row.iter().all(|&value| value <= 0), i128::from)
    })
    .by_lines(),
    Mistake::both("takes the differences without their signs", |text, part| {
        predict(text, part, is_all_zeros, i128::abs)
    })
    .by_lines(),
    Mistake::both("drops the minus signs as it reads the numbers", |text, part| {
        predict(&text.replace('-', ""), part, is_all_zeros, i128::from)
    })
    .by_lines(),
    Mistake::part1(
        "takes a row that adds up to zero for the last, and still adds its last number",
        |text| {
            let last_numbers = |history: History| {
                let rows = rows(history.values, |row| row.iter().sum::<i128>() == 0, i128::from);
                rows.iter().filter_map(|row| row.last()).sum::<i128>()
            };
            parse(text)?.into_iter().map(last_numbers).sum::<i128>().into_text()
        },
    )
    .by_lines(),
    Mistake::part2("adds up the first numbers of the rows, as if it were going forwards", |text| {
        by_first_numbers(text, |firsts| firsts.iter().sum())
    })
    .by_lines(),
    Mistake::part2("subtracts each lower row's first number from the top row's", |text| {
        by_first_numbers(text, |firsts| firsts[0] - firsts[1..].iter().sum::<i128>())
    })
    .by_lines(),
    Mistake::part2("works through the rows from the top down", |text| {
        by_first_numbers(text, |firsts| firsts.iter().fold(0, |before, first| first - before))
    })
    .by_lines(),
];

fn is_all_zeros(row: &[i128]) -> bool {
    row.iter().all(|&value| value == 0)
}

/// The rows of a history, up to and with the one that `is_last` takes for zeros.
fn rows(
    values: Vec<i128>,
    is_last: fn(&[i128]) -> bool,
    misread: fn(i128) -> i128,
) -> Vec<Vec<i128>> {
    let mut rows = vec![values];
    while let Some(row) =
        rows.last().filter(|row| row.len() > 1 && (rows.len() == 1 || !is_last(row)))
    {
        rows.push(row.windows(2).map(|pair| misread(pair[1] - pair[0])).collect());
    }
    rows
}

fn predict(
    text: &str,
    part: Part,
    is_last: fn(&[i128]) -> bool,
    misread: fn(i128) -> i128,
) -> Result<String> {
    let mut total = 0;
    for history in parse(text)? {
        let mut rows = rows(history.values, is_last, misread);
        rows.pop();

        let step =
            |below: i128, row: &Vec<i128>| part.pick(row[row.len() - 1] + below, row[0] - below);
        total += rows.iter().rev().fold(0, step);
    }
    total.into_text()
}

fn by_first_numbers(text: &str, predict: fn(&[i128]) -> i128) -> Result<String> {
    let mut total = 0;
    for history in parse(text)? {
        let firsts: Vec<i128> =
            rows(history.values, is_all_zeros, i128::from).iter().map(|row| row[0]).collect();
        total += predict(&firsts);
    }
    total.into_text()
}
