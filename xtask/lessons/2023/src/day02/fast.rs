//! The lesson's time goes on its lists, and on wrong guesses at which colour comes next.
//!
//! Here all the punctuation is found first, so no piece waits for the length of the one before.
//! A piece such as ` 12 green` is read from its end: its last eight bytes name the colour, and
//! hold the count too.

use aoc_core::fast::{Bitmap, Cursor, eight_bytes};

pub struct Totals {
    possible_ids: u64,
    powers: u64,
}

#[derive(Clone, Copy)]
struct Colour {
    index: usize,
    /// Its name behind a space, as an integer with the first byte lowest.
    word: u64,
    length: usize,
}

const fn colour(index: usize, word: &[u8; 8], length: usize) -> Colour {
    Colour { index, word: u64::from_le_bytes(*word), length }
}

/// By the lowest two bits of the name's last letter, in which the three differ.
const COLOURS: [Colour; 4] = [
    colour(0, b" red\0\0\0\0", 4),
    colour(2, b" blue\0\0\0", 5),
    colour(1, b" green\0\0", 6),
    colour(0, b" red\0\0\0\0", 4),
];

pub fn parse(text: &str) -> Option<Totals> {
    let bytes = text.as_bytes();
    let is_a_stop = |byte| (byte == b',') | (byte == b';') | (byte == b':') | (byte == b'\n');
    let mut pieces = Bitmap::of(bytes, is_a_stop).gaps();

    let mut totals = Totals { possible_ids: 0, powers: 0 };
    while let Some(heading) = pieces.next() {
        let mut cursor = Cursor::at(text, heading.start);
        cursor.expect(b"Game ")?;
        let id = cursor.short_number()?;
        cursor.expect(b": ")?;

        let mut most = [0; 4];
        loop {
            let piece = pieces.next()?;
            let (colour, count) = cubes(bytes, piece.end, piece.len())?;
            most[colour % 4] = count.max(most[colour % 4]);
            match bytes.get(piece.end) {
                None | Some(b'\n') => break,
                Some(b':') => return None,
                Some(_) => {}
            }
        }

        let [red, green, blue, _] = most;
        totals.possible_ids += id * u64::from((red <= 12) & (green <= 13) & (blue <= 14));
        totals.powers += red * green * blue;
    }
    Some(totals)
}

pub fn part1(totals: &Totals) -> Option<u64> {
    Some(totals.possible_ids)
}

pub fn part2(totals: &Totals) -> Option<u64> {
    Some(totals.powers)
}

/// The colour and the count of the piece of `length` bytes before `end`.
#[inline(always)]
fn cubes(bytes: &[u8], end: usize, length: usize) -> Option<(usize, u64)> {
    let last_eight = eight_bytes(bytes, end.checked_sub(8)?);
    let colour = COLOURS[(last_eight >> 56) as usize % 4];
    let is_named = last_eight >> (64 - 8 * colour.length) == colour.word;

    let count = last_eight >> (48 - 8 * colour.length);
    let tens = (count as u8) ^ b'0';
    let ones = ((count >> 8) as u8) ^ b'0';
    let has_tens = tens < 10;
    let fits = length == colour.length + 2 + usize::from(has_tens);

    let is_sound = is_named & (ones < 10) & fits & (*bytes.get(end - length)? == b' ');
    is_sound.then_some((colour.index, u64::from(has_tens) * u64::from(tens) * 10 + u64::from(ones)))
}
