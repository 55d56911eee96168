//! # [Restroom Redoubt](https://adventofcode.com/2024/day/14)
//!
//! Robots move in straight lines through a room that wraps round at its edges. Part 1 multiplies
//! how many are in each quarter of the room after 100 seconds. Part 2 asks when they first form a
//! picture of a tree.
//!
//! Nothing need be stepped. After `t` seconds a robot is at its start plus `t` times its velocity,
//! wrapped into the room. That is modular arithmetic, and the trap is that a remainder must not be
//! negative. In a room 11 wide, 2 − 3 must become 10, but `-1 % 11` is −1. `rem_euclid` gives 10,
//! and `Point::wrap` does that on both axes.
//!
//! The puzzle does not say what the picture looks like, but any picture is far more bunched up than
//! noise is. The variance measures that: it is the mean of the squared distances from the average.
//! The columns repeat every 101 seconds, so we find the one of those seconds at which the robots'
//! columns have the lowest variance. The same goes for the rows, which repeat every 103. The
//! picture comes when both hold:
//!
//! ```text
//! columns bunch at second 2, and every 5 after    2, 7, 12, 17, …
//! rows bunch at second 3, and every 7 after       3, 10, 17, …       so the picture comes at 17
//! ```
//!
//! So we start at the columns' second, and add 101 until the remainder by 103 is the rows' second.
//! The Chinese remainder theorem promises that it will be, and next time `math::chinese_remainder`
//! finds it for you. A real picture has a frame, so we check for a long line of robots.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 14,
    title: "Restroom Redoubt",
    samples: "../samples/day14.toml",
    params: {
        /// The columns of the room.
        width: u8 = 101,
        /// Its rows.
        height: u8 = 103,
    },
    fast: fast,
    generator: generate::input,
    cuts: generate::keeps_promises,
    mistakes: mistakes::ALL,
    test_cost: 4,
}

const MOST_ROBOTS: usize = 100_000;
/// A real frame is 31 wide.
const SHORTEST_FRAME: i64 = 10;

#[derive(Clone, Copy)]
struct Robot {
    start: Point,
    velocity: Point,
}

struct Room {
    size: Point,
    robots: Vec<Robot>,
}

fn parse(text: &str, params: &Params) -> Result<Room> {
    let size = Point::new(params.width.into(), params.height.into());
    ensure!(size.x > 0 && size.y > 0, "the room needs at least one tile");

    let robots = parse::lines(text, |line| {
        line.expect("p=")?;
        let x = line.integer_in(0..=size.x - 1)?;
        line.expect(",")?;
        let y = line.integer_in(0..=size.y - 1)?;

        line.expect("v=")?;
        let [across, down]: [i16; 2] = line.integers(",")?;
        Ok(Robot { start: Point::new(x, y), velocity: Point::new(across.into(), down.into()) })
    })?;
    parse::at_most(MOST_ROBOTS, "robots", robots.len(), text)?;
    Ok(Room { size, robots })
}

fn part1(room: &Room) -> u64 {
    let middle = Point::new(room.size.x / 2, room.size.y / 2);
    let mut quadrants = [[0; 2]; 2];

    for at in room.after(100) {
        debugln!("a robot ends at {at}");
        if at.x != middle.x && at.y != middle.y {
            quadrants[usize::from(at.y > middle.y)][usize::from(at.x > middle.x)] += 1;
        }
    }
    debugln!("the quadrants have {quadrants:?}");
    quadrants.iter().flatten().product()
}

fn part2(room: &Room) -> Result<i64> {
    let for_columns = room.most_bunched(room.size.x, |at| at.x);
    let for_rows = room.most_bunched(room.size.y, |at| at.y);
    debugln!("the columns bunch up after {for_columns} seconds, and the rows after {for_rows}");

    for laps in 0..room.size.y {
        let seconds = for_columns + laps * room.size.x;
        if seconds % room.size.y == for_rows && has_a_frame(&room.after(seconds)) {
            return Ok(seconds);
        }
    }
    bail!("the robots never form a picture with a frame")
}

impl Room {
    fn after(&self, seconds: i64) -> Vec<Point> {
        self.robots
            .iter()
            .map(|robot| (robot.start + robot.velocity * seconds).wrap(self.size))
            .collect()
    }

    /// The second of one `period` at which the robots are closest together along one axis.
    fn most_bunched(&self, period: i64, axis: fn(Point) -> i64) -> i64 {
        let spread =
            |&seconds: &i64| variance(&Vec::from_iter(self.after(seconds).into_iter().map(axis)));
        (0..period).min_by_key(spread).unwrap_or(0)
    }
}

/// The variance equals the mean of the squares, less the square of the mean. Here it is multiplied by
/// the square of the count, so that it stays a whole number.
fn variance(values: &[i64]) -> i64 {
    let sum: i64 = values.iter().sum();
    let sum_of_squares: i64 = values.iter().map(|value| value * value).sum();
    values.len() as i64 * sum_of_squares - sum * sum
}

fn has_a_frame(places: &[Point]) -> bool {
    let taken: FastSet<Point> = places.iter().copied().collect();
    places.iter().any(|&at| (1..SHORTEST_FRAME).all(|x| taken.contains(&(at + (x, 0)))))
}
