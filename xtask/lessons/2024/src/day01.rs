//! # [Historian Hysteria](https://adventofcode.com/2024/day/1)
//!
//! Two lists of location IDs stand side by side. Part 1 pairs the smallest of each, then the second
//! smallest, and so on, and adds up how far apart each pair is. Part 2 multiplies each ID on the
//! left by how often it stands on the right.
//!
//! The lines say nothing about the pairs, so we read the two columns into two lists. Sorting each
//! then lines the pairs up:
//!
//! ```text
//! 3  4        1  3    2 apart
//! 4  3   →    3  3    0 apart     part 1 is 2 + 0 + 0
//! 1  3        4  4    0 apart     part 2 is 3 × 2 + 4 × 1 + 1 × 0
//! ```
//!
//! For part 2, searching the right list for each ID would go through it a thousand times. So we
//! count its IDs once, into a hash map. Such a map is called a frequency table.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 1,
    title: "Historian Hysteria",
    samples: "../samples/day01.toml",
    fast: fast,
    generator: generate::input,
    cuts: aoc_core::generate::any_lines,
    mistakes: mistakes::ALL,
}

#[derive(Clone, Default)]
struct Lists {
    left: Vec<u32>,
    right: Vec<u32>,
}

fn parse(text: &str) -> Result<Lists> {
    let mut lists = Lists::default();
    parse::lines(text, |line| {
        lists.left.push(line.integer()?);
        lists.right.push(line.integer()?);
        Ok(())
    })?;
    Ok(lists)
}

fn part1(lists: &Lists) -> u64 {
    let Lists { mut left, mut right } = lists.clone();
    left.sort_unstable();
    right.sort_unstable();

    let mut total = 0;
    for (one, other) in left.into_iter().zip(right) {
        debugln!("{one} and {other} are {} apart", one.abs_diff(other));
        total += u64::from(one.abs_diff(other));
    }
    total
}

fn part2(lists: &Lists) -> u128 {
    let mut counts: FastMap<u32, u128> = FastMap::default();
    for &id in &lists.right {
        *counts.entry(id).or_default() += 1;
    }

    let mut score = 0;
    for &id in &lists.left {
        let times = counts.get(&id).copied().unwrap_or(0);
        debugln!("{id} stands {times} times on the right");
        score += u128::from(id) * times;
    }
    score
}
