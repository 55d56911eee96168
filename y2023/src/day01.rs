//! Each line's value is its first and its last digit, which in part 2 may be spelt out.
//!
//! All the spellings are matched at once, by shift-and. They lie end to end in one integer, one
//! bit a character, and a bit is set while the text read so far ends in that spelling up to there.
//! So a step is a shift and a mask, and overlaps such as `oneight` need no care. Shifting the
//! other way reads a line from its end.

use aoc_core::prelude::*;

day! { day: 1, title: "Trebuchet?!", samples: "../samples/day01.toml" }

const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
const WORDS: [&str; 9] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

fn parse(text: &str) -> Result<Vec<&str>> {
    let is_allowed = |byte: &u8| byte.is_ascii_lowercase() | byte.is_ascii_digit();
    parse::lines(text, |line| line.symbols("a small letter or a digit", is_allowed))
}

fn part1(lines: &[&str]) -> Result<u32> {
    Spellings::of((0..).zip(DIGITS)).calibrate(lines)
}

fn part2(lines: &[&str]) -> Result<u32> {
    Spellings::of((0..).zip(DIGITS).chain((1..).zip(WORDS))).calibrate(lines)
}

struct Spellings {
    /// For each byte, the bits where it stands in a spelling.
    places: [u64; 256],
    /// The bits of the spellings' first and last characters.
    firsts: u64,
    lasts: u64,
    /// The digit that each bit helps to spell.
    digits: [u32; 64],
}

impl Spellings {
    fn of(spellings: impl Iterator<Item = (u32, &'static str)>) -> Self {
        let (mut all, mut bit) =
            (Self { places: [0; 256], firsts: 0, lasts: 0, digits: [0; 64] }, 0);
        for (digit, spelling) in spellings {
            all.firsts |= 1 << bit;
            for byte in spelling.bytes() {
                all.places[usize::from(byte)] |= 1 << bit;
                all.digits[bit] = digit;
                bit += 1;
            }
            all.lasts |= 1 << (bit - 1);
        }
        all
    }

    fn calibrate(&self, lines: &[&str]) -> Result<u32> {
        let value = |line: &&str| {
            let first = self.find(line.bytes(), |bits| bits << 1 | self.firsts, self.lasts);
            let last = self.find(line.bytes().rev(), |bits| bits >> 1 | self.lasts, self.firsts);
            let (first, last) =
                first.zip(last).ok_or_else(|| ParseError::at(line, "this line has no digit"))?;
            Ok(10 * first + last)
        };
        lines.iter().map(value).sum()
    }

    /// The digit of the first spelling whose match gets to one of the `goals`.
    fn find(
        &self,
        mut bytes: impl Iterator<Item = u8>,
        advance: impl Fn(u64) -> u64,
        goals: u64,
    ) -> Option<u32> {
        let mut bits = 0;
        bytes.find_map(|byte| {
            bits = advance(bits) & self.places[usize::from(byte)];
            (bits & goals != 0).then(|| self.digits[(bits & goals).trailing_zeros() as usize])
        })
    }
}
