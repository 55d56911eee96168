//! What every solver agrees on: the passcode, the floor, the doors and the work limit.

use std::fmt::{self, Display};
use std::str::FromStr;

use aoc_core::prelude::*;

/// The doors, in the order of the hash's digits. Ties between paths break the same way.
pub(super) const DOORS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// The most paths that one search tries. A real passcode has about 40,000.
pub(super) const PATH_LIMIT: usize = 5_000_000;

const LONGEST_PASSCODE: usize = 1024;
const LONGEST_SIDE: u8 = 100;

/// From 1 to 1,024 ASCII letters and digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passcode(String);

impl Passcode {
    /// Reads one word. White space around it is ignored.
    pub fn parse(text: &str) -> Result<Self> {
        let word = text.trim();
        let fault =
            |at: &str, message: &str| Err(ParseError::at(at, message).located_in(text).into());
        if let Some((_, more)) = word.split_once('\n') {
            return fault(
                more.trim_start(),
                "expected the passcode alone, found more than one line",
            );
        }
        let rest = word.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        match rest.chars().next() {
            Some(c) if c.is_whitespace() => {
                fault(rest, "expected the passcode alone, found a space in it")
            }
            Some(c) => fault(rest, &format!("expected a letter or a digit, found {c:?}")),
            None if word.is_empty() => fault(text, "expected a passcode, found nothing"),
            None if word.len() > LONGEST_PASSCODE => {
                let message = format!("a passcode has at most {LONGEST_PASSCODE} characters");
                fault(&word[LONGEST_PASSCODE..], &message)
            }
            None => Ok(Self(word.to_owned())),
        }
    }

    /// The passcode's text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The rooms. The start is at the top left and the vault at the bottom right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Floor {
    width: u8,
    height: u8,
}

impl Floor {
    /// A floor with 1 to 100 rooms each way.
    pub fn new(width: u8, height: u8) -> Result<Self> {
        let fits = |side| (1..=LONGEST_SIDE).contains(&side);
        ensure!(fits(width) && fits(height), "a floor has 1 to {LONGEST_SIDE} rooms each way");
        Ok(Self { width, height })
    }

    /// The room where paths end.
    pub fn vault(self) -> Point {
        Point::new(i64::from(self.width) - 1, i64::from(self.height) - 1)
    }

    pub(super) fn contains(self, room: Point) -> bool {
        (0..self.width.into()).contains(&room.x) && (0..self.height.into()).contains(&room.y)
    }
}

/// The puzzle's own 4 × 4.
impl Default for Floor {
    fn default() -> Self {
        Self { width: 4, height: 4 }
    }
}

/// Reads `WxH`.
impl FromStr for Floor {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let sides = text.split_once(['x', 'X', '×']);
        match sides.map(|(width, height)| (width.parse(), height.parse())) {
            Some((Ok(width), Ok(height))) => Self::new(width, height),
            _ => bail!("expected a width and a height from 1 to {LONGEST_SIDE}, as in 5x4"),
        }
    }
}

/// The search gave up with paths still open, so neither an answer nor its absence is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LimitReached;

impl Display for LimitReached {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "work limit reached: {PATH_LIMIT} paths were tried and more are open. \
             Beyond 4x4 they usually multiply for ever; try a smaller --size"
        )
    }
}

impl std::error::Error for LimitReached {}
