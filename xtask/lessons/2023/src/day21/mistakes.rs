//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

const STEPS: usize = 64;
const INFINITE_STEPS: usize = 26_501_365;

pub const ALL: &[Mistake] = &[
    Mistake::both(
        "counts every plot in the diamond, even one that rocks wall in or put out of reach",
        |text, part| {
            let garden = parse(text)?;
            let in_the_diamond = |steps: usize| {
                let reach = steps as i64;
                let offsets = (-reach..=reach).flat_map(|y| {
                    (y.abs() - reach..=reach - y.abs()).step_by(2).map(move |x| (x, y))
                });
                offsets
                    .filter(|&offset| {
                        garden.map[(garden.start + offset).wrap(garden.map.size())] != '#'
                    })
                    .count()
            };
            if part == Part::One {
                in_the_diamond(STEPS).into_text()
            } else {
                parabola(&garden, in_the_diamond)
            }
        },
    ),
    Mistake::part1(
        "stops one step early, and loses the plots that are exactly 64 steps away",
        |text| after(text, STEPS - 2),
    ),
    Mistake::part1("takes one step too few", |text| after(text, STEPS - 1)),
    Mistake::part1("takes one step too many", |text| after(text, STEPS + 1)),
    Mistake::part1(
        "counts every plot within reach, even one that an odd number of steps leads to",
        |text| parse(text)?.rings(STEPS).iter().sum::<usize>().into_text(),
    ),
    Mistake::part1("does not count the plot under S", |text| {
        (plots_after(STEPS, &parse(text)?.rings(STEPS)) - 1).into_text()
    }),
    Mistake::part2(
        "counts the plots at an even distance, although the steps are now odd",
        |text| with_steps(text, INFINITE_STEPS - 1),
    ),
    Mistake::part2("takes one step too many", |text| with_steps(text, INFINITE_STEPS + 1)),
    Mistake::part2("goes one garden too far", |text| {
        with_steps(text, INFINITE_STEPS + parse(text)?.map.width())
    }),
    Mistake::part2("goes one garden too few", |text| {
        with_steps(text, INFINITE_STEPS - parse(text)?.map.width())
    }),
    Mistake::part2(
        "counts the plots at an odd distance in every walk that it measures, even one of an even length",
        |text| {
            let garden = parse(text)?;
            parabola(&garden, |steps| garden.rings(steps).iter().skip(1).step_by(2).sum())
        },
    ),
];

fn after(text: &str, steps: usize) -> Result<String> {
    DAY.answer_with(Part::One, text, &[&format!("--steps={steps}")])
}

fn with_steps(text: &str, steps: usize) -> Result<String> {
    DAY.answer_with(Part::Two, text, &[&format!("--infinite-steps={steps}")])
}

/// Goes on from three counts that are one width apart, as most players do.
fn parabola(garden: &Garden, plots: impl Fn(usize) -> usize) -> Result<String> {
    let width = garden.map.width();
    let [first, second, third] =
        [0, 1, 2].map(|gardens| plots(INFINITE_STEPS % width + gardens * width) as i128);
    let gardens = (INFINITE_STEPS / width) as i128;
    (first
        + gardens * (second - first)
        + gardens * (gardens - 1) / 2 * (third - 2 * second + first))
        .into_text()
}
