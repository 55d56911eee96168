//! # [Reindeer Maze](https://adventofcode.com/2024/day/16)
//!
//! A reindeer starts at `S`, facing east. A step forward costs 1, and a quarter turn 1,000. Part 1
//! wants the lowest score with which it can reach `E`. Part 2 counts the tiles that are on any path
//! with that score.
//!
//! Dijkstra's search keeps the states that it has reached in a priority queue, and always goes on
//! from the cheapest. So it settles each at its lowest score. A state must be a tile together with
//! a heading, since a dearer arrival may face the better way and save a turn. Here are two ways
//! round a wall, which meet at `c`:
//!
//! ```text
//! . . b #      over the top:  turn, step, turn, 2 steps    b facing east    2003
//! S # c E                     turn, step                   c facing south   3004
//! . . d #                     turn                         c facing east    4004
//!                             step                         E facing east    4005
//!              underneath is the same, with c facing north at 3004
//! ```
//!
//! For part 2, listing all the best paths could take for ever. Instead we walk back from the end. A
//! move is on a best path if it leads to a state that is, and costs exactly the difference between
//! the two scores. From `c` facing east at 4004, a turn back leads to 3004 facing south, and also
//! to 3004 facing north. So both ways are best paths, and we follow both.
//!
//! The search is written out here. Next time, `best_routes` in the prelude does both parts for you.

mod fast;
mod generate;
mod mistakes;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use aoc_core::prelude::*;

day! {
    day: 16,
    title: "Reindeer Maze",
    samples: "../samples/day16.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

const MOST_TILES: usize = 1_000_000;
const STEP: u64 = 1;
const TURN: u64 = 1000;

struct Maze {
    map: Grid<char>,
    start: Point,
    end: Point,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Reindeer {
    at: Point,
    heading: Direction,
}

/// The lowest score of each state that can be reached.
type Scores = FastMap<Reindeer, u64>;

fn parse(text: &str) -> Result<Maze> {
    let map = Grid::of(text, "#.SE")?;
    parse::at_most(MOST_TILES, "tiles", map.cells().len(), text)?;

    let only = |mark: char| map.find(mark).filter(|_| text.matches(mark).count() == 1);
    let (Some(start), Some(end)) = (only('S'), only('E')) else {
        bail!(ParseError::at(text, "expected exactly one S and one E"));
    };
    Ok(Maze { map, start, end })
}

fn part1(maze: &Maze) -> Result<u64> {
    maze.best_score(&maze.scores())
}

fn part2(maze: &Maze) -> Result<usize> {
    let scores = maze.scores();
    let best = maze.best_score(&scores)?;

    // Best paths may arrive with different headings.
    let mut waiting = maze.arrivals().to_vec();
    waiting.retain(|arrival| scores.get(arrival) == Some(&best));
    let mut on_a_best_path: FastSet<Reindeer> = waiting.iter().copied().collect();

    while let Some(reindeer) = waiting.pop() {
        for (before, cost) in reindeer.moves(-1) {
            let fits = scores.get(&before).is_some_and(|score| score + cost == scores[&reindeer]);
            if fits && on_a_best_path.insert(before) {
                waiting.push(before);
            }
        }
    }

    let tiles: FastSet<Point> = on_a_best_path.iter().map(|reindeer| reindeer.at).collect();
    debugln!(
        "{}",
        Grid::from_fn(maze.map.width(), maze.map.height(), |at| if tiles.contains(&at) {
            'O'
        } else {
            maze.map[at]
        })
    );
    Ok(tiles.len())
}

impl Maze {
    fn scores(&self) -> Scores {
        let mut scores = Scores::default();

        // A heap gives its greatest item first, so `Reverse` makes it give the cheapest.
        let mut waiting = BinaryHeap::new();
        waiting.push(Reverse((0, Reindeer { at: self.start, heading: Direction::Right })));

        while let Some(Reverse((score, reindeer))) = waiting.pop() {
            if scores.contains_key(&reindeer) {
                continue;
            }
            scores.insert(reindeer, score);
            debugln!("{} facing {:?} has a score of {score}", reindeer.at, reindeer.heading);

            for (next, cost) in reindeer.moves(1) {
                if self.map.get(next.at).is_some_and(|&tile| tile != '#') {
                    waiting.push(Reverse((score + cost, next)));
                }
            }
        }
        scores
    }

    fn best_score(&self, scores: &Scores) -> Result<u64> {
        let best = self.arrivals().iter().filter_map(|arrival| scores.get(arrival)).min();
        best.copied().context("no path leads to E")
    }

    fn arrivals(&self) -> [Reindeer; 4] {
        Direction::ALL.map(|heading| Reindeer { at: self.end, heading })
    }
}

impl Reindeer {
    /// A step and both turns, each with its cost. With a `stride` of -1, they are the moves that lead here.
    fn moves(self, stride: i64) -> [(Self, u64); 3] {
        [
            (Self { at: self.at + self.heading * stride, ..self }, STEP),
            (Self { heading: self.heading.turn_left(), ..self }, TURN),
            (Self { heading: self.heading.turn_right(), ..self }, TURN),
        ]
    }
}
