//! # [Keypad Conundrum](https://adventofcode.com/2024/day/21)
//!
//! A robot types a code on a number pad. We steer it from an arrow pad, which another robot types
//! on, and so on: through 2 such robots in part 1, and 25 in part 2. No arm may pass over a pad's
//! gap. We want our own fewest presses for each code, times the code's number.
//!
//! ```text
//! 7 8 9
//! 4 5 6          ^ A
//! 1 2 3        < v >
//!   0 A
//! ```
//!
//! The presses run to billions, so we count them and never write them down. Think of the pads as a
//! stack, with the number pad at the bottom and ourselves on top. The insight is that after any
//! press on a pad, all the robots above it are resting on their `A`. So the cost of going from one
//! key to the next depends only on those two keys, and on how many robots are above:
//!
//! ```text
//! to type       0     2    9
//! its pad gets  <A    ^A   ^^>A  or  >^^A     each of these is typed from A, and ends on A
//! ```
//!
//! A zigzag is never better than going straight and then turning, since pressing one arrow again is
//! free of travel. That leaves two routes, across first or down first. They look equally long, but
//! can differ a few robots further up. So we cost both by recursion, and take the cheaper:
//!
//! ```text
//! from A to 2     one pad up, 9 presses     two pads up
//! <^A             v<<A >^A >A               21 presses
//! ^<A             <A v<A >>^A               25 presses, as it goes to the far key < twice
//! ```
//!
//! There are only a few dozen pairs of keys at each level, so we remember each cost. This is called
//! memoisation.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 21,
    title: "Keypad Conundrum",
    samples: "../samples/day21.toml",
    params: {
        /// The robots at arrow pads in part 1.
        robots: u8 = 2,
        /// And in part 2.
        more_robots: u8 = 25,
    },
    fast: fast,
    generator: generate::input,
    cuts: aoc_core::generate::any_lines,
    mistakes: mistakes::ALL,
}

/// Each robot multiplies the presses by about 2.5, so this keeps them within 64 bits.
const MOST_ROBOTS: u8 = 40;

/// The rows of a pad, each of three keys. A space is the gap.
type Pad = &'static str;

const NUMBERS: Pad = "789456123 0A";
const ARROWS: Pad = " ^A<v>";

/// The cost of going from one arrow key to another and pressing it, by how many robots are above.
type Known = FastMap<(char, char, u8), u64>;

fn parse<'a>(text: &'a str, params: &Params) -> Result<Vec<&'a str>> {
    ensure!(
        params.robots.max(params.more_robots) <= MOST_ROBOTS,
        "the limit is {MOST_ROBOTS} robots"
    );
    parse::lines(text, |line| {
        let digits = line.characters("a digit", char::is_ascii_digit)?;
        ensure!(digits.len() == 3, ParseError::at(digits, "a code has three digits"));
        line.expect("A")?;
        Ok(digits)
    })
}

fn part1(codes: &[&str], params: &Params) -> Result<u128> {
    complexity(codes, params.robots)
}

fn part2(codes: &[&str], params: &Params) -> Result<u128> {
    complexity(codes, params.more_robots)
}

/// Each code is given without its `A`.
fn complexity(codes: &[&str], robots: u8) -> Result<u128> {
    let mut known = Known::default();
    let mut total = 0;
    for digits in codes {
        let presses = presses(&format!("{digits}A"), NUMBERS, robots, &mut known);
        debugln!("{digits}A takes {presses} presses");
        total += u128::from(presses) * number::<u128>(digits)?;
    }
    Ok(total)
}

/// Our presses for a robot to type `keys` on `pad`, when so many `robots` stand between it and us.
fn presses(keys: &str, pad: Pad, robots: u8, known: &mut Known) -> u64 {
    let mut total = 0;
    let mut from = 'A';
    for to in keys.chars() {
        total += presses_for_one_key(from, to, pad, robots, known);
        from = to;
    }
    total
}

fn presses_for_one_key(from: char, to: char, pad: Pad, robots: u8, known: &mut Known) -> u64 {
    // The number pad has more robots above it than any arrow pad, so the two never share an entry.
    if let Some(&cost) = known.get(&(from, to, robots)) {
        return cost;
    }

    let mut cheapest = u64::MAX;
    for route in routes(from, to, pad) {
        let cost = if robots == 0 {
            route.len() as u64
        } else {
            presses(&route, ARROWS, robots - 1, known)
        };
        cheapest = cheapest.min(cost);
    }
    known.insert((from, to, robots), cheapest);
    cheapest
}

/// The arrows that lead from one key to another with at most one turn, and then the `A` that presses it.
fn routes(from: char, to: char, pad: Pad) -> Vec<String> {
    let [start, end, gap] = [from, to, ' '].map(|key| place(key, pad));
    let way = end - start;
    let across = if way.x < 0 { "<" } else { ">" }.repeat(way.x.unsigned_abs() as usize);
    let down = if way.y < 0 { "^" } else { "v" }.repeat(way.y.unsigned_abs() as usize);

    // The gap is in a corner of the pad, so a route can meet it only where it turns.
    let mut routes = Vec::new();
    if Point::new(end.x, start.y) != gap {
        routes.push(format!("{across}{down}A"));
    }
    if Point::new(start.x, end.y) != gap {
        routes.push(format!("{down}{across}A"));
    }
    routes
}

fn place(key: char, pad: Pad) -> Point {
    let index = pad.find(key).expect("the pad has that key") as i64;
    Point::new(index % 3, index / 3)
}
