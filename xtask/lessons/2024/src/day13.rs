//! # [Claw Contraption](https://adventofcode.com/2024/day/13)
//!
//! Each machine has two buttons, which move its claw by fixed amounts. A press of A costs 3 tokens,
//! and one of B costs 1. We add up the fewest tokens that put each claw exactly on its prize, where
//! that can be done. In part 1, no button is pressed more than 100 times. In part 2 that limit is
//! gone, and every prize is ten trillion further away on both axes.
//!
//! That is too far to try presses. But "the fewest" is a feint. With `a` and `b` presses, each axis
//! gives one linear equation, and two equations in two unknowns have just one solution:
//!
//! ```text
//! 94a + 22b = 8400     times 67:   6298a + 1474b = 562800
//! 34a + 67b = 5400     times 22:    748a + 1474b = 118800
//!                      subtract:   5550a         = 444000,  so a = 80, and likewise b = 40
//! ```
//!
//! Doing that once with letters gives Cramer's rule. With `P` for the prize, and `A` and `B` for
//! the buttons' moves:
//!
//! ```text
//! a = (Px·By − Py·Bx) / (Ax·By − Ay·Bx)      each bracket is called a cross product,
//! b = (Ax·Py − Ay·Px) / (Ax·By − Ay·Bx)      so a is cross(P, B) / cross(A, B)
//! ```
//!
//! A prize can be won only if both counts come out whole and not negative. We test that with
//! remainders, which are exact, where floats round.
//!
//! The rule fails if the two buttons push the same way. Real ones never do, and `parallel.rs` is
//! for those that do.

mod fast;
mod generate;
mod mistakes;
mod parallel;

use std::ops::RangeInclusive;

use aoc_core::prelude::*;

day! {
    day: 13,
    title: "Claw Contraption",
    samples: "../samples/day13.toml",
    fast: fast,
    generator: generate::input,
    cuts: generate::keeps_promises,
    mistakes: mistakes::ALL,
}

const LONGEST_MOVE: i64 = 1000;
const FURTHER: i64 = 10_000_000_000_000;
const MOST_PRESSES: i64 = 100;

#[derive(Clone, Copy)]
struct Machine {
    a: Point,
    b: Point,
    prize: Point,
}

#[derive(Clone, Copy, Debug)]
struct Presses {
    a: i64,
    b: i64,
}

fn parse(text: &str) -> Result<Vec<Machine>> {
    let mut scanner = Scanner::new(text);
    let mut machines = Vec::new();
    while scanner.has_more() {
        let a = place(&mut scanner, ["Button A: X+", "Y+"], 1..=LONGEST_MOVE)?;
        let b = place(&mut scanner, ["Button B: X+", "Y+"], 1..=LONGEST_MOVE)?;
        let prize = place(&mut scanner, ["Prize: X=", "Y="], 0..=2 * FURTHER)?;
        machines.push(Machine { a, b, prize });
    }
    Ok(machines)
}

fn place(scanner: &mut Scanner, labels: [&str; 2], allowed: RangeInclusive<i64>) -> Result<Point> {
    scanner.skip_blank_lines();
    scanner.expect(labels[0])?;
    let x = scanner.integer_in(allowed.clone())?;
    scanner.expect(",")?;
    scanner.expect(labels[1])?;
    let y = scanner.integer_in(allowed)?;
    scanner.end_line()?;
    Ok(Point::new(x, y))
}

fn part1(machines: &[Machine]) -> i128 {
    let wins = machines.iter().filter_map(|machine| machine.presses(MOST_PRESSES));
    wins.map(Presses::tokens).sum()
}

fn part2(machines: &[Machine]) -> i128 {
    let wins = machines.iter().filter_map(|machine| machine.further_away().presses(i64::MAX));
    wins.map(Presses::tokens).sum()
}

impl Machine {
    fn further_away(self) -> Self {
        Self { prize: self.prize + (FURTHER, FURTHER), ..self }
    }

    /// The cheapest way to win, with no button pressed more than `most` times.
    fn presses(self, most: i64) -> Option<Presses> {
        let divisor = cross(self.a, self.b);
        if divisor == 0 {
            return parallel::presses(self, most);
        }

        let for_a = cross(self.prize, self.b);
        let for_b = cross(self.a, self.prize);
        debugln!(
            "the prize at {} takes {for_a}/{divisor} of A and {for_b}/{divisor} of B",
            self.prize
        );
        if for_a % divisor != 0 || for_b % divisor != 0 {
            return None;
        }

        let presses = Presses { a: for_a / divisor, b: for_b / divisor };
        presses.are_within(most).then_some(presses)
    }
}

/// The cross product, which is 0 if the two point the same way.
fn cross(one: Point, other: Point) -> i64 {
    one.x * other.y - one.y * other.x
}

impl Presses {
    fn are_within(self, most: i64) -> bool {
        (0..=most).contains(&self.a) && (0..=most).contains(&self.b)
    }

    fn tokens(self) -> i128 {
        i128::from(3 * self.a + self.b)
    }
}
