//! The lesson's time goes on guessing wrongly, at each move, which letter it is and whether the
//! finger may go there.
//!
//! A keypad has at most 13 buttons, so one 64-bit word can say where a letter leads from each of
//! them, in four bits a button. A move is then a rotation and a mask, with no branch, and both
//! keypads are followed side by side.

use super::{DIAMOND, SQUARE};

pub struct Codes([String; 2]);

static KEYPADS: [Keypad; 2] = [Keypad::new(SQUARE, 3), Keypad::new(DIAMOND, 5)];

/// A finger is four times its button's number, which is how far to rotate a word of moves.
const FINGER: u64 = 15 * 4;

struct Keypad {
    /// For each letter, where it leads from each button. It is 0 for any other byte.
    moves: [u64; 256],
}

pub fn parse(text: &str) -> Option<Codes> {
    let mut fingers = [5 * 4; 2];
    let mut codes = [String::new(), String::new()];

    for line in text.split('\n') {
        for letter in line.bytes() {
            for (finger, keypad) in fingers.iter_mut().zip(&KEYPADS) {
                *finger = keypad.moves[usize::from(letter)].rotate_right(*finger as u32) & FINGER;
            }
        }
        // A byte that is no letter leads to button 0, and nothing leads away from there.
        if line.is_empty() || fingers[0] == 0 {
            return None;
        }
        for (code, finger) in codes.iter_mut().zip(fingers) {
            code.push(char::from_digit(finger as u32 / 4, 16)?.to_ascii_uppercase());
        }
    }
    Some(Codes(codes))
}

pub fn part1(Codes([square, _]): &Codes) -> Option<String> {
    Some(square.clone())
}

pub fn part2(Codes([_, diamond]): &Codes) -> Option<String> {
    Some(diamond.clone())
}

impl Keypad {
    const fn new(drawing: &str, side: isize) -> Self {
        let stride = side + 1;
        let mut moves = [0; 256];
        moves[b'U' as usize] = word_of_moves(drawing.as_bytes(), -stride);
        moves[b'D' as usize] = word_of_moves(drawing.as_bytes(), stride);
        moves[b'L' as usize] = word_of_moves(drawing.as_bytes(), -1);
        moves[b'R' as usize] = word_of_moves(drawing.as_bytes(), 1);
        Self { moves }
    }
}

/// Where going `offset` bytes through the drawing leads from each button.
const fn word_of_moves(drawing: &[u8], offset: isize) -> u64 {
    let mut word = 0;
    let mut at = 0;
    while at < drawing.len() {
        if let Some(from) = button(drawing, at) {
            let to = match button(drawing, at.wrapping_add_signed(offset)) {
                Some(next) => next,
                None => from,
            };
            word |= (4 * to as u64) << (4 * from);
        }
        at += 1;
    }
    word
}

const fn button(drawing: &[u8], at: usize) -> Option<u32> {
    if at < drawing.len() { (drawing[at] as char).to_digit(16) } else { None }
}
