//! # [Warehouse Woes](https://adventofcode.com/2024/day/15)
//!
//! A robot follows a list of moves, and pushes any boxes that are in its way. If a wall blocks one
//! of them, nothing moves. We add up the boxes' coordinates at the end. In part 2, everything but
//! the robot is twice as wide, so one box can push two.
//!
//! The trap is to move a box as soon as the way behind it is clear. Another branch of the push may
//! still meet a wall:
//!
//! ```text
//! #           the robot pushes up on the lowest box, and that on both above it.
//! [][]        The right one could move, but the left one is under a wall,
//!  []         so nothing may.
//!  @
//! ```
//!
//! So each move has two phases. First we collect every tile that would move, by a flood fill: a
//! tile pushes the one ahead of it, and half a box takes its other half along. Only if that meets
//! no wall do we move them all. The same code serves both parts.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 15,
    title: "Warehouse Woes",
    samples: "../samples/day15.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

/// A move may push every box, so this bounds the boxes multiplied by the moves.
const MOST_WORK: usize = 2_000_000_000;

struct Warehouse {
    map: Grid<char>,
    moves: Vec<Direction>,
}

fn parse(text: &str) -> Result<Warehouse> {
    let drawing = blocks(text).next().unwrap_or(text);
    let map = Grid::of(drawing, "#.O@")?;
    ensure!(
        drawing.matches('@').count() == 1,
        ParseError::at(drawing, "expected exactly one robot, @")
    );

    let mut moves = Vec::new();
    for block in blocks(text).skip(1) {
        for line in parse::lines(block, |line| line.characters("a move", "^>v<"))? {
            moves.extend(line.chars().filter_map(Direction::from_char));
        }
    }
    ensure!(
        !moves.is_empty(),
        ParseError::at(drawing, "expected a blank line below this map, and then the moves")
    );

    let work = drawing.matches('O').count() * moves.len();
    parse::at_most(MOST_WORK, "boxes multiplied by moves", work, drawing)?;
    Ok(Warehouse { map, moves })
}

fn part1(warehouse: &Warehouse) -> Result<i64> {
    Ok(coordinates(&after_the_moves(warehouse.map.clone(), &warehouse.moves)?))
}

fn part2(warehouse: &Warehouse) -> Result<i64> {
    Ok(coordinates(&after_the_moves(widened(&warehouse.map), &warehouse.moves)?))
}

fn widened(map: &Grid<char>) -> Grid<char> {
    Grid::from_fn(2 * map.width(), map.height(), |at| {
        let halves = match map[Point::new(at.x / 2, at.y)] {
            'O' => ['[', ']'],
            '@' => ['@', '.'],
            other => [other, other],
        };
        halves[at.x as usize % 2]
    })
}

fn after_the_moves(mut map: Grid<char>, moves: &[Direction]) -> Result<Grid<char>> {
    let mut robot = map.find('@').context("there is no robot")?;
    for &way in moves {
        if let Some(tiles) = pushed(&map, robot, way) {
            shift(&mut map, &tiles, way);
            robot += way;
        }
        debugln!("after {}:\n{map}", way.arrow());
    }
    Ok(map)
}

/// The robot and all that it would push. It is `None` if a wall is in the way.
fn pushed(map: &Grid<char>, robot: Point, way: Direction) -> Option<FastSet<Point>> {
    let mut tiles = FastSet::default();
    let mut waiting = vec![robot];

    while let Some(at) = waiting.pop() {
        let tile = *map.get(at)?;
        if tile == '.' || !tiles.insert(at) {
            continue;
        }
        match tile {
            '#' => return None,
            '[' => waiting.push(at + Direction::Right),
            ']' => waiting.push(at + Direction::Left),
            _ => {}
        }
        waiting.push(at + way);
    }
    Some(tiles)
}

/// Lifts all the tiles before it puts any down, so that none overwrites another.
fn shift(map: &mut Grid<char>, tiles: &FastSet<Point>, way: Direction) {
    let mut lifted = Vec::new();
    for &at in tiles {
        lifted.push((at, map[at]));
        map[at] = '.';
    }
    for (at, tile) in lifted {
        map[at + way] = tile;
    }
}

/// A wide box counts by its left half.
fn coordinates(map: &Grid<char>) -> i64 {
    map.find_all(|&tile| tile == 'O' || tile == '[').map(|at| 100 * at.y + at.x).sum()
}
