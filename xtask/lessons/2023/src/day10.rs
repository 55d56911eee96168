//! # [Pipe Maze](https://adventofcode.com/2023/day/10)
//!
//! One loop of pipes runs through the tile `S`, in a field full of stray pipes. Part 1 asks how far
//! along the loop its farthest tile is, which is half its length. Part 2 counts the tiles inside
//! it.
//!
//! The pipe under `S` is hidden, so try each way out of it until one leads back.
//!
//! A flood fill from outside would miss the places that can only be reached by squeezing between
//! two pipes. Instead, walk along each row from the left: every time we cross the loop, we go from
//! outside to inside or back. Walking through the upper half of the tiles, we never run along a
//! pipe, and we cross just those that lead up, which are `|`, `L` and `J`:
//!
//! ```text
//! F-----7
//! |.F-7.|    two crossings, as F and 7 lead only down: both dots are inside
//! |.|.|.|    four crossings: the first and the third dot are inside, and the second is not
//! L-J.L-J
//! ```
//!
//! So `L-7` is one crossing, since the loop comes from above and goes on below. `L-J` is two, which
//! is as good as none.
//!
//! This is known as ray casting, or the even-odd rule.

mod fast;
mod generate;
mod mistakes;

use aoc_core::grid::Direction::{Down, Left, Right, Up};
use aoc_core::prelude::*;

day! {
    day: 10,
    title: "Pipe Maze",
    samples: "../samples/day10.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

/// The two sides that each tile of the loop joins, and `None` for any other tile.
type Loop = Grid<Option<[Direction; 2]>>;

fn parse(text: &str) -> Result<Loop> {
    let field = Grid::of(text, "|-LJ7F.S")?;
    let start = match field.find_all(|&tile| tile == 'S').collect::<Vec<_>>()[..] {
        [start] => start,
        [] => bail!(ParseError::at(text, "there is no S")),
        [_, second, ..] => return Err(field.error_at(text, second, "there is a second S")),
    };

    loop_through(&field, start)
        .ok_or_else(|| field.error_at(text, start, "no loop of pipes goes through S"))
}

/// Both parts need only the loop, so it is found once.
fn loop_through(field: &Grid<char>, start: Point) -> Option<Loop> {
    Direction::ALL.into_iter().find_map(|way_out| follow(field, start, way_out))
}

fn part1(pipes: &Loop) -> usize {
    let length = pipes.find_all(Option::is_some).count();
    debugln!(
        "{}\nthe loop has {length} tiles",
        pipes.map(|tile| if tile.is_some() { '#' } else { '.' })
    );
    length / 2
}

fn part2(pipes: &Loop) -> usize {
    let mut enclosed = 0;
    for row in pipes.rows() {
        let mut is_inside = false;
        for tile in row {
            match tile {
                Some(sides) if sides.contains(&Up) => is_inside = !is_inside,
                Some(_) => {}
                None if is_inside => enclosed += 1,
                None => {}
            }
        }
        debugln!("after the next row, {enclosed} tiles are inside");
    }
    enclosed
}

/// The loop that leaves `start` by `way_out`, or `None` if that way comes to a dead end.
fn follow(field: &Grid<char>, start: Point, way_out: Direction) -> Option<Loop> {
    let mut pipes = field.map(|_| None);
    let mut heading = way_out;
    let mut at = start + heading;

    while at != start {
        let sides = sides_of(*field.get(at)?)?;
        pipes[at] = Some(sides);

        // We come in by one side, and must leave by the other.
        let way_in = heading.reverse();
        heading = match sides {
            [one, other] if one == way_in => other,
            [one, other] if other == way_in => one,
            _ => return None,
        };
        at += heading;
    }

    // Now the pipe under S is known too.
    pipes[start] = Some([way_out, heading.reverse()]);
    Some(pipes)
}

fn sides_of(tile: char) -> Option<[Direction; 2]> {
    match tile {
        '|' => Some([Up, Down]),
        '-' => Some([Left, Right]),
        'L' => Some([Up, Right]),
        'J' => Some([Up, Left]),
        '7' => Some([Down, Left]),
        'F' => Some([Down, Right]),
        _ => None,
    }
}
