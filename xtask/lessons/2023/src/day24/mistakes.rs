//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use std::ops::RangeInclusive;

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

const AREA: RangeInclusive<f64> = 2e14..=4e14;

pub const ALL: &[Mistake] = &[
    Mistake::part1("checks only the first stone of a pair for a crossing in its past", |text| {
        count(text, |it| it.times[0] >= 0.0 && it.is_inside())
    }),
    Mistake::part1("checks only the second stone of a pair for a crossing in its past", |text| {
        count(text, |it| it.times[1] >= 0.0 && it.is_inside())
    }),
    Mistake::part1("leaves a crossing out only if it is in the past of both stones", |text| {
        count(text, |it| it.times.iter().any(|&time| time >= 0.0) && it.is_inside())
    }),
    Mistake::part1("counts crossings in the past too", |text| count(text, Crossing::is_inside)),
    Mistake::part1("checks only a crossing's x against the test area", |text| {
        count(text, |it| it.is_ahead() && AREA.contains(&it.place[X]))
    }),
    Mistake::part1("checks only the lower edges of the test area", |text| {
        count(text, |it| it.is_ahead() && it.place.iter().all(|at| at >= AREA.start()))
    }),
    Mistake::part1("counts each pair of stones twice", |text| {
        (2 * DAY.answer(Part::One, text)?.parse::<usize>()?).into_text()
    }),
    Mistake::part2("solves the equations in 64-bit floats, and rounds the results", |text| {
        in_floats(text)?.iter().map(|at| at.round() as i128).sum::<i128>().into_text()
    }),
    Mistake::part2(
        "solves the equations in 64-bit floats, and cuts off the results' fractions",
        |text| in_floats(text)?.iter().map(|&at| at as i128).sum::<i128>().into_text(),
    ),
];

/// Where two paths cross, and when each stone is there.
struct Crossing {
    place: [f64; 2],
    times: [f64; 2],
}

impl Crossing {
    fn is_inside(&self) -> bool {
        self.place.iter().all(|at| AREA.contains(at))
    }

    fn is_ahead(&self) -> bool {
        self.times.iter().all(|&time| time >= 0.0)
    }
}

fn count(text: &str, is_counted: fn(&Crossing) -> bool) -> Result<String> {
    let hail = parse(text)?;
    let mut count = 0;
    for (index, one) in hail.iter().enumerate() {
        for other in &hail[index + 1..] {
            let denominator = cross(one.velocity, other.velocity) as f64;
            let gap = difference(other.position, one.position);
            let times = [other, one].map(|stone| cross(gap, stone.velocity) as f64 / denominator);
            let place =
                [X, Y].map(|axis| one.position[axis] as f64 + times[0] * one.velocity[axis] as f64);
            count += usize::from(denominator != 0.0 && is_counted(&Crossing { place, times }));
        }
    }
    count.into_text()
}

/// The rock's position, from the first three stones.
fn in_floats(text: &str) -> Result<[f64; 3]> {
    let hail = parse(text)?;
    let mut rows: Vec<Vec<f64>> = Vec::new();
    for (stone, view) in
        [1, 2].into_iter().flat_map(|stone| [[X, Y], [Y, Z], [Z, X]].map(|view| (stone, view)))
    {
        let Equation { factors, total } = equation(&hail[0], &hail[stone], view);
        rows.push(factors.iter().chain([&total]).map(|&number| number as f64).collect());
    }

    for column in 0..UNKNOWNS {
        rows[column..].sort_by(|one, other| other[column].abs().total_cmp(&one[column].abs()));
        let pivot = rows[column].clone();
        for (_, row) in rows.iter_mut().enumerate().filter(|&(row, _)| row != column) {
            let factor = row[column] / pivot[column];
            row.iter_mut().zip(&pivot).for_each(|(number, above)| *number -= factor * above);
        }
    }
    Ok([X, Y, Z].map(|axis| rows[axis][UNKNOWNS] / rows[axis][axis]))
}
