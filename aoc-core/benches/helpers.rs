//! The parsing helpers, beside the plainest code for the same job.

use std::hint::black_box;

use aoc_common::bench::Race;
use aoc_core::prelude::*;

/// No signs and no checks.
fn plain_sum(text: &str) -> u64 {
    let (mut sum, mut value) = (0_u64, None);
    for &byte in text.as_bytes() {
        if byte.is_ascii_digit() {
            value =
                Some(value.unwrap_or(0_u64).wrapping_mul(10).wrapping_add((byte - b'0').into()));
        } else if let Some(value) = value.take() {
            sum = sum.wrapping_add(value);
        }
    }
    sum.wrapping_add(value.unwrap_or(0))
}

fn sum(text: &str) -> u64 {
    parse::integers::<u64>(text).sum::<Result<u64>>().unwrap()
}

fn main() {
    let mut rng = fastrand::Rng::with_seed(12);
    for (name, digits) in [("short", 1..4), ("mixed", 1..9), ("long", 9..16)] {
        let mut number = || rng.u64(..).rem_euclid(10_u64.pow(rng.u32(digits.clone())));
        let text: String = (0..1000)
            .map(|_| format!("p={},{} v={}, {}\n", number(), number(), number(), number()))
            .collect();
        let text = || black_box(text.as_str());
        Race::new(format!("4,000 {name} integers"))
            .add("unchecked loop", || plain_sum(text()))
            .add("integers", || sum(text()))
            .add("plain, by line", || text().lines().map(plain_sum).sum())
            .add("integers, by line", || text().lines().map(sum).sum())
            .add("numbers, by line", || {
                text().lines().flat_map(|line| numbers::<u64>(line).unwrap()).sum()
            })
            .run();
    }

    let text = Grid::from_fn(141, 141, |_| rng.choice(['.', '.', '#', 'O']).unwrap()).to_string();
    let text = || black_box(text.as_str());
    Race::new("a grid of 141 × 141")
        .add("Grid::chars", || black_box(Grid::chars(text()).unwrap()).width())
        .add("ByteGrid", || black_box(ByteGrid::parse(text(), b".#O").unwrap()).width())
        .add("with a border", || {
            black_box(ByteGrid::parse(text(), b".#O").unwrap().with_border(b'#')).width()
        })
        .run();
}
