//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1("lets two neighbouring levels be equal", |text| {
        count(text, |levels| {
            steps(levels).all(|it| (0..=3).contains(&it))
                || steps(levels).all(|it| (-3..=0).contains(&it))
        })
    })
    .by_lines(),
    Mistake::part1("checks only the size of each step, and not its direction", |text| {
        count(text, |levels| steps(levels).all(|step| (1..=3).contains(&step.abs())))
    })
    .by_lines(),
    Mistake::part1("never checks the last step", |text| {
        count(text, |levels| is_safe(&levels[..levels.len() - 1]))
    })
    .by_lines(),
    Mistake::part1(
        "takes the direction from the first step, and never checks that step's size",
        |text| {
            count(text, |levels| {
                is_safe(&levels[1..]) && (levels[0] < levels[1]) == (levels[1] < levels[2])
            })
        },
    )
    .by_lines(),
    Mistake::part2("tries dropping only the two levels of the first bad step", |text| {
        near_the_bad_step(text, &[0, 1])
    })
    .by_lines(),
    Mistake::part2("always drops the later level of the first bad step", |text| {
        near_the_bad_step(text, &[1])
    })
    .by_lines(),
    Mistake::part2("always drops the earlier level of the first bad step", |text| {
        near_the_bad_step(text, &[0])
    })
    .by_lines(),
    Mistake::part2(
        "removes a level by its value, so that only the first of two equal levels is ever tried",
        |text| {
            count(text, |levels| {
                let firsts = levels
                    .iter()
                    .filter_map(|level| levels.iter().position(|other| other == level));
                is_safe_without_one_of(levels, firsts)
            })
        },
    )
    .by_lines(),
    Mistake::part2("never tries dropping the last level", |text| {
        count(text, |levels| is_safe_without_one_of(levels, 0..levels.len() - 1))
    })
    .by_lines(),
    Mistake::part2("never tries dropping the first level", |text| {
        count(text, |levels| is_safe_without_one_of(levels, 1..levels.len()))
    })
    .by_lines(),
    Mistake::part2(
        "forgives one bad step, and does not look at the step that dropping a level makes",
        |text| {
            count(text, |levels| {
                [1, -1].iter().any(|sign| {
                    steps(levels).filter(|step| !(1..=3).contains(&(sign * step))).count() <= 1
                })
            })
        },
    )
    .by_lines(),
];

fn count(text: &str, is_counted: impl Fn(&[i32]) -> bool) -> Result<String> {
    parse(text)?.iter().filter(|levels| is_counted(levels)).count().into_text()
}

fn steps(levels: &[i32]) -> impl Iterator<Item = i32> {
    levels.windows(2).map(|pair| pair[1] - pair[0])
}

fn is_safe_without_one_of(levels: &[i32], mut places: impl Iterator<Item = usize>) -> bool {
    is_safe(levels) || places.any(|place| is_safe(&without(levels, place)))
}

fn near_the_bad_step(text: &str, offsets: &[usize]) -> Result<String> {
    count(text, |levels| {
        let bad = (0..levels.len() - 1).find(|&step| !is_safe(&levels[..step + 2])).unwrap_or(0);
        is_safe_without_one_of(levels, offsets.iter().map(|offset| bad + offset))
    })
}
