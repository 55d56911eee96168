//! Breadth-first search, on a maze that is worked out as it is met.
//!
//! The maze has no far edge, so a search for a target that is walled in might never end. If it
//! goes on too long, a second search from the target tells whether that is why.

use aoc_core::prelude::*;

day! {
    day: 13,
    title: "A Maze of Twisty Little Cubicles",
    samples: "../samples/day13.toml",
    params: {
        /// The column of the target.
        x: u16 = 31,
        /// Its row.
        y: u16 = 39,
    },
}

const START: Point = Point::new(1, 1);
const NEARBY: usize = 50;
const MOST_STEPS: usize = 2000;

fn parse(text: &str, _: &Params) -> Result<u32> {
    number(text)
}

fn part1(favourite: &u32, params: &Params) -> Result<usize> {
    let target = Point::new(params.x.into(), params.y.into());
    if let Some(steps) =
        rings(*favourite, START).take(MOST_STEPS + 1).position(|ring| ring.contains(&target))
    {
        return Ok(steps);
    }
    let is_enclosed = |at| rings(*favourite, at).nth(MOST_STEPS).is_none();
    ensure!(
        is_open(*favourite, target) && !is_enclosed(target) && !is_enclosed(START),
        "walls keep {target} out of reach"
    );
    bail!("{target} is not within the limit of {MOST_STEPS} steps")
}

fn part2(favourite: &u32, _: &Params) -> usize {
    rings(*favourite, START).take(NEARBY + 1).map(|ring| ring.len()).sum()
}

fn is_open(favourite: u32, Point { x, y }: Point) -> bool {
    x >= 0
        && y >= 0
        && (x * x + 3 * x + 2 * x * y + y + y * y + i64::from(favourite))
            .count_ones()
            .is_multiple_of(2)
}

/// The places at each distance from `start`. A step leads one ring in or one ring out, never along one.
fn rings(favourite: u32, start: Point) -> impl Iterator<Item = Vec<Point>> {
    let mut inner = Vec::new();
    std::iter::successors(Some(vec![start]), move |ring| {
        let mut outer = Vec::with_capacity(2 * ring.len());
        for at in ring {
            for to in at.neighbours() {
                if is_open(favourite, to) && !inner.contains(&to) && !outer.contains(&to) {
                    outer.push(to);
                }
            }
        }
        inner.clone_from(ring);
        (!outer.is_empty()).then_some(outer)
    })
}
