//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both(
        "takes the last of several equal largest digits, which leaves too little after it",
        |text, part| {
            sum(text, |mut rest| {
                let mut picked = Vec::new();
                for still_needed in (0..part.pick(2, 12)).rev() {
                    let place = (0..rest.len() - still_needed)
                        .max_by_key(|&place| rest[place])
                        .unwrap_or(0);
                    picked.push(rest[place]);
                    rest = &rest[place + 1..];
                }
                picked
            })
        },
    )
    .by_lines(),
    Mistake::both(
        "takes the largest digits wherever they stand, and puts them in falling order",
        |text, part| {
            sum(text, |bank| {
                largest_places(bank, part).into_iter().map(|place| bank[place]).collect()
            })
        },
    )
    .by_lines(),
    Mistake::both(
        "takes the largest digits wherever they stand, and keeps them in their order",
        |text, part| {
            sum(text, |bank| {
                let places = largest_places(bank, part);
                (0..bank.len())
                    .filter(|place| places.contains(place))
                    .map(|place| bank[place])
                    .collect()
            })
        },
    )
    .by_lines(),
    Mistake::both("never uses the last digit of a bank", |text, part| {
        parse(text)?
            .iter()
            .map(|bank| joltage(&bank[..bank.len() - 1], part.pick(2, 12)))
            .sum::<Result<u64>>()
            .into_text()
    })
    .by_lines(),
    Mistake::part1("tries only digits that stand side by side", |text| {
        sum(text, |bank| bank.windows(2).max().unwrap_or(bank).to_vec())
    })
    .by_lines(),
];

fn largest_places(bank: &[u8], part: Part) -> Vec<usize> {
    let mut places: Vec<usize> = (0..bank.len()).collect();
    places.sort_by_key(|&place| b'9' - bank[place]);
    places.truncate(part.pick(2, 12));
    places
}

fn sum(text: &str, pick: impl Fn(&[u8]) -> Vec<u8>) -> Result<String> {
    let value = |digits: Vec<u8>| {
        digits.iter().fold(0, |value, digit| 10 * value + u64::from(digit - b'0'))
    };
    parse(text)?.iter().map(|bank| value(pick(bank.as_bytes()))).sum::<u64>().into_text()
}
