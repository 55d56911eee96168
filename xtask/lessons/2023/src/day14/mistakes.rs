//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

/// Real platforms repeat long before this.
const MOST_CYCLES: usize = 2000;

pub const ALL: &[Mistake] = &[
    Mistake::both("counts the rows from 0 at the south edge", |text, part| {
        (DAY.answer(part, text)?.parse::<usize>()? - text.matches('O').count()).into_text()
    }),
    Mistake::part1("moves each rock by one row at most", |text| {
        let mut platform = parse(text)?;
        for at in platform.points().filter(|at| at.y > 0) {
            if platform[at] == Cell::Round && platform[at + Direction::Up] == Cell::Empty {
                platform.swap(at, at + Direction::Up);
            }
        }
        load(&platform).into_text()
    }),
    Mistake::part1("never rolls a rock into the top row", |text| {
        let (top, rest) = parse::split(text, "\n")?;
        DAY.answer(Part::One, &format!("{}\n{rest}", top.replace('.', "#")))
    }),
    Mistake::part2("lands one cycle short when it jumps over the loops", |text| {
        load_after(text, CYCLES - 1)
    }),
    Mistake::part2("lands one cycle too far when it jumps over the loops", |text| {
        load_after(text, CYCLES + 1)
    }),
    Mistake::part2(
        "lets a thousand cycles stand in for the billion, which happens to work on the example",
        |text| load_after(text, 1000),
    ),
    Mistake::part2("counts each of a cycle's four tilts as a cycle", |text| {
        load_after(text, CYCLES / 4)
    }),
    Mistake::part2("forgets the cycles before the loop when it takes the remainder", |text| {
        let (platforms, loop_start) = until_it_repeats(text)?;
        load(&platforms[loop_start + CYCLES as usize % (platforms.len() - loop_start)]).into_text()
    }),
    Mistake::part2("takes the remainder for a number of cycles from the very start", |text| {
        let (platforms, loop_start) = until_it_repeats(text)?;
        load(&platforms[CYCLES as usize % (platforms.len() - loop_start)]).into_text()
    }),
    Mistake::part2("stops at the first platform that comes again", |text| {
        let (platforms, loop_start) = until_it_repeats(text)?;
        load(&platforms[loop_start]).into_text()
    }),
    Mistake::part2("takes a load that comes again for a platform that comes again", |text| {
        by_loads(text, 1)
    }),
    Mistake::part2(
        "takes two loads in a row that come again for a platform that comes again",
        |text| by_loads(text, 2),
    ),
    Mistake::part2("tilts north once more before it measures the load", |text| {
        part1(&after(text, CYCLES)?).into_text()
    }),
];

/// The platforms after 0, 1, 2 and more cycles, and which of them comes next.
fn until_it_repeats(text: &str) -> Result<(Vec<Platform>, usize)> {
    let mut platforms = vec![parse(text)?];
    while platforms.len() < MOST_CYCLES {
        let next = spin(&platforms[platforms.len() - 1]);
        if let Some(loop_start) = platforms.iter().position(|old| *old == next) {
            return Ok((platforms, loop_start));
        }
        platforms.push(next);
    }
    bail!("nothing repeats")
}

fn after(text: &str, cycles: u64) -> Result<Platform> {
    let platforms = std::iter::successors(Some(parse(text)?), |before| Some(spin(before)));
    cycle::nth(platforms.take(MOST_CYCLES), cycles).context("nothing repeats")
}

fn load_after(text: &str, cycles: u64) -> Result<String> {
    load(&after(text, cycles)?).into_text()
}

fn by_loads(text: &str, in_a_row: usize) -> Result<String> {
    let (platforms, loop_start) = until_it_repeats(text)?;
    let twice_round =
        platforms[1..].iter().chain(&platforms[loop_start..]).chain(&platforms[loop_start..]);
    let loads: Vec<i64> = twice_round.map(load).collect();
    cycle::nth(loads.windows(in_a_row), CYCLES - 1).map(|run| run[0]).into_text()
}
