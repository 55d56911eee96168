//! The lesson's time goes on its grid of a million cells.
//!
//! Here a line sweeps down over the loop's level edges, and needs no grid. Each red tile that it has
//! passed remembers how far left and right a rectangle can still reach from it. An edge with the
//! outside below it narrows those reaches. Each new tile is then held against all the earlier ones
//! in one loop, which vectors speed up.
//!
//! Part 1 pairs only the tiles that no other lies beyond, towards some corner of the floor.

mod sweep;

use aoc_core::fast::{Cursor, tuned};

use super::MOST_TILES;

#[derive(Clone, Copy)]
struct Tile {
    x: u32,
    y: u32,
}

/// A level edge of the loop.
#[derive(Clone, Copy)]
pub struct Edge {
    y: u32,
    left: End,
    right: End,
}

#[derive(Clone, Copy)]
struct End {
    x: u32,
    /// Whether the upright edge at this end leads up.
    rises: bool,
}

/// The level edges, from the top down. Level and upright ones must take turns.
pub fn parse(text: &str) -> Option<Vec<Edge>> {
    let mut tiles = Vec::with_capacity(text.len() / 10);
    let mut cursor = Cursor::new(text);
    while !cursor.is_done() {
        let x = cursor.short_number()? as u32;
        cursor.expect(b",")?;
        let y = cursor.short_number()? as u32;
        cursor.end_line()?;
        tiles.push(Tile { x, y });
    }
    if !(4..=MOST_TILES).contains(&tiles.len()) || tiles.len() % 2 == 1 {
        return None;
    }

    if tiles[0].y == tiles[1].y {
        tiles.rotate_left(1);
    }
    tiles.extend_from_within(..2);

    let mut edges = Vec::with_capacity(tiles.len() / 2);
    for four in tiles.windows(4).step_by(2) {
        let &[before, from, to, after] = four else { return None };
        if before.x != from.x || before.y == from.y || from.y != to.y || from.x == to.x {
            return None;
        }

        let [one, other] =
            [End { x: from.x, rises: before.y < from.y }, End { x: to.x, rises: after.y < to.y }];
        let [left, right] = if one.x < other.x { [one, other] } else { [other, one] };
        edges.push(Edge { y: from.y, left, right });
    }
    edges.sort_unstable_by_key(|edge| edge.y);
    Some(edges)
}

pub fn part1(edges: &[Edge]) -> Option<i64> {
    let [top_left, top_right] = outermost(edges.iter());
    let [bottom_left, bottom_right] = outermost(edges.iter().rev());
    Some(tuned!(largest(&top_left, &bottom_right).max(largest(&top_right, &bottom_left))))
}

pub fn part2(edges: &[Edge]) -> Option<i64> {
    tuned!(sweep::largest_inside(edges))
}

/// The tiles that are further left than all before them, and those that are further right.
fn outermost<'a>(edges: impl Iterator<Item = &'a Edge>) -> [Vec<Tile>; 2] {
    let mut lefts: Vec<Tile> = Vec::new();
    let mut rights: Vec<Tile> = Vec::new();
    for &Edge { y, left, right } in edges {
        if lefts.last().is_none_or(|tile| left.x < tile.x) {
            lefts.push(Tile { x: left.x, y });
        }
        if rights.last().is_none_or(|tile| right.x > tile.x) {
            rights.push(Tile { x: right.x, y });
        }
    }
    [lefts, rights]
}

#[inline(always)]
fn largest(ones: &[Tile], others: &[Tile]) -> i64 {
    let mut largest = 0;
    for &one in ones {
        for &other in others {
            largest = largest.max(area(one, other));
        }
    }
    largest
}

#[inline(always)]
fn area(one: Tile, other: Tile) -> i64 {
    i64::from(one.x.abs_diff(other.x).wrapping_add(1))
        * i64::from(one.y.abs_diff(other.y).wrapping_add(1))
}
