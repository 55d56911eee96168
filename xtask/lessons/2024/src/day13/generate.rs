//! As in real inputs, a button moves from 11 to 99 each way, the two are never parallel, and a
//! machine can be won in one part or in neither. No whole solution is negative, or in part 1 over
//! 100. On some machines, only one of the two counts comes out whole.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

use super::{FURTHER, MOST_PRESSES, Machine, Presses, cross};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut blocks = Vec::new();
    while blocks.len() < scale.count(2, 320) {
        if let Some(Machine { a, b, prize }) = machine(rng) {
            blocks.push(format!(
                "Button A: X+{}, Y+{}\nButton B: X+{}, Y+{}\nPrize: X={}, Y={}",
                a.x, a.y, b.x, b.y, prize.x, prize.y
            ));
        }
    }
    blocks.join("\n\n")
}

/// Whole machines may go.
pub fn keeps_promises(text: &str) -> bool {
    text.split("\n\n").all(|block| block.lines().count() == 3) && super::parse(text).is_ok()
}

fn machine(rng: &mut Rng) -> Option<Machine> {
    let [a, b] = [(); 2].map(|()| Point::new(rng.range(11..=99), rng.range(11..=99)));
    let divisor = cross(a, b);
    if divisor == 0 {
        return None;
    }

    let near = a * rng.range(1..=MOST_PRESSES) + b * rng.range(1..=MOST_PRESSES);
    let far = near + (FURTHER, FURTHER);
    let divisor_of_b = math::gcd(b.x, b.y);
    let prize = match rng.range(0..8) {
        0 => near + Point::new(b.x / divisor_of_b, b.y / divisor_of_b),
        1 => near + (rng.range(1..50), 0),
        2..5 => near,
        _ => a * (cross(far, b) / divisor) + b * (cross(a, far) / divisor) - (FURTHER, FURTHER),
    };

    let machine = Machine { a, b, prize };
    let is_fair = prize.x > 0
        && prize.y > 0
        && is_usual(machine, MOST_PRESSES)
        && is_usual(machine.further_away(), i64::MAX);
    is_fair.then_some(machine)
}

/// Whether a program that only tests for whole numbers is right about it.
fn is_usual(Machine { a, b, prize }: Machine, most: i64) -> bool {
    let presses = Presses { a: cross(prize, b) / cross(a, b), b: cross(a, prize) / cross(a, b) };
    a * presses.a + b * presses.b != prize || presses.are_within(most)
}
