//! # [Parabolic Reflector Dish](https://adventofcode.com/2023/day/14)
//!
//! Round rocks (`O`) roll when the platform is tilted, until they meet a cube rock (`#`), the edge
//! or each other. A round rock's load is its row, counted from the south edge. Part 1 tilts north
//! once. Part 2 runs a billion spin cycles, each of which tilts north, west, south and east.
//!
//! Turning the platform clockwise brings its west edge to the north. So one function that tilts
//! north, with a turn after it, does all four tilts.
//!
//! A billion cycles would take days. But each platform decides the next, so once we see one that we
//! have seen before, the same ones must follow for ever, and we can skip whole loops:
//!
//! ```text
//! cycles     0  1  2  3  4  5  6  7
//! platform   A  B  C  D  E  C  D  E    5 is as 2 was, so from there on it repeats every 3
//! ```
//!
//! Here cycle 1,000 would be as cycle 4, since they are a multiple of 3 apart. Whole platforms must
//! be compared, because different ones can have the same load.
//!
//! This is called cycle detection. Next time, `cycle::state_after` does it for you.

mod fast;
mod generate;
mod mistakes;

use aoc_core::fast::TooMuchWork;
use aoc_core::prelude::*;

day! {
    day: 14,
    title: "Parabolic Reflector Dish",
    samples: "../samples/day14.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

const CYCLES: u64 = 1_000_000_000;
/// Every platform is kept until one repeats, so this limits both the time and the memory.
const MOST_CELLS_KEPT: usize = 1 << 28;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Cell {
    Round,
    Cube,
    Empty,
}

type Platform = Grid<Cell>;

fn parse(text: &str) -> Result<Platform> {
    let cells = Grid::of(text, "O#.")?;
    Ok(cells.map(|symbol| match symbol {
        'O' => Cell::Round,
        '#' => Cell::Cube,
        _ => Cell::Empty,
    }))
}

fn part1(platform: &Platform) -> i64 {
    let mut tilted = platform.clone();
    tilt_north(&mut tilted);
    debugln!("{}", drawing(&tilted));
    load(&tilted)
}

fn part2(platform: &Platform) -> Result<i64> {
    let most_cycles = MOST_CELLS_KEPT / platform.cells().len();
    let mut platform = platform.clone();
    let mut first_seen_after = FastMap::default();
    let mut loads = Vec::new();

    for cycles in 0..most_cycles {
        if let Some(&loop_start) = first_seen_after.get(&platform) {
            let loop_length = cycles - loop_start;
            let alike = loop_start + (CYCLES as usize - loop_start) % loop_length;
            debugln!(
                "cycle {cycles} is as cycle {loop_start} was, so the last is as cycle {alike}"
            );
            return Ok(loads[alike]);
        }

        loads.push(load(&platform));
        debugln!("after {cycles} cycles, the load is {}", loads[cycles]);

        let next = spin(&platform);
        first_seen_after.insert(platform, cycles);
        platform = next;
    }
    bail!(TooMuchWork::new(format!("nothing repeats within the limit of {most_cycles} cycles")))
}

fn spin(platform: &Platform) -> Platform {
    let mut platform = platform.clone();
    for _ in 0..4 {
        tilt_north(&mut platform);
        platform = platform.rotate_right();
    }
    platform
}

fn tilt_north(platform: &mut Platform) {
    for x in 0..platform.size().x {
        // Going down the column, this is where the next round rock will come to rest.
        let mut resting_place = Point::new(x, 0);

        for y in 0..platform.size().y {
            let at = Point::new(x, y);
            match platform[at] {
                Cell::Round => {
                    platform.swap(at, resting_place);
                    resting_place += Direction::Down;
                }
                Cell::Cube => resting_place = at + Direction::Down,
                Cell::Empty => {}
            }
        }
    }
}

fn load(platform: &Platform) -> i64 {
    let round_rocks = platform.find_all(|&cell| cell == Cell::Round);
    round_rocks.map(|at| platform.size().y - at.y).sum()
}

fn drawing(platform: &Platform) -> Grid<char> {
    platform.map(|cell| match cell {
        Cell::Round => 'O',
        Cell::Cube => '#',
        Cell::Empty => '.',
    })
}

#[cfg(test)]
mod tests;
