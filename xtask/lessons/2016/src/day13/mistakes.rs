//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use std::ops::Range;

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

const TARGET: Point = Point::new(31, 39);

pub const ALL: &[Mistake] = &[
    Mistake::part2("lets the walk go to negative coordinates", |text| {
        let favourite = i64::from(parse(text)?.favourite);
        let is_open = |Point { x, y }| {
            let sum = x * x + 3 * x + 2 * x * y + y + y * y + favourite;
            sum.unsigned_abs().count_ones().is_multiple_of(2)
        };
        search(Part::Two, is_open)
    }),
    Mistake::part2("keeps out of row 0 and column 0", |text| {
        let office = parse(text)?;
        search(Part::Two, |at| at.x > 0 && at.y > 0 && office.is_open(at))
    }),
    Mistake::part1(
        "draws the maze only as far as the target, and gives -1 if no way is left",
        |text| {
            let office = parse(text)?;
            search(Part::One, |at| at.x <= TARGET.x && at.y <= TARGET.y && office.is_open(at))
        },
    ),
    Mistake::part1("counts the places on the way, and not the steps between them", |text| {
        parse(text)?.fewest_steps(TARGET).map(|steps| steps + 1).into_text()
    }),
    Mistake::part2("counts the places under 50 steps away, and not those at 50", |text| {
        places_in(text, 0..NEARBY)
    }),
    Mistake::part2("takes one step more than 50", |text| places_in(text, 0..NEARBY + 2)),
    Mistake::part2("does not count the start", |text| places_in(text, 1..NEARBY + 1)),
];

fn search(part: Part, is_open: impl Fn(Point) -> bool) -> Result<String> {
    let may_enter = |&at: &Point| at.manhattan(START) < 200 && is_open(at);
    let steps = distances([START], |at| at.neighbours().into_iter().filter(may_enter));
    let nearby = steps.values().filter(|&&steps| steps <= NEARBY).count();
    let to_the_target = steps.get(&TARGET).map_or(-1, |&steps| steps as i64);
    part.pick(to_the_target, nearby as i64).into_text()
}

fn places_in(text: &str, steps: Range<usize>) -> Result<String> {
    let office = parse(text)?;
    let may_enter = |&at: &Point| at.manhattan(START) < 200 && office.is_open(at);
    let all = distances([START], |at| at.neighbours().into_iter().filter(may_enter));
    all.values().filter(|count| steps.contains(count)).count().into_text()
}
