//! Numbers, words and lines from text, and errors that point at their place in it.
//!
//! To get a day going, pick out the numbers with [`array()`] or [`integers()`] and ignore the rest.
//! To check every character, read the [`lines`] with a [`Scanner`].

mod error;
mod integers;
mod names;
mod scanner;
mod wanted;

use std::str::FromStr;

use anyhow::Result;
pub use error::ParseError;
pub use integers::{array, integers};
pub use names::Names;
pub use scanner::{Scanner, line, lines};
pub use wanted::Wanted;

/// Parses `text` as one number. Spaces around it are ignored, and a failure is a [`ParseError`].
///
/// ```
/// use aoc_core::parse::number;
///
/// let depths: Vec<u32> = "12\n 7".lines().map(number).collect::<Result<_, _>>()?;
/// assert_eq!(depths, [12, 7]);
/// assert!(number::<u8>("256").is_err());
/// # anyhow::Ok(())
/// ```
pub fn number<T: FromStr>(text: &str) -> Result<T> {
    let text = text.trim();
    text.parse().map_err(|_| {
        let wanted = std::any::type_name::<T>();
        ParseError::at(text, format_args!("expected a number that fits in {wanted}")).into()
    })
}

/// Every integer in `text`, whatever stands between them.
///
/// Signs and errors are as for [`integers()`].
///
/// ```
/// use aoc_core::parse::numbers;
///
/// assert_eq!(numbers::<i64>("x=-4..9, rows 3-7")?, [-4, 9, 3, 7]);
/// # anyhow::Ok(())
/// ```
pub fn numbers<T: FromStr>(text: &str) -> Result<Vec<T>> {
    let bytes = text.as_bytes();
    let mut found = Vec::new();
    let mut end = 0;
    while let Some(gap) = bytes[end..].iter().position(u8::is_ascii_digit) {
        let start = end + gap;
        end = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let sign = usize::from(integers::has_minus(bytes, start));
        found.push(number(&text[start - sign..end])?);
    }
    Ok(found)
}

/// The groups of lines that empty lines separate.
///
/// ```
/// let groups: Vec<&str> = aoc_core::parse::blocks("1\n2\n\n\n 3").collect();
/// assert_eq!(groups, ["1\n2", " 3"]);
/// ```
pub fn blocks(text: &str) -> impl Iterator<Item = &str> {
    text.split("\n\n").map(|block| block.trim_matches('\n')).filter(|block| !block.is_empty())
}

/// The words of `text`, between white space. There must be exactly `N`.
///
/// ```
/// let [verb, _, place] = aoc_core::parse::words("fly to  Rome")?;
/// assert_eq!((verb, place), ("fly", "Rome"));
/// assert!(aoc_core::parse::words::<2>("fly to Rome").is_err());
/// # anyhow::Ok(())
/// ```
pub fn words<const N: usize>(text: &str) -> Result<[&str; N]> {
    let mut words = text.split_ascii_whitespace();
    let mut array = [""; N];
    let miscount = |at, what| ParseError::at(at, format_args!("expected {N} words, found {what}"));
    for (count, slot) in array.iter_mut().enumerate() {
        *slot = words.next().ok_or_else(|| miscount(&text[text.len()..], count.to_string()))?;
    }
    words.next().map_or(Ok(array), |extra| Err(miscount(extra, "more".into()).into()))
}

/// What stands before and after the first `marker` in `text`, which must have one.
///
/// ```
/// assert_eq!(aoc_core::parse::split("a -> b -> c", " -> ")?, ("a", "b -> c"));
/// # anyhow::Ok(())
/// ```
pub fn split<'a>(text: &'a str, marker: &str) -> Result<(&'a str, &'a str)> {
    let missing = || ParseError::at(text, format_args!("expected {marker:?} from here on"));
    Ok(text.split_once(marker).ok_or_else(missing)?)
}

/// Holds an input to a limit: it is a [`ParseError`] at `piece` if `count` of `what` is past `most`.
///
/// ```
/// let row = "#.#.#";
/// let error = aoc_core::parse::at_most(4, "springs in a row", row.len(), row).unwrap_err();
/// assert!(error.to_string().starts_with("the limit is 4 springs in a row"));
/// ```
#[inline]
pub fn at_most(most: usize, what: &str, count: usize, piece: &str) -> Result<()> {
    #[cold]
    fn refusal(most: usize, what: &str, piece: &str) -> anyhow::Error {
        ParseError::at(piece, format_args!("the limit is {most} {what}")).into()
    }
    if count <= most { Ok(()) } else { Err(refusal(most, what, piece)) }
}
