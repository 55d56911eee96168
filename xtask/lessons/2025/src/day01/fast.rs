//! The lesson's time goes on its parser, and on remainders that each wait for the one before.
//!
//! Here vectors find the line ends first, so the lines do not wait for each other. The dial is
//! unrolled into an endless line, on which a turn is one addition. The zeros that a turn passes are
//! the difference between the hundreds at its two ends.

use aoc_core::fast::{Bitmap, eight_bytes, trailing_number, tuned};

const NUMBERS: u32 = super::NUMBERS as u32;
/// It is so far along the line that no allowed input can reach either end.
const START: u32 = 2_000_000_000 + super::START as u32;
const MOST_TURNS: usize = 1_000_000;
const MOST_DIGITS: usize = 3;
/// Room before the text, so that eight bytes can end at any line's end.
const MARGIN: [u8; 8] = [0; 8];

/// Where the dial is at first, and after each turn.
pub struct Places(Vec<u32>);

pub fn parse(text: &str) -> Option<Places> {
    let bytes = text.as_bytes();
    let lines = Bitmap::of(bytes, |byte| byte == b'\n').gaps();
    let others = Bitmap::of(bytes, |byte| !byte.is_ascii_digit()).count();
    if lines.len() > MOST_TURNS || others != 2 * lines.len() - 1 {
        return None;
    }

    let padded = [&MARGIN, bytes].concat();
    let mut places = vec![START; lines.len() + 1];
    let mut place = START;
    for (after, line) in places[1..].iter_mut().zip(lines) {
        let letter = *bytes.get(line.start)?;
        let digits = line.len().wrapping_sub(1);
        if !((1..=MOST_DIGITS).contains(&digits) & ((letter == b'L') | (letter == b'R'))) {
            return None;
        }

        let clicks = trailing_number(eight_bytes(&padded, line.end), digits) as u32;
        place = place.wrapping_add(std::hint::select_unpredictable(
            letter == b'L',
            clicks.wrapping_neg(),
            clicks,
        ));
        *after = place;
    }
    Some(Places(places))
}

pub fn part1(Places(places): &Places) -> Option<u32> {
    Some(tuned!(
        places
            .iter()
            .fold(0, |zeros: u32, place| zeros.wrapping_add((place % NUMBERS == 0).into()))
    ))
}

pub fn part2(Places(places): &Places) -> Option<u32> {
    let mut zeros = 0_u32;
    tuned!(for (&from, &to) in places.iter().zip(&places[1..]) {
        // Going left, a zero counts at the lower end and not at the upper one.
        let shift = u32::from(to < from);
        let [before, after] =
            [from.wrapping_sub(shift) / NUMBERS, to.wrapping_sub(shift) / NUMBERS];
        zeros = zeros.wrapping_add(before.abs_diff(after));
    });
    Some(zeros)
}
