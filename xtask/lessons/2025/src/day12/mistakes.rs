//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1("wants a region to have a box to spare", |text| {
        count(text, |region, _| presents(region) < region.boxes())
    }),
    Mistake::part1("wants a region to have more than nine cells for each present", |text| {
        count(text, |region, _| 9 * presents(region) < region.area())
    }),
    Mistake::part1("counts the regions that cannot hold their presents", |text| {
        count(text, |region, shapes| region.cells_needed(shapes) > region.area())
    }),
    Mistake::part1("takes every shape to have six cells", |text| {
        count(text, |region, _| 6 * presents(region) <= region.area())
    }),
    Mistake::part1("leaves out the last shape", |text| {
        count(text, |region, shapes| {
            region.cells_needed(&shapes[..shapes.len() - 1]) <= region.area()
        })
    }),
];

fn presents(region: &Region) -> usize {
    region.presents.iter().sum()
}

fn count(text: &str, fits: fn(&Region, &[Grid<bool>]) -> bool) -> Result<String> {
    let farm = parse(text)?;
    farm.regions.iter().filter(|region| fits(region, &farm.shapes)).count().into_text()
}
