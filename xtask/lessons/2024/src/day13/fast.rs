//! The lesson's time goes on its careful parser.
//!
//! Here the labels are compared whole, and both parts are solved as each machine is read. If A's
//! presses are a whole number, one axis alone gives B's. Parallel buttons are left to the lesson.

use aoc_core::fast::Cursor;
use aoc_core::prelude::*;

use super::{FURTHER, LONGEST_MOVE, MOST_PRESSES};

#[derive(Default)]
pub struct Tokens {
    near: i128,
    far: i128,
}

pub fn parse(text: &str) -> Option<Tokens> {
    let mut tokens = Tokens::default();
    let mut cursor = Cursor::new(text);
    while !cursor.is_done() {
        let a = place(&mut cursor, b"Button A: X+", b", Y+")?;
        let b = place(&mut cursor, b"Button B: X+", b", Y+")?;
        let prize = place(&mut cursor, b"Prize: X=", b", Y=")?;
        cursor.eat(b"\n");

        let moves_are_sound = [a.x, a.y, b.x, b.y].iter().all(|it| (1..=LONGEST_MOVE).contains(it));
        if !moves_are_sound || a.x * b.y == a.y * b.x {
            return None;
        }
        tokens.near += i128::from(cost(a, b, prize, MOST_PRESSES));
        tokens.far += i128::from(cost(a, b, prize + (FURTHER, FURTHER), i64::MAX));
    }
    Some(tokens)
}

pub fn part1(tokens: &Tokens) -> Option<i128> {
    Some(tokens.near)
}

pub fn part2(tokens: &Tokens) -> Option<i128> {
    Some(tokens.far)
}

#[inline(always)]
fn place<const N: usize>(cursor: &mut Cursor, label: &[u8; N], between: &[u8; 4]) -> Option<Point> {
    cursor.expect(label)?;
    let x = cursor.short_number()?;
    cursor.expect(between)?;
    let y = cursor.short_number()?;
    cursor.end_line()?;
    Some(Point::new(x as i64, y as i64))
}

/// It is 0 for a prize that cannot be won.
#[inline(always)]
fn cost(a: Point, b: Point, prize: Point, most: i64) -> i64 {
    let divisor = a.x * b.y - a.y * b.x;
    let dividend = prize.x * b.y - prize.y * b.x;
    let presses_of_a = dividend / divisor;
    if dividend % divisor != 0 || !(0..=most.min(prize.x)).contains(&presses_of_a) {
        return 0;
    }

    let rest = prize.x - presses_of_a * a.x;
    let presses_of_b = rest / b.x;
    let is_won = rest % b.x == 0 && (0..=most).contains(&presses_of_b);
    if is_won { 3 * presses_of_a + presses_of_b } else { 0 }
}
