//! Three sides make a triangle if the longest is less than half of their sum.
//!
//! Part 2 reads each three rows down their columns, so only it needs the rows to come in threes.

use aoc_core::prelude::*;

day! { day: 3, title: "Squares With Three Sides", samples: "../samples/day03.toml" }

type Sides = [u32; 3];

fn parse(text: &str) -> Result<Vec<Sides>> {
    parse::lines(text, |line| Ok([line.integer()?, line.integer()?, line.integer()?]))
}

fn part1(rows: &[Sides]) -> usize {
    rows.iter().filter(|&&sides| is_triangle(sides)).count()
}

fn part2(rows: &[Sides]) -> Result<usize> {
    let (groups, []) = rows.as_chunks::<3>() else {
        bail!("the {} rows do not come in threes", rows.len())
    };
    let columns =
        |[a, b, c]: &[Sides; 3]| (0..3).filter(|&x| is_triangle([a[x], b[x], c[x]])).count();
    Ok(groups.iter().map(columns).sum())
}

fn is_triangle(sides: Sides) -> bool {
    let [a, b, c] = sides.map(u64::from);
    2 * a.max(b).max(c) < a + b + c
}
