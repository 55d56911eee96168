//! # [Bathroom Security](https://adventofcode.com/2016/day/2)
//!
//! A finger starts on the 5 of a keypad. Each line moves it up, down, left and right, and then we
//! press the button that it is on. A move that would leave the keypad is ignored, and the next
//! line goes on from where this one ended. We want the buttons that are pressed.
//!
//! ```text
//! 1 2 3    ULL      5 → 2 → 1 → 1            the second L is ignored, so press 1
//! 4 5 6    RRDDD    1 → 2 → 3 → 6 → 9 → 9    press 9
//! 7 8 9
//! ```
//!
//! Part 2 differs only in its keypad, a diamond. So we draw each keypad as a grid, with a dot where
//! there is no button, and one function serves both parts. Rules that are kept as data like this,
//! and not as a chain of `if`s, are called a lookup table.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 2,
    title: "Bathroom Security",
    samples: "../samples/day02.toml",
    fast: fast,
    generator: generate::input,
    cuts: aoc_core::generate::any_lines,
    mistakes: mistakes::ALL,
}

const SQUARE: &str = "\
123
456
789";

const DIAMOND: &str = "\
..1..
.234.
56789
.ABC.
..D..";

const MOVES: [(&str, Direction); 4] =
    [("U", Direction::Up), ("D", Direction::Down), ("L", Direction::Left), ("R", Direction::Right)];

fn parse(text: &str) -> Result<Vec<Vec<Direction>>> {
    parse::lines(text, |line| {
        let mut moves = Vec::new();
        while !line.at_line_end() {
            moves.push(line.choice(MOVES)?);
        }
        Ok(moves)
    })
}

fn part1(lines: &[Vec<Direction>]) -> Result<String> {
    code(lines, SQUARE)
}

fn part2(lines: &[Vec<Direction>]) -> Result<String> {
    code(lines, DIAMOND)
}

fn code(lines: &[Vec<Direction>], drawing: &str) -> Result<String> {
    let keypad = Grid::chars(drawing)?;
    let mut finger = keypad.find('5').context("the keypad has no 5")?;
    let mut code = String::new();

    for moves in lines {
        for &direction in moves {
            let next = finger + direction;
            if keypad.get(next).is_some_and(|&button| button != '.') {
                finger = next;
            }
        }
        debugln!("line {} ends on {}", code.len() + 1, keypad[finger]);
        code.push(keypad[finger]);
    }
    Ok(code)
}
