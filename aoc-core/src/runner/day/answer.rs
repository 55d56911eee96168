//! What a part may return.

use std::fmt::{self, Display};

use anyhow::{Result, anyhow};

/// What a part may return: an integer, a string or a `Vec` of those, bare or in an `Option` or a `Result`.
#[diagnostic::on_unimplemented(
    message = "`part1` or `part2` returns `{Self}`, which is not an answer",
    note = "return an integer, a string or a `Vec` of those, bare or in an `Option` or a `Result`"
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

/// A list is joined with commas, as in `4,6,3`.
impl<T: Answer> Answer for Vec<T> {
    fn into_text(self) -> Result<String> {
        let items: Result<Vec<String>> = self.into_iter().map(T::into_text).collect();
        Ok(items?.join(","))
    }
}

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

#[derive(Debug)]
pub struct Unsolved;

impl Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("unsolved")
    }
}

impl std::error::Error for Unsolved {}

/// The error of a lesson that gives up because an input needs too much work.
///
/// A fast solver does less work, so the tests let it answer where the lesson gives this error.
///
/// ```
/// use aoc_core::fast::TooMuchWork;
/// use aoc_core::prelude::*;
///
/// fn check(visits: u64) -> Result<()> {
///     ensure!(visits <= 1000, TooMuchWork::new("the search passes the limit of 1000 visits"));
///     Ok(())
/// }
/// assert!(check(1001).unwrap_err().is::<TooMuchWork>());
/// ```
#[derive(Debug)]
pub struct TooMuchWork(String);

impl TooMuchWork {
    /// `message` should name the limit.
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

impl std::fmt::Display for TooMuchWork {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for TooMuchWork {}
