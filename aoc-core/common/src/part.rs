use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

/// A half of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    /// The first star.
    One,
    /// The second star.
    Two,
}

impl Part {
    /// Both parts, in order. `part as usize` is a part's place here.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// `first` in part 1, and `second` in part 2.
    pub fn pick<T>(self, first: T, second: T) -> T {
        if self == Self::One { first } else { second }
    }

    /// The part that this is not.
    #[must_use]
    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// `1` or `2`.
impl Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as usize + 1).fmt(f)
    }
}
