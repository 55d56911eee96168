//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

const REAL: Params = Params { size: 71, bytes: 1024 };

pub const ALL: &[Mistake] = &[
    Mistake::part1("lets only the example's 12 bytes fall", |text| {
        parse(text, &REAL)?.fewest_steps(12).into_text()
    }),
    Mistake::part1("counts the places on the way, and not the steps between them", |text| {
        (part1(&parse(text, &REAL)?, &REAL)? + 1).into_text()
    }),
    Mistake::part1("makes the memory one place too large each way", |text| {
        DAY.answer_with(Part::One, text, &["--size=72"])
    }),
    Mistake::part1("makes the memory one place too small each way", |text| {
        let mut memory = parse(text, &REAL)?;
        memory.bytes.truncate(REAL.bytes);
        memory.bytes.retain(|byte| byte.x < 70 && byte.y < 70);
        Memory { side: 70, bytes: memory.bytes.clone() }
            .fewest_steps(memory.bytes.len())
            .into_text()
    }),
    Mistake::part2("gives the byte before the one that cuts the way", |text| {
        byte(text, |count| count - 2)
    }),
    Mistake::part2("gives the byte after the one that cuts the way", |text| {
        byte(text, |count| count)
    }),
    Mistake::part2(
        "searches only up to twice the 1,024 bytes, and ends on the last of those",
        |text| byte(text, |count| count.min(2048) - 1),
    ),
    Mistake::part2("gives the row before the column", |text| {
        part2(&parse(text, &REAL)?).map(|at| Point::new(at.y, at.x)).into_text()
    }),
    Mistake::part2("gives the byte's number in the list, and not its place", |text| {
        parse(text, &REAL)?.bytes_until_it_is_cut().into_text()
    }),
];

/// `index` gets how many bytes it takes to cut the way.
fn byte(text: &str, index: fn(usize) -> usize) -> Result<String> {
    let memory = parse(text, &REAL)?;
    memory.bytes.get(index(memory.bytes_until_it_is_cut()?)).copied().into_text()
}
