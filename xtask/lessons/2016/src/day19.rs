//! # [An Elephant Named Joseph](https://adventofcode.com/2016/day/19)
//!
//! Elves, numbered from 1, sit in a circle and take turns to put another elf out. In part 1 it is
//! the next elf, and in part 2 the one straight across, or the left of two that are. We want the
//! elf who is left. Part 1 is known as the Josephus problem.
//!
//! There are three million elves. Taking one from the middle of a list moves all those behind it,
//! so playing on a list takes trillions of moves. A queue is quick at both its ends, so we arrange
//! that everything happens at an end.
//!
//! In part 1, the circle is one queue with the thief in front. The thief goes to the back, and the
//! next elf drops out.
//!
//! In part 2, we cut the circle in two, so that the thief leads the near half and the victim leads
//! the far half. After each turn, one elf may have to cross over to keep that so:
//!
//! ```text
//! near    far
//! 1 2     3 4 5    1 robs 3, and goes to the back
//! 2 4     5 1      4 has crossed over, and 2 robs 5
//! 4       1 2      4 robs 1
//! 2       4        2 robs 4, and wins
//! ```

mod fast;
mod generate;
mod mistakes;
#[cfg(test)]
mod tests;

use aoc_core::fast::TooMuchWork;
use aoc_core::prelude::*;

day! {
    day: 19,
    title: "An Elephant Named Joseph",
    samples: "../samples/day19.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

const MOST_ELVES: u64 = 100_000_000;

fn parse(text: &str) -> Result<u64> {
    parse::line(text, |line| line.integer_in(1..=u64::MAX))
}

fn part1(&elves: &u64) -> Result<Option<u32>> {
    let mut circle = seated(elves)?;
    while circle.len() > 1 {
        circle.rotate_left(1);
        debugln!("{} robs {}", circle[circle.len() - 1], circle[0]);
        circle.pop_front();
    }
    Ok(circle.pop_front())
}

fn part2(&elves: &u64) -> Result<Option<u32>> {
    let mut near = seated(elves)?;
    let mut far = near.split_off(near.len() / 2);

    while let Some(thief) = near.pop_front() {
        debugln!("{thief} robs {}", far[0]);
        far.pop_front();
        far.push_back(thief);

        // The far half may be one longer than the near one, but no more.
        if far.len() > near.len() + 1 {
            near.extend(far.pop_front());
        }
    }
    Ok(far.pop_front())
}

fn seated(elves: u64) -> Result<VecDeque<u32>> {
    ensure!(elves <= MOST_ELVES, TooMuchWork::new(format!("the limit is {MOST_ELVES} elves")));
    Ok((1..=elves as u32).collect())
}
