//! A move covers a box of blocks that is one block wide, so moves cross where their boxes overlap.
//!
//! Part 2 holds each move against the earlier ones, and takes the overlap nearest to its start.
//! That counts the blocks passed in mid-move, and costs the same however long the moves are.

use aoc_core::prelude::*;

day! { day: 1, title: "No Time for a Taxicab", samples: "../samples/day01.toml" }

const MOST_MOVES: usize = 10_000;

/// The start, and the corner after each move.
fn parse(text: &str) -> Result<Vec<Point>> {
    let (mut scanner, mut corners) = (Scanner::new(text), vec![Point::ORIGIN]);
    let (mut at, mut facing) = (Point::ORIGIN, Direction::Up);
    while scanner.has_more() {
        parse::at_most(MOST_MOVES, "moves", corners.len(), scanner.rest())?;
        facing = [facing.turn_left(), facing.turn_right()][scanner.one_of(["L", "R"])?];
        at += facing * scanner.integer::<u32>()?.into();
        corners.push(at);
        ensure!(scanner.eat(",") || !scanner.has_more(), scanner.error("expected a comma"));
    }
    Ok(corners)
}

fn part1(corners: &[Point]) -> Option<i64> {
    Some(corners.last()?.manhattan(Point::ORIGIN))
}

fn part2(corners: &[Point]) -> Result<i64> {
    let mut visited = vec![[Point::ORIGIN; 2]];
    for pair in corners.windows(2).filter(|pair| pair[0] != pair[1]) {
        let (from, to) = (pair[0], pair[1]);
        let first = from + (to - from).signum();
        let [low, high] = [first.min(to), first.max(to)];
        let overlaps = visited.iter().filter_map(|[old_low, old_high]| {
            let (left, right) = (low.x.max(old_low.x), high.x.min(old_high.x));
            let (top, bottom) = (low.y.max(old_low.y), high.y.min(old_high.y));
            (left <= right && top <= bottom)
                .then(|| Point::new(from.x.clamp(left, right), from.y.clamp(top, bottom)))
        });
        if let Some(twice) = overlaps.min_by_key(|at| at.manhattan(from)) {
            return Ok(twice.manhattan(Point::ORIGIN));
        }
        visited.push([low, high]);
    }
    bail!("no block is visited twice")
}
