//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

const LONGEST_WALK: usize = 1_000_000;

pub const ALL: &[Mistake] = &[
    Mistake::part1(
        "starts at the node of the first line, and stops at the first node that ends in Z",
        |text| {
            let map = parse(text)?;
            let first = text.lines().nth(2).and_then(|line| map.names.find(line.get(..3)?));
            first.and_then(|start| first_arrival(&map, start)).into_text()
        },
    ),
    Mistake::part1("counts the steps from 0, or misses the last", |text| {
        (part1(&parse(text)?)? - 1).into_text()
    }),
    Mistake::both(
        "counts how often it has gone through the list of turns, and not the steps",
        |text, part| {
            (DAY.answer(part, text)?.parse::<usize>()? / parse(text)?.turns.len()).into_text()
        },
    ),
    Mistake::part2("multiplies the ghosts' periods together", |text| {
        periods(text)?.iter().product::<u128>().into_text()
    }),
    Mistake::part2("multiplies the ghosts' periods together, in 64 bits that wrap round", |text| {
        (periods(text)?.iter().product::<u128>() as i64).into_text()
    }),
    Mistake::part2("stops when the slowest ghost has arrived once", |text| {
        periods(text)?.into_iter().max().into_text()
    }),
    Mistake::part2("counts each ghost's steps from 0, so that each period is one short", |text| {
        common_multiple(periods(text)?.iter().map(|period| period - 1))
    }),
    Mistake::part2(
        "counts each ghost's start as a step, so that each period is one long",
        |text| common_multiple(periods(text)?.iter().map(|period| period + 1)),
    ),
    Mistake::part2(
        "divides the product of all the periods by their common divisor just once",
        |text| {
            let periods = periods(text)?;
            let divisor =
                periods.iter().fold(0, |divisor, &period| math::gcd(divisor, period as u64));
            (periods.iter().product::<u128>() / u128::from(divisor)).into_text()
        },
    ),
];

fn first_arrival(map: &Map, start: usize) -> Option<u128> {
    let before = map.walk(start).take(LONGEST_WALK).position(|at| map.name(at).ends_with('Z'))?;
    Some(before as u128 + 1)
}

fn periods(text: &str) -> Result<Vec<u128>> {
    let map = parse(text)?;
    map.ghosts()
        .into_iter()
        .map(|start| first_arrival(&map, start).context("it never arrives"))
        .collect()
}

fn common_multiple(periods: impl Iterator<Item = u128>) -> Result<String> {
    let join = |all: u128, period: u128| {
        all * (period / u128::from(math::gcd((all % period) as u64, period as u64)))
    };
    periods.fold(1, join).into_text()
}
