//! # [Air Duct Spelunking](https://adventofcode.com/2016/day/24)
//!
//! A robot starts at `0` in a maze of ducts, and must visit every other number, in any order. We
//! want the fewest steps. In part 2 it must also come back to `0`.
//!
//! Between one number and the next, the robot always takes a shortest way. So all that matters of
//! the maze is how far apart the numbers are, and a breadth-first search from each tells us that:
//!
//! ```text
//! ##############         0   1   2   3
//! #2..0.1.....3#    0    0   2   3   8      0, 1, 2, 3 takes 2 + 5 + 11 = 18 steps
//! ##############    1    2   0   5   6      0, 2, 1, 3 takes 3 + 5 + 6 = 14 steps
//!                   2    3   5   0  11
//!                   3    8   6  11   0
//! ```
//!
//! What is left is to choose the order. Going to the nearest number each time gives the 18 above,
//! so we must try every order. A real maze has seven numbers besides `0`, which makes only 5,040.
//! To try them all, add one number that is not yet visited, recurse, and take it off again, which
//! is backtracking. This is known as the travelling salesman problem.

mod fast;
mod generate;
mod mistakes;
#[cfg(test)]
mod tests;

use aoc_core::prelude::*;

day! {
    day: 24,
    title: "Air Duct Spelunking",
    samples: "../samples/day24.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

/// The steps from each location to each other. The robot's start is the first.
type Steps = Vec<Vec<usize>>;

#[derive(Clone, Copy, PartialEq)]
enum Finish {
    Anywhere,
    AtTheStart,
}

fn parse(text: &str) -> Result<Steps> {
    let ducts = Grid::of(text, "#.0123456789")?;

    let mut locations: Vec<Point> = Vec::new();
    for number in '0'..='9' {
        let mut found = ducts.find_all(|&cell| cell == number);
        locations.extend(found.next());
        if let Some(twin) = found.next() {
            return Err(ducts.error_at(text, twin, "this number is there twice"));
        }
    }
    ensure!(ducts.find('0').is_some(), ParseError::at(text, "there is no 0"));

    steps_between(&locations, &ducts, text)
}

/// Both parts need only this table, so it is made once.
fn steps_between(locations: &[Point], ducts: &Grid<char>, text: &str) -> Result<Steps> {
    locations.iter().map(|&from| steps_from(from, locations, ducts, text)).collect()
}

fn steps_from(
    start: Point,
    locations: &[Point],
    ducts: &Grid<char>,
    text: &str,
) -> Result<Vec<usize>> {
    let open_neighbours = |&at: &Point| ducts.neighbours(at).filter(|&next| ducts[next] != '#');
    let steps_to = distances([start], open_neighbours);

    let mut steps = Vec::new();
    for &location in locations {
        match steps_to.get(&location) {
            Some(&count) => steps.push(count),
            None => return Err(ducts.error_at(text, location, "this place cannot be reached")),
        }
    }
    debugln!("from {}, the numbers are {steps:?} steps away", ducts[start]);
    Ok(steps)
}

fn part1(steps: &Steps) -> usize {
    shortest_tour(steps, &mut vec![0], Finish::Anywhere)
}

fn part2(steps: &Steps) -> usize {
    shortest_tour(steps, &mut vec![0], Finish::AtTheStart)
}

/// The fewest steps that are still to go, for a robot that has been to `visited`, in that order.
fn shortest_tour(steps: &Steps, visited: &mut Vec<usize>, finish: Finish) -> usize {
    let here = visited[visited.len() - 1];
    if visited.len() == steps.len() {
        return if finish == Finish::AtTheStart { steps[here][0] } else { 0 };
    }

    let mut shortest = usize::MAX;
    for next in 0..steps.len() {
        if visited.contains(&next) {
            continue;
        }
        visited.push(next);
        shortest = shortest.min(steps[here][next] + shortest_tour(steps, visited, finish));
        visited.pop();
    }

    if visited.len() <= 2 {
        debugln!("after {visited:?}, at least {shortest} steps are left");
    }
    shortest
}
