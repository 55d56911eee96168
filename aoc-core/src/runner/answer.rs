use std::fmt::{self, Display};

use anyhow::{Result, anyhow};
use aoc_common::outcome::{Failure, Solution};

use super::Panic;

/// What a part may return: an integer or a string, bare or in an `Option` or a `Result`.
#[diagnostic::on_unimplemented(
    message = "`part1` or `part2` returns `{Self}`, which is not an answer",
    note = "return an integer or a string, bare or in an `Option` or a `Result`"
)]
pub trait Answer {
    /// The answer as the site takes it, or why there is none.
    fn into_text(self) -> Result<String>;
}

macro_rules! displayed {
    ($($kind:ty),*) => {$(
        impl Answer for $kind {
            fn into_text(self) -> Result<String> {
                Ok(self.to_string())
            }
        }
    )*};
}

displayed!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize, char, &str, String);
displayed!(crate::grid::Point);

impl<T: Answer> Answer for Option<T> {
    fn into_text(self) -> Result<String> {
        self.ok_or_else(|| anyhow!("the solver found no answer"))?.into_text()
    }
}

impl<T: Answer, E: Into<anyhow::Error>> Answer for Result<T, E> {
    fn into_text(self) -> Result<String> {
        self.map_err(Into::into)?.into_text()
    }
}

/// The body of a part that returns a `Result` and is not written yet. It shows as unsolved, which is not a failure.
pub fn unsolved<T>() -> Result<T> {
    Err(Unsolved.into())
}

/// What a part gave, as the reports take it.
pub(super) fn solution(result: &Result<String>) -> Solution {
    match result {
        Ok(answer) => Solution::Answer(answer.clone()),
        Err(error) if error.is::<Unsolved>() => Solution::Unsolved,
        Err(error) => {
            let label = if error.is::<Panic>() { "panicked" } else { "no answer" };
            Solution::Failed(Failure::new(label, format_args!("{error:#}")))
        }
    }
}

#[derive(Debug)]
struct Unsolved;

impl Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("unsolved")
    }
}

impl std::error::Error for Unsolved {}
