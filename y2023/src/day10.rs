//! One walk round the loop gives its length and, by the shoelace formula, its area.
//!
//! Pick's theorem turns those into the number of tiles inside: area − length / 2 + 1. The pipe
//! under `S` is never worked out. Each way out of it is tried until one leads back, so stray pipes
//! that point at it do no harm.

use aoc_core::grid::Direction::{Down, Left, Right, Up};

use aoc_core::prelude::*;

day! { day: 10, title: "Pipe Maze", samples: "../samples/day10.toml" }

const PIPES: [(u8, [Direction; 2]); 6] = [
    (b'|', [Up, Down]),
    (b'-', [Left, Right]),
    (b'L', [Up, Right]),
    (b'J', [Up, Left]),
    (b'7', [Down, Left]),
    (b'F', [Down, Right]),
];

struct Loop {
    length: i64,
    area: i64,
}

/// The way on from a pipe, with its step worked out once.
#[derive(Clone, Copy)]
struct Exit {
    direction: Direction,
    offset: usize,
}

fn parse(text: &str) -> Result<Loop> {
    let field = ByteGrid::parse(text, b"|-LJ7F.S")?.with_border(b'.');
    let mut starts = field.find_all(|tile| tile == b'S');
    let start = starts.next().ok_or_else(|| ParseError::at(text, "there is no S"))?;
    if let Some(second) = starts.next() {
        return Err(field.error(text, second, "there is a second S"));
    }

    let exit = |direction| Exit { direction, offset: field.step(0, direction) };
    let mut exits = [[None; 256]; 4];
    for (pipe, [one, other]) in PIPES {
        exits[one.reverse() as usize][usize::from(pipe)] = Some(exit(other));
        exits[other.reverse() as usize][usize::from(pipe)] = Some(exit(one));
    }
    // Pipes neither fork nor join, so a walk ends at a dead end or back at the start.
    let follow = |direction| {
        let (mut at, mut way, mut y) = (start, Some(exit(direction)), 0);
        let mut found = Loop { length: 0, area: 0 };
        while let Some(Exit { direction, offset }) = way {
            let step = Point::from(direction);
            (at, y) = (at.wrapping_add(offset), y + step.y);
            found = Loop { length: found.length + 1, area: found.area + y * step.x };
            way = exits[direction as usize][usize::from(field[at])];
        }
        (at == start).then_some(found)
    };
    let found = Direction::ALL.into_iter().find_map(follow);
    found.ok_or_else(|| field.error(text, start, "no loop of pipes goes through S"))
}

fn part1(pipes: &Loop) -> i64 {
    pipes.length / 2
}

fn part2(pipes: &Loop) -> i64 {
    pipes.area.abs() - pipes.length / 2 + 1
}
