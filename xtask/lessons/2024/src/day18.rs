//! # [RAM Run](https://adventofcode.com/2024/day/18)
//!
//! Bytes fall one after another on a square of memory, and each blocks its place. Part 1 wants the
//! fewest steps from the top left to the bottom right, once 1,024 have fallen. Part 2 wants the
//! first byte that cuts the way off.
//!
//! A breadth-first search gives the fewest steps. It takes places from the front of a queue and
//! adds their neighbours at the back, so it meets them in the order of their distance.
//!
//! Searching again after every byte takes thousands of searches. But once the way is cut, it stays
//! cut. So we keep one number of bytes that leaves a way, and one that does not. We try the middle,
//! and keep the half in which the change lies. This binary search takes a dozen tries on a real
//! input, and five on the example's 25 bytes:
//!
//! ```text
//! try             12     18     21     19     20
//! a way is left   yes    yes    no     yes    yes
//! open and cut    12 25  18 25  18 21  19 21  20 21     so byte number 21 is the one
//! ```
//!
//! Both searches are written out here. Next time, `bfs` and `math::first_where` do them for you.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 18,
    title: "RAM Run",
    samples: "../samples/day18.toml",
    params: {
        /// The places along each side.
        size: u16 = 71,
        /// How many bytes have fallen in part 1.
        bytes: usize = 1024,
    },
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
    test_cost: 4,
}

const LONGEST_SIDE: u16 = 2000;

struct Memory {
    side: usize,
    /// In the order of their falling.
    bytes: Vec<Point>,
}

fn parse(text: &str, params: &Params) -> Result<Memory> {
    ensure!((1..=LONGEST_SIDE).contains(&params.size), "the size goes from 1 to {LONGEST_SIDE}");
    let last = i64::from(params.size) - 1;

    let bytes = parse::lines(text, |line| {
        let x = line.integer_in(0..=last)?;
        line.expect(",")?;
        let y = line.integer_in(0..=last)?;
        Ok(Point::new(x, y))
    })?;
    Ok(Memory { side: params.size.into(), bytes })
}

fn part1(memory: &Memory, params: &Params) -> Result<usize> {
    ensure!(params.bytes <= memory.bytes.len(), "there are fewer than {} bytes", params.bytes);
    memory.fewest_steps(params.bytes).context("no way is left")
}

fn part2(memory: &Memory) -> Result<Point> {
    Ok(memory.bytes[memory.bytes_until_it_is_cut()? - 1])
}

impl Memory {
    fn bytes_until_it_is_cut(&self) -> Result<usize> {
        // With `open` bytes fallen there is always a way, and with `cut` there never is.
        let mut open = 0;
        let mut cut = self.bytes.len();
        ensure!(self.fewest_steps(cut).is_none(), "a way is left even after the last byte");

        while cut - open > 1 {
            let middle = (open + cut) / 2;
            if self.fewest_steps(middle).is_some() {
                open = middle;
            } else {
                cut = middle;
            }
            debugln!("a way is left after {open} bytes, and none after {cut}");
        }
        Ok(cut)
    }

    fn fewest_steps(&self, fallen: usize) -> Option<usize> {
        let mut is_free = Grid::filled(self.side, self.side, true);
        for &byte in &self.bytes[..fallen] {
            is_free[byte] = false;
        }

        let mut waiting = VecDeque::from([(Point::ORIGIN, 0)]);
        while let Some((at, steps)) = waiting.pop_front() {
            if !is_free[at] {
                continue;
            }
            if at == is_free.bottom_right() {
                debugln!("after {fallen} bytes, the exit is {steps} steps away");
                return Some(steps);
            }

            // A place that has been visited is of no more use than a blocked one.
            is_free[at] = false;
            waiting.extend(is_free.neighbours(at).map(|next| (next, steps + 1)));
        }
        None
    }
}
