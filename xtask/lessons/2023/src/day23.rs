//! # [A Long Walk](https://adventofcode.com/2023/day/23)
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
//! Shrinking a maze like that is called graph contraction. It is written out here, and next time
//! `Grid::junctions` does it for you.
//!
//! Then a depth-first search tries each corridor out of a junction, and backs out again to try the
//! next, which is backtracking.

mod fast;
mod generate;
mod mistakes;

use aoc_core::fast::TooMuchWork;
use aoc_core::prelude::*;

day! {
    day: 23,
    title: "A Long Walk",
    samples: "../samples/day23.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

const MOST_JUNCTIONS: usize = 100_000;
/// A real part 2 takes about 30 million.
const MOST_VISITS: usize = 200_000_000;

/// The numbers of the two gaps among the junctions.
const START: usize = 0;
const END: usize = 1;

struct Maze {
    map: Grid<char>,
    /// The two gaps, and then each tile with three or more open neighbours.
    junctions: Vec<Point>,
}

/// A corridor that may be taken.
struct Trail {
    to: usize,
    steps: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Slopes {
    Slippery,
    Dry,
}

fn parse(text: &str) -> Result<Maze> {
    let map = Grid::of(text, "#.^>v<")?;
    let mut junctions = vec![gap(&map, Direction::Up, text)?, gap(&map, Direction::Down, text)?];

    let is_a_fork = |&at: &Point| open_neighbours(&map, at).count() > 2;
    junctions.extend(map.find_all(|&tile| tile != '#').filter(is_a_fork));
    parse::at_most(MOST_JUNCTIONS, "junctions", junctions.len() - 2, text)?;
    Ok(Maze { map, junctions })
}

fn gap(map: &Grid<char>, side: Direction, text: &str) -> Result<Point> {
    let gaps: Vec<Point> = map.edge(side).filter(|&at| map[at] != '#').collect();
    if gaps.len() != 1 || map.height() == 1 {
        let place = map.edge(side).next().unwrap_or_default();
        return Err(map.error_at(
            text,
            place,
            "expected one gap in the first row, and one in the last",
        ));
    }
    Ok(gaps[0])
}

fn open_neighbours(map: &Grid<char>, at: Point) -> impl Iterator<Item = Point> {
    map.neighbours(at).filter(|&next| map[next] != '#')
}

fn part1(maze: &Maze) -> Result<usize> {
    longest_hike(&maze.trails(Slopes::Slippery))
}

fn part2(maze: &Maze) -> Result<usize> {
    longest_hike(&maze.trails(Slopes::Dry))
}

impl Maze {
    /// The trails out of each junction.
    fn trails(&self, slopes: Slopes) -> Vec<Vec<Trail>> {
        let numbers: FastMap<Point, usize> = self.junctions.iter().copied().zip(0..).collect();

        let mut trails = Vec::new();
        for &junction in &self.junctions {
            let first_tiles = open_neighbours(&self.map, junction);
            trails.push(
                first_tiles
                    .filter_map(|first| self.follow(junction, first, &numbers, slopes))
                    .collect(),
            );
        }
        trails
    }

    /// Walks a corridor to the next junction. It is `None` at a dead end, or against a slope.
    fn follow(
        &self,
        junction: Point,
        first: Point,
        numbers: &FastMap<Point, usize>,
        slopes: Slopes,
    ) -> Option<Trail> {
        let mut behind = junction;
        let mut at = first;
        let mut steps = 1;

        loop {
            let slope =
                Direction::from_char(self.map[behind]).filter(|_| slopes == Slopes::Slippery);
            if slope.is_some_and(|downhill| behind + downhill != at) {
                return None;
            }
            if let Some(&to) = numbers.get(&at) {
                debugln!("from {junction}, {steps} steps lead to {at}");
                return Some(Trail { to, steps });
            }

            // In a corridor there is only one way on.
            let ahead = open_neighbours(&self.map, at).find(|&next| next != behind)?;
            behind = at;
            at = ahead;
            steps += 1;
        }
    }
}

fn longest_hike(trails: &[Vec<Trail>]) -> Result<usize> {
    let mut hiker = Hiker { trails, is_on_the_hike: vec![false; trails.len()], visits: 0 };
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
        if junction == END {
            return Some(0);
        }

        self.is_on_the_hike[junction] = true;
        let mut longest = None;
        for trail in &self.trails[junction] {
            if !self.is_on_the_hike[trail.to]
                && self.may_go_on()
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

    /// Counts a visit. Past the limit the search winds up, and its result is not used.
    fn may_go_on(&mut self) -> bool {
        self.visits += 1;
        self.visits <= MOST_VISITS
    }
}

#[cfg(test)]
mod tests;
