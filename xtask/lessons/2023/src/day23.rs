//! # A Long Walk
//!
//! We want the longest hike through a maze, from the gap in its top row to the gap in its bottom
//! row, that never steps on a tile twice. In part 1, a slope (`>`, `v` and so on) can only be left
//! the way that it points. In part 2, slopes are like any other path.
//!
//! Unlike the shortest way, the longest has no quick method: we must try every hike. Doing so tile
//! by tile is too slow for part 2. But the maze is nearly all corridors, where there is no choice
//! to make. So first shrink it to its junctions, some three dozen, and the corridors' lengths:
//!
//! ```text
//! #S#####       S ─1─ A ──┐
//! #A....#             │   │
//! #.###.#             2   10     the longest hike takes 1 + 10 + 1 = 12 steps
//! #B....#             │   │
//! #E#####       E ─1─ B ──┘
//! ```
//!
//! Then a depth-first search tries each corridor out of a junction, and backs out again to try the
//! next.

mod fast;
mod generate;

use aoc_core::fast::TooMuchWork;
use aoc_core::grid::{Corridor, Junction};
use aoc_core::prelude::*;

day! {
    day: 23,
    title: "A Long Walk",
    samples: "../samples/day23.toml",
    fast: fast,
    generator: generate::input,
}

const MOST_JUNCTIONS: usize = 100_000;
/// A real part 2 takes about 30 million.
const MOST_VISITS: usize = 200_000_000;

/// The first two junctions, since they are given to `junctions` as its landmarks.
const START: usize = 0;
const END: usize = 1;

struct Maze {
    map: Grid<char>,
    junctions: Vec<Junction>,
}

/// A corridor that may be taken.
struct Trail {
    to: usize,
    steps: usize,
}

fn parse(text: &str) -> Result<Maze> {
    let map = Grid::of(text, "#.^>v<")?;
    let is_open = |tile: &char| *tile != '#';

    let mut landmarks = Vec::new();
    for side in [Direction::Up, Direction::Down] {
        let gaps: Vec<Point> = map.edge(side).filter(|&at| is_open(&map[at])).collect();
        if gaps.len() != 1 || map.height() == 1 {
            let place = map.edge(side).next().unwrap_or_default();
            return Err(map.error_at(
                text,
                place,
                "expected one gap in the first row, and one in the last",
            ));
        }
        landmarks.push(gaps[0]);
    }

    // An open field would have a junction on every tile, so count them before doing more.
    let is_a_fork =
        |at: &Point| map.neighbours(*at).filter(|&next| is_open(&map[next])).count() > 2;
    parse::at_most(
        MOST_JUNCTIONS,
        "junctions",
        map.find_all(is_open).filter(is_a_fork).count(),
        text,
    )?;

    // A junction is a landmark, or a tile with three or more open neighbours. This follows each
    // corridor from one to the next.
    let junctions = map.junctions(&landmarks, is_open);
    Ok(Maze { map, junctions })
}

fn part1(maze: &Maze) -> Result<usize> {
    longest_hike(maze, |corridor| obeys_the_slopes(&maze.map, corridor))
}

fn part2(maze: &Maze) -> Result<usize> {
    longest_hike(maze, |_| true)
}

fn obeys_the_slopes(map: &Grid<char>, corridor: &Corridor) -> bool {
    corridor.path.windows(2).all(|step| match Direction::from_char(map[step[0]]) {
        Some(slope) => step[0] + slope == step[1],
        None => true,
    })
}

fn longest_hike(maze: &Maze, may_take: impl Fn(&Corridor) -> bool) -> Result<usize> {
    let mut trails = Vec::new();
    for junction in &maze.junctions {
        let allowed = junction.corridors.iter().filter(|corridor| may_take(corridor));
        trails.push(
            allowed.map(|corridor| Trail { to: corridor.to, steps: corridor.steps() }).collect(),
        );
    }

    let mut hiker = Hiker { trails: &trails, is_on_the_hike: vec![false; trails.len()], visits: 0 };
    let longest = hiker.longest_from(START);
    ensure!(
        hiker.visits <= MOST_VISITS,
        TooMuchWork::new(format!("trying every hike passes the limit of {MOST_VISITS} visits"))
    );
    longest.context("no hike reaches the end")
}

struct Hiker<'a> {
    /// The trails out of each junction.
    trails: &'a [Vec<Trail>],
    /// Whether each junction is on the hike that is being tried.
    is_on_the_hike: Vec<bool>,
    visits: usize,
}

impl Hiker<'_> {
    /// The most steps from `junction` to the end, or `None` if the hike so far has cut the end off.
    fn longest_from(&mut self, junction: usize) -> Option<usize> {
        self.visits += 1;
        if self.visits > MOST_VISITS {
            return None;
        }
        if junction == END {
            return Some(0);
        }

        self.is_on_the_hike[junction] = true;
        let mut longest = None;
        for trail in &self.trails[junction] {
            if !self.is_on_the_hike[trail.to]
                && let Some(rest) = self.longest_from(trail.to)
            {
                // `None` counts as less than any `Some`.
                longest = longest.max(Some(trail.steps + rest));
            }
        }

        // Backing out frees the junction for other hikes.
        self.is_on_the_hike[junction] = false;
        longest
    }
}

#[cfg(test)]
mod tests;
