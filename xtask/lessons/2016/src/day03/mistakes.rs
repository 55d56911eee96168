//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both(
        "counts a flat triangle, whose two short sides just add up to the third",
        |text, part| count(text, part, |[a, b, c]| a + b >= c && a + c >= b && b + c >= a),
    ),
    Mistake::both("takes the last of the three sides for the longest", |text, part| {
        count(text, part, |[a, b, c]| a + b > c)
    }),
    Mistake::both("sorts the sides as text, so that 90 comes after 800", |text, part| {
        count(text, part, |mut sides| {
            sides.sort_by_key(u32::to_string);
            sides[0] + sides[1] > sides[2]
        })
    }),
    Mistake::both("counts the triangles that are impossible", |text, part| {
        count(text, part, |sides| !is_triangle(sides))
    }),
    Mistake::part2("sorts each row before it reads down the columns", |text| {
        let mut rows = parse(text)?;
        rows.iter_mut().for_each(|row| row.sort());
        part2(&rows).into_text()
    }),
    Mistake::part2("moves on by one row after each group, and not by three", |text| {
        parse(text)?.windows(3).map(part2).sum::<Result<usize>>().into_text()
    }),
    Mistake::part2("never gets to the last three rows", |text| {
        let rows = parse(text)?;
        part2(&rows[..rows.len() - 3]).into_text()
    }),
];

fn count(text: &str, part: Part, is_counted: fn(Sides) -> bool) -> Result<String> {
    let rows = parse(text)?;
    let columns = |three: &[Sides]| [0, 1, 2].map(|x| [three[0][x], three[1][x], three[2][x]]);
    let downwards = rows.chunks_exact(3).flat_map(columns).collect();
    part.pick(rows, downwards).into_iter().filter(|&sides| is_counted(sides)).count().into_text()
}
