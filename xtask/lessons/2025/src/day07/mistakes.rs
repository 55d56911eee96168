//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1("counts every splitter, even one that no beam reaches", |text| {
        text.matches('^').count().into_text()
    }),
    Mistake::part1("counts a splitter again for each way that leads to it", |text| {
        (part2(&parse(text)?) - 1).into_text()
    }),
    Mistake::both("counts the beams that reach the bottom", |text, _| {
        shine(&parse(text)?).ways.iter().filter(|&&ways| ways > 0).count().into_text()
    }),
    Mistake::part2("counts the ways in 32 bits", |text| (part2(&parse(text)?) as u32).into_text()),
    Mistake::part2("sets a column's count where two beams meet, and does not add to it", |text| {
        splitting(text, |ways, x| {
            ways[x - 1] = ways[x];
            ways[x + 1] = ways[x];
            ways[x] = 0;
        })
    }),
    Mistake::part2("lets a beam also go straight on through a splitter", |text| {
        splitting(text, |ways, x| {
            ways[x - 1] += ways[x];
            ways[x + 1] += ways[x];
        })
    }),
    Mistake::part2("counts the splits along all the ways, and not the ways", |text| {
        (part2(&parse(text)?) - 1).into_text()
    }),
];

fn splitting(text: &str, split: fn(&mut [u128], usize)) -> Result<String> {
    let Manifold { map, start } = parse(text)?;
    let mut ways = vec![0; map.width()];
    ways[start.x as usize] = 1;
    for at in map.find_all(|&cell| cell == '^') {
        if ways[at.x as usize] > 0 {
            split(&mut ways, at.x as usize);
        }
    }
    ways.iter().sum::<u128>().into_text()
}
