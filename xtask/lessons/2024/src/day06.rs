//! # [Guard Gallivant](https://adventofcode.com/2024/day/6)
//!
//! A guard walks straight on until something is in her way, and then turns right. Part 1 counts the
//! places that she visits before she leaves the map. Part 2 counts the places where one new
//! obstruction would make her walk in a loop.
//!
//! A turn is a move of its own, since she may have to turn twice in a corner. And coming back to a
//! place is no loop, as she may cross her own path. Only the same place with the same heading is.
//! That is cycle detection, and it is enough to note her turns:
//!
//! ```text
//! .#...
//! .+-+#    she comes up from ^, and turns at each +
//! .|.|.    with O in her way, she then turns at the first + a second time
//! O+-+.
//! .^.#.
//! ```
//!
//! An obstruction that is off her path changes nothing, so we try only the places of part 1. Each
//! try walks from the start again, since the obstruction is there all along, and she may meet it
//! early from another side.

mod fast;
mod generate;
mod mistakes;

use aoc_core::fast::TooMuchWork;
use aoc_core::prelude::*;

day! {
    day: 6,
    title: "Guard Gallivant",
    samples: "../samples/day06.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

/// Part 2 walks once for each place of the first walk. A real map takes about 20 million steps.
const MOST_STEPS: usize = 4_000_000_000;

struct Lab {
    is_blocked: Grid<bool>,
    start: Guard,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Guard {
    at: Point,
    heading: Direction,
}

fn parse(text: &str) -> Result<Lab> {
    let map = Grid::of(text, ".#^")?;
    let [at] = map.find_all(|&cell| cell == '^').collect::<Vec<_>>()[..] else {
        bail!(ParseError::at(text, "expected exactly one guard, ^"));
    };
    Ok(Lab {
        is_blocked: map.map(|&cell| cell == '#'),
        start: Guard { at, heading: Direction::Up },
    })
}

fn part1(lab: &Lab) -> Result<usize> {
    Ok(lab.visited()?.len())
}

fn part2(lab: &Lab) -> Result<usize> {
    let visited = lab.visited()?;
    let work = visited.len() * visited.len();
    ensure!(
        work <= MOST_STEPS,
        TooMuchWork::new(format!("the tries would pass the limit of {MOST_STEPS} steps"))
    );

    let mut count = 0;
    for obstruction in visited {
        if obstruction != lab.start.at && lab.has_a_loop(Some(obstruction)) {
            debugln!("an obstruction at {obstruction} makes a loop");
            count += 1;
        }
    }
    Ok(count)
}

impl Lab {
    fn visited(&self) -> Result<FastSet<Point>> {
        ensure!(!self.has_a_loop(None), "the guard never leaves");

        let mut guard = self.start;
        let mut visited = FastSet::from_iter([guard.at]);
        while let Some(next) = self.after_a_move(guard, None) {
            guard = next;
            visited.insert(guard.at);
            debugln!("she is at {}, heading {:?}", guard.at, guard.heading);
        }
        Ok(visited)
    }

    fn has_a_loop(&self, obstruction: Option<Point>) -> bool {
        let mut guard = self.start;
        let mut turns = FastSet::default();

        while let Some(next) = self.after_a_move(guard, obstruction) {
            let is_a_turn = next.at == guard.at;
            if is_a_turn && !turns.insert(guard) {
                return true;
            }
            guard = next;
        }
        false
    }

    /// She turns or she steps. It is `None` if she leaves the map.
    fn after_a_move(
        &self,
        Guard { at, heading }: Guard,
        obstruction: Option<Point>,
    ) -> Option<Guard> {
        let ahead = at + heading;
        if *self.is_blocked.get(ahead)? || Some(ahead) == obstruction {
            Some(Guard { at, heading: heading.turn_right() })
        } else {
            Some(Guard { at: ahead, heading })
        }
    }
}
