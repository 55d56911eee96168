//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1(
        "never visits a device twice in the whole search, and so counts only the devices that lead straight out",
        |text| {
            let rack = parse(text)?;
            let reached = distances(rack.names.find("you"), |&device| rack.outputs[device].clone());
            let out = rack.names.find("out").context("there is no out")?;
            reached
                .keys()
                .filter(|&&device| rack.outputs[device].contains(&out))
                .count()
                .into_text()
        },
    ),
    Mistake::part1("starts from the device of the first line", |text| {
        legs(text, &[text.split(':').next().unwrap_or_default(), "out"])?.into_text()
    }),
    Mistake::part2("counts only the paths that meet dac before fft", |text| {
        legs(text, &["svr", "dac", "fft", "out"])?.into_text()
    }),
    Mistake::part2("still starts from you", |text| {
        legs(text, &["you", "fft", "dac", "out"])?.into_text()
    }),
    Mistake::part2("counts every path from svr, whatever it passes", |text| {
        legs(text, &["svr", "out"])?.into_text()
    }),
    Mistake::part2("counts the paths that pass either of the two devices", |text| {
        let either = legs(text, &["svr", "fft", "out"])? + legs(text, &["svr", "dac", "out"])?;
        (either - part2(&parse(text)?)?).into_text()
    }),
    Mistake::part2("adds up the counts of the three legs", |text| {
        (legs(text, &["svr", "fft"])? + legs(text, &["fft", "dac"])? + legs(text, &["dac", "out"])?)
            .into_text()
    }),
];

fn legs(text: &str, stops: &[&str]) -> Result<u128> {
    let rack = parse(text)?;
    stops.windows(2).try_fold(1, |count, leg| Ok(count * rack.paths(leg[0], leg[1])?))
}
