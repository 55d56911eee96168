//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("counts a hold that only ties the record as a win", |text, part| {
        product(text, part, |time, record| ways_to_win(time, record - 1))
    }),
    Mistake::both(
        "counts the holds from the shortest to the longest without one of its ends",
        |text, part| product(text, part, |time, record| ways_to_win(time, record) - 1),
    ),
    Mistake::both(
        "doubles the wins up to half time, and so counts a hold of exactly half the time twice",
        |text, part| {
            product(text, part, |time, record| ways_to_win(time, record).next_multiple_of(2))
        },
    ),
    Mistake::both(
        "rounds the difference of the formula's two roots, and not each root",
        |text, part| {
            product(text, part, |time, record| {
                (u128::from(time).pow(2) - 4 * record).isqrt() as u64
            })
        },
    ),
    Mistake::part1("adds up the races' counts", |text| {
        races(text, Part::One)?
            .into_iter()
            .map(|(time, record)| ways_to_win(time, record))
            .sum::<u64>()
            .into_text()
    }),
    Mistake::part1("reads only three races, as the example has", |text| {
        let races = races(text, Part::One)?.into_iter().take(3);
        races.map(|(time, record)| ways_to_win(time, record)).product::<u64>().into_text()
    }),
    Mistake::part2("works the quadratic formula in 32-bit floats", |text| {
        product(text, Part::Two, |time, record| {
            let time = time as f32;
            let root = (time * time - 4.0 * record as f32).sqrt();
            ((time + root) / 2.0).ceil() as u64 - ((time - root) / 2.0).floor() as u64 - 1
        })
    }),
];

/// The time and the record of each.
fn races(text: &str, part: Part) -> Result<Vec<(u64, u128)>> {
    let text = part.pick(text.into(), text.replace(' ', ""));
    let (times, records) = parse::split(&text, "\n")?;
    Ok(numbers(times)?.into_iter().zip(numbers(records)?).collect())
}

fn product(text: &str, part: Part, ways: fn(u64, u128) -> u64) -> Result<String> {
    races(text, part)?
        .into_iter()
        .map(|(time, record)| ways(time, record))
        .product::<u64>()
        .into_text()
}
