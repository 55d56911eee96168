//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

/// Paths that pass through the vault often go on for ever, and then the player has no answer either.
const MOST_HASHED_BYTES: usize = 200_000_000;

pub const ALL: &[Mistake] = &[
    Mistake::part1("takes the first path that a depth-first search finds", |text| {
        depth_first(text, |path| path.room != VAULT)?.first().cloned().into_text()
    }),
    Mistake::both("keeps the line end after the passcode", |text, part| {
        let passcode = format!("{text}\n");
        if part == Part::One { part1(&passcode) } else { part2(&passcode).into_text() }
    }),
    Mistake::part2("lets a path go on through the vault", |text| {
        depth_first(text, |_| true)?.iter().map(String::len).max().into_text()
    }),
    Mistake::part2("takes the last path that a depth-first search finds for the longest", |text| {
        depth_first(text, |path| path.room != VAULT)?.last().map(String::len).into_text()
    }),
    Mistake::part2("counts the passcode as a part of the path", |text| {
        (text.len() + part2(text)?).into_text()
    }),
];

fn start() -> Path {
    Path { room: Point::ORIGIN, moves: String::new() }
}

fn longer_paths(passcode: &str, path: &Path) -> Vec<Path> {
    let doors =
        open_doors(passcode, &path.moves).into_iter().filter(|&door| is_a_room(path.room + door));
    doors
        .map(|door| Path {
            room: path.room + door,
            moves: format!("{}{}", path.moves, door.letter()),
        })
        .collect()
}

/// The moves of each path to the vault, as they are found.
fn depth_first(passcode: &str, goes_on: fn(&Path) -> bool) -> Result<Vec<String>> {
    let mut waiting = vec![start()];
    let mut arrivals = Vec::new();
    let mut hashed = 0;

    while let Some(path) = waiting.pop() {
        hashed += passcode.len() + path.moves.len();
        ensure!(hashed <= MOST_HASHED_BYTES, "the search does not end");

        if goes_on(&path) {
            waiting.extend(longer_paths(passcode, &path));
        }
        if path.room == VAULT {
            arrivals.push(path.moves);
        }
    }
    Ok(arrivals)
}
