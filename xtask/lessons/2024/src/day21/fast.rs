//! The lesson's time goes on building each route as a string, and on its hash map.
//!
//! Here a table has the cost of every move on an arrow pad, and each robot makes a new table from
//! the one before. A route is two straight legs. Its cost is three moves, and one press for each
//! further step of a leg, since the arm is already there.

use super::Params;

/// A column, and a row that is counted from the row with the gap, which is in column 0.
type Key = (i8, i8);
/// The presses for going from one arrow key to another and pressing it, by their `index`.
type Costs = [[u64; 6]; 6];

const ENTER: Key = (2, 0);
const UP: Key = (1, 0);
const LEFT: Key = (0, 1);
const DOWN: Key = (1, 1);
const RIGHT: Key = (2, 1);

pub fn parse<'a>(text: &'a str, params: &Params) -> Option<Vec<&'a str>> {
    super::parse(text, params).ok()
}

pub fn part1(codes: &[&str], params: &Params) -> Option<u128> {
    complexity(codes, params.robots)
}

pub fn part2(codes: &[&str], params: &Params) -> Option<u128> {
    complexity(codes, params.more_robots)
}

fn complexity(codes: &[&str], robots: u8) -> Option<u128> {
    let mut costs = [[1; 6]; 6];
    for _ in 0..robots {
        let behind = costs;
        for from in [ENTER, UP, LEFT, DOWN, RIGHT] {
            for to in [ENTER, UP, LEFT, DOWN, RIGHT] {
                costs[index(from)][index(to)] = cheapest(&behind, from, to);
            }
        }
    }

    let mut total = 0;
    for digits in codes {
        let mut from = ENTER;
        let mut presses = 0;
        for to in digits.bytes().map(digit_key).chain([ENTER]) {
            presses += cheapest(&costs, from, to);
            from = to;
        }
        total += u128::from(presses) * digits.parse::<u128>().ok()?;
    }
    Some(total)
}

fn digit_key(digit: u8) -> Key {
    match (digit - b'0') as i8 {
        0 => (1, 0),
        number => ((number - 1) % 3, -1 - (number - 1) / 3),
    }
}

fn index((x, y): Key) -> usize {
    (3 * y + x) as usize
}

fn cheapest(costs: &Costs, from: Key, to: Key) -> u64 {
    let across = (if to.0 < from.0 { LEFT } else { RIGHT }, from.0.abs_diff(to.0));
    let upright = (if to.1 < from.1 { UP } else { DOWN }, from.1.abs_diff(to.1));

    let across_first =
        if (to.0, from.1) == (0, 0) { u64::MAX } else { route(costs, [across, upright]) };
    let upright_first =
        if (from.0, to.1) == (0, 0) { u64::MAX } else { route(costs, [upright, across]) };
    across_first.min(upright_first)
}

/// Each leg is an arrow, and how often it is pressed.
fn route(costs: &Costs, legs: [(Key, u8); 2]) -> u64 {
    let mut at = ENTER;
    let mut cost = 0;
    for (arrow, steps) in legs {
        if steps > 0 {
            cost += costs[index(at)][index(arrow)] + u64::from(steps - 1);
            at = arrow;
        }
    }
    cost + costs[index(at)][index(ENTER)]
}
