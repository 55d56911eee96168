//! # [Two Steps Forward](https://adventofcode.com/2016/day/17)
//!
//! We walk from the top left of 4 × 4 rooms to the vault at the bottom right. Which doors are open
//! depends on the way that we came: we take the MD5 hash of a passcode followed by our moves so
//! far. Its first four hex digits stand for up, down, left and right, and `b` to `f` mean open.
//! Part 1 wants the shortest path to the vault, and part 2 the length of the longest.
//!
//! ```text
//! hijkl        ced9   up, down and left are open, but only down has a door
//! └ hijklD     f2bc   up, left and right are open, but left is a wall
//!   ├ hijklDU  528e   back in the first room, where now only right is open
//!   └ hijklDR  5745   all closed, so this path ends
//! ```
//!
//! A search of a maze usually skips the rooms that it has seen. That would be wrong here, since a
//! room is different each time we come to it. No two paths ever meet, so they form a tree, and we
//! follow them all. That ends because most doors are closed: sooner or later each path is shut in,
//! or reaches the vault.
//!
//! We follow them with a breadth-first search, which takes the paths in the order of their length.
//! So the first to reach the vault is the shortest, and the last is the longest.

pub mod generate;
mod mistakes;

use aoc_core::prelude::*;
use md5::{Digest, Md5};

day! {
    day: 17,
    title: "Two Steps Forward",
    samples: "../samples/day17.toml",
    generator: generate::input,
    mistakes: mistakes::ALL,
    test_cost: 10,
}

const VAULT: Point = Point::new(3, 3);
/// In the order of the hash's digits.
const DOORS: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

const LONGEST_PASSCODE: usize = 1024;
/// A real passcode has about 40,000.
const MOST_PATHS: usize = 1_000_000;
const NO_ROUTE: &str = "every path ends at closed doors before the vault";

struct Path {
    room: Point,
    moves: String,
}

fn parse(text: &str) -> Result<&str> {
    let passcode = parse::line(text, Scanner::word)?;
    parse::at_most(LONGEST_PASSCODE, "characters", passcode.len(), passcode)?;
    Ok(passcode)
}

fn part1(passcode: &str) -> Result<String> {
    let arrivals = paths_to_the_vault(passcode, MOST_PATHS)?;
    arrivals.first().cloned().context(NO_ROUTE)
}

fn part2(passcode: &str) -> Result<usize> {
    let arrivals = paths_to_the_vault(passcode, MOST_PATHS)?;
    arrivals.last().map(String::len).context(NO_ROUTE)
}

/// The moves of each path that reaches the vault, the shortest first.
fn paths_to_the_vault(passcode: &str, most_paths: usize) -> Result<Vec<String>> {
    let mut waiting = VecDeque::from([Path { room: Point::ORIGIN, moves: String::new() }]);
    let mut arrivals = Vec::new();

    for _ in 0..=most_paths {
        let Some(Path { room, moves }) = waiting.pop_front() else { return Ok(arrivals) };

        // A path ends in the vault, and cannot pass through it.
        if room == VAULT {
            debugln!("a path of {} moves reaches the vault: {moves:.40}", moves.len());
            arrivals.push(moves);
            continue;
        }

        for door in open_doors(passcode, &moves) {
            if is_a_room(room + door) {
                waiting.push_back(Path {
                    room: room + door,
                    moves: format!("{moves}{}", door.letter()),
                });
            }
        }
    }
    bail!("there are more than the limit of {most_paths} paths")
}

fn open_doors(passcode: &str, moves: &str) -> Vec<Direction> {
    // Each byte of the hash holds two hex digits.
    let hash = Md5::digest(format!("{passcode}{moves}"));
    let digits = [hash[0] / 16, hash[0] % 16, hash[1] / 16, hash[1] % 16];

    let mut open = Vec::new();
    for (door, digit) in DOORS.into_iter().zip(digits) {
        if digit >= 0xb {
            open.push(door);
        }
    }
    open
}

fn is_a_room(at: Point) -> bool {
    (0..=VAULT.x).contains(&at.x) && (0..=VAULT.y).contains(&at.y)
}
