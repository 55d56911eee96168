//! The two parts differ only in the keypad, so the keypad is data.
//!
//! Where each move leads from each button is worked out once, and then a move is one look-up.

use aoc_core::prelude::*;

day! { day: 2, title: "Bathroom Security", samples: "../samples/day02.toml" }

const SQUARE: &str = "123\n456\n789";
const DIAMOND: &str = "..1..\n.234.\n56789\n.ABC.\n..D..";

fn parse(text: &str) -> Result<Vec<&str>> {
    parse::lines(text, |line| {
        line.symbols("one of UDLR", |letter| matches!(letter, b'U' | b'D' | b'L' | b'R'))
    })
}

fn part1(lines: &[&str]) -> Result<String> {
    code(SQUARE, lines)
}

fn part2(lines: &[&str]) -> Result<String> {
    code(DIAMOND, lines)
}

fn code(keypad: &str, lines: &[&str]) -> Result<String> {
    let keypad = ByteGrid::ascii(keypad)?.with_border(b'.');
    // The four letters differ in their lowest five bits.
    let mut moves = [[0; 256]; 32];
    for at in keypad.find_all(|button| button != b'.') {
        for direction in Direction::ALL {
            let to =
                Some(keypad.step(at, direction)).filter(|&to| keypad[to] != b'.').unwrap_or(at);
            moves[direction.letter() as usize % 32][usize::from(keypad[at])] = keypad[to];
        }
    }
    let mut button = b'5';
    let press = |line: &&str| {
        button = line
            .bytes()
            .fold(button, |button, letter| moves[usize::from(letter % 32)][usize::from(button)]);
        char::from(button)
    };
    Ok(lines.iter().map(press).collect())
}
