//! Numbers from text, and errors that point at their place in it.

use std::fmt::{self, Display};
use std::str::FromStr;

/// How many characters of a long line are shown on each side of the caret.
const CONTEXT: usize = 40;

/// A fault in the input, shown with its line, its column and a caret.
///
/// The runner puts the file's name in front.
///
/// ```
/// use aoc_core::parse::ParseError;
///
/// let text = "north 3\nsideways 4";
/// let word = text.split_whitespace().nth(2).unwrap();
/// let error = ParseError::at(text, word, "expected a compass point");
/// assert_eq!((error.line(), error.column()), (2, 1));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    message: String,
    line: usize,
    column: usize,
    before: String,
    after: String,
}

impl ParseError {
    /// An error at the start of `piece`, which is a slice of `text`.
    ///
    /// A piece from anywhere else is shown as if it were the whole text.
    pub fn at(text: &str, piece: &str, message: impl Display) -> Self {
        let offset = piece.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
        let (head, tail) = text.split_at_checked(offset).unwrap_or(("", piece));
        let head_of_line = head.rsplit('\n').next().unwrap_or_default();
        let tail_of_line = tail.split('\n').next().unwrap_or_default();
        let column = head_of_line.chars().count() + 1;

        let hidden = column.saturating_sub(CONTEXT + 1);
        let mut before: String = head_of_line.chars().skip(hidden).map(visible).collect();
        if hidden > 0 {
            before.insert(0, '…');
        }
        let mut after: String = tail_of_line.chars().take(CONTEXT).map(visible).collect();
        if tail_of_line.chars().nth(CONTEXT).is_some() {
            after.push('…');
        }
        let line = head.matches('\n').count() + 1;
        Self { message: message.to_string(), line, column, before, after }
    }

    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }
}

/// One column a character, so that the caret lines up.
fn visible(c: char) -> char {
    match c {
        '\t' => ' ',
        c if c.is_control() => '\u{fffd}',
        c => c,
    }
}

impl Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { message, line, column, before, after } = self;
        let indent = " ".repeat(before.chars().count());
        write!(f, "line {line}, column {column}: {message}\n  | {before}{after}\n  | {indent}^")
    }
}

impl std::error::Error for ParseError {}

/// Parses `piece`, a slice of `text`, as one number. Spaces around it are ignored.
///
/// ```
/// use aoc_core::parse::number;
///
/// let text = "12\n1x";
/// let lines: Vec<&str> = text.lines().collect();
/// assert_eq!(number(text, lines[0]), Ok(12));
/// assert_eq!(number::<u8>(text, lines[1]).unwrap_err().line(), 2);
/// ```
pub fn number<T: FromStr>(text: &str, piece: &str) -> Result<T, ParseError> {
    let piece = piece.trim();
    piece.parse().map_err(|_| {
        let wanted = std::any::type_name::<T>();
        ParseError::at(text, piece, format_args!("expected a number that fits in {wanted}"))
    })
}

/// Every integer in `piece`, a slice of `text`, whatever stands between them.
///
/// A minus is a sign unless it follows a letter or a digit, so `3-7` is 3 and 7. A number that
/// does not fit in `T` is an error.
///
/// ```
/// use aoc_core::parse::numbers;
///
/// let text = "x=-4..9, rows 3-7";
/// assert_eq!(numbers(text, text), Ok(vec![-4, 9, 3, 7]));
/// ```
pub fn numbers<T: FromStr>(text: &str, piece: &str) -> Result<Vec<T>, ParseError> {
    let bytes = piece.as_bytes();
    let mut found = Vec::new();
    let mut end = 0;
    while let Some(gap) = bytes[end..].iter().position(u8::is_ascii_digit) {
        let start = end + gap;
        end = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let signed = match bytes[..start] {
            [.., before, b'-'] => !before.is_ascii_alphanumeric(),
            [b'-'] => true,
            _ => false,
        };
        found.push(number(text, &piece[start - usize::from(signed)..end])?);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_stands_under_the_fault() {
        let text = "123\n\té?5";
        let error = ParseError::at(text, &text[7..], "odd");
        assert_eq!(error.to_string(), "line 2, column 3: odd\n  |  é?5\n  |   ^");
    }

    #[test]
    fn a_long_line_is_cut_around_the_fault() {
        let text = format!("{0}x{0}", "1".repeat(500));
        let shown = ParseError::at(&text, &text[500..], "odd").to_string();
        let lines: Vec<Vec<char>> = shown.lines().map(|line| line.chars().collect()).collect();
        assert!(lines[1].len() < 90);
        assert_eq!(lines[1][lines[2].len() - 1], 'x');
    }

    #[test]
    fn a_foreign_piece_is_shown_by_itself() {
        let error = ParseError::at("one\ntwo", &String::from("three"), "odd");
        assert_eq!(error.to_string(), "line 1, column 1: odd\n  | three\n  | ^");
    }

    #[test]
    fn a_number_that_does_not_fit_is_located() {
        let text = "1 2\n3 -4";
        let error = numbers::<u32>(text, text).unwrap_err();
        assert_eq!((error.line(), error.column()), (2, 3));
        assert!(error.message().contains("u32"));
    }
}
