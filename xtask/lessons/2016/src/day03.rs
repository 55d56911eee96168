//! # [Squares With Three Sides](https://adventofcode.com/2016/day/3)
//!
//! Each row has three lengths, and we count the rows that could be a triangle's sides. That is so
//! when any two sides together are longer than the third, which is the triangle inequality. Only
//! the longest side can be too long, so one comparison decides it. If the other two just equal it,
//! they lie flat and do not count.
//!
//! In part 2 the triangles are written downwards, so we take three rows at a time:
//!
//! ```text
//! 3   2   9    across: (3, 2, 9), (4, 3, 8) and (5, 5, 7), of which only the last is a triangle
//! 4   3   8    down:   (3, 4, 5), (2, 3, 5) and (9, 8, 7), of which the middle one lies flat
//! 5   5   7
//! ```

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 3,
    title: "Squares With Three Sides",
    samples: "../samples/day03.toml",
    fast: fast,
    generator: generate::input,
    cuts: generate::keeps_promises,
    mistakes: mistakes::ALL,
}

type Sides = [u32; 3];

fn parse(text: &str) -> Result<Vec<Sides>> {
    parse::lines(text, |line| Ok([line.integer()?, line.integer()?, line.integer()?]))
}

fn part1(rows: &[Sides]) -> usize {
    rows.iter().filter(|&&sides| is_triangle(sides)).count()
}

fn part2(rows: &[Sides]) -> Result<usize> {
    let (groups, left_over) = rows.as_chunks::<3>();
    ensure!(left_over.is_empty(), "the {} rows do not come in threes", rows.len());

    let mut triangles = 0;
    for [top, middle, bottom] in groups {
        for column in 0..3 {
            if is_triangle([top[column], middle[column], bottom[column]]) {
                triangles += 1;
            }
        }
    }
    Ok(triangles)
}

fn is_triangle(mut sides: Sides) -> bool {
    sides.sort();
    let [shortest, middle, longest] = sides.map(u64::from);
    let is_possible = shortest + middle > longest;
    debugln!("{shortest} + {middle} > {longest} is {is_possible}");
    is_possible
}
