//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

const CONNECTIONS: usize = 1000;

pub const ALL: &[Mistake] = &[
    Mistake::part1(
        "multiplies the three largest different sizes, though two circuits can be equally large",
        |text| {
            let mut sizes = sizes_after(text, |pairs| pairs.truncate(CONNECTIONS))?;
            sizes.dedup();
            sizes.iter().take(3).product::<usize>().into_text()
        },
    ),
    Mistake::part1("makes only the example's 10 connections", |text| {
        product(text, |pairs| pairs.truncate(10))
    }),
    Mistake::part1("lists each pair in both orders, and so connects only half as many", |text| {
        product(text, |pairs| pairs.truncate(CONNECTIONS / 2))
    }),
    Mistake::part1("does not count a pair that is in one circuit already", |text| {
        let boxes = parse(text)?;
        let mut circuits = UnionFind::new(boxes.len());
        let joins =
            closest_first(&boxes).into_iter().filter(|pair| circuits.join(pair.one, pair.other));
        joins.take(CONNECTIONS).for_each(drop);

        let mut sizes: Vec<usize> = circuits.sizes().collect();
        sizes.sort_unstable();
        sizes.iter().rev().take(3).product::<usize>().into_text()
    }),
    Mistake::both("squares the distances in 32 bits, which wrap round", |text, part| {
        by_distance(text, part, |one, other| (one.distance_squared(other) as i32).into())
    }),
    Mistake::both(
        "measures the distance along the axes, and not in a straight line",
        |text, part| by_distance(text, part, Point3::manhattan),
    ),
    Mistake::part2("multiplies the two coordinates in 32 bits", |text| {
        (part2(&parse(text)?)? as i32).into_text()
    }),
    Mistake::part2(
        "stops once every box has some connection, though there may still be several circuits",
        |text| {
            let boxes = parse(text)?;
            let mut touched = FastSet::default();
            let last = closest_first(&boxes).into_iter().find(|pair| {
                touched.extend([pair.one, pair.other]);
                touched.len() == boxes.len()
            });
            last.map(|pair| boxes[pair.one].x * boxes[pair.other].x).into_text()
        },
    ),
];

fn sizes_after(text: &str, choose: fn(&mut Vec<Pair>)) -> Result<Vec<usize>> {
    let boxes = parse(text)?;
    let mut pairs = closest_first(&boxes);
    choose(&mut pairs);

    let mut circuits = Circuits::apart(boxes.len());
    for pair in pairs {
        circuits.connect(pair);
    }
    Ok(circuits.largest_first())
}

fn product(text: &str, choose: fn(&mut Vec<Pair>)) -> Result<String> {
    sizes_after(text, choose)?.iter().take(3).product::<usize>().into_text()
}

fn by_distance(text: &str, part: Part, distance: fn(Point3, Point3) -> i64) -> Result<String> {
    let boxes = parse(text)?;
    let mut pairs = closest_first(&boxes);
    pairs.sort_by_cached_key(|pair| distance(boxes[pair.one], boxes[pair.other]));

    let mut circuits = Circuits::apart(boxes.len());
    let last = pairs
        .into_iter()
        .take(part.pick(CONNECTIONS, usize::MAX))
        .find(|&pair| circuits.connect(pair) == boxes.len());
    match part {
        Part::One => circuits.largest_first().iter().take(3).product::<usize>().into_text(),
        Part::Two => last.map(|pair| boxes[pair.one].x * boxes[pair.other].x).into_text(),
    }
}
