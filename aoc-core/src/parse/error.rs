use std::fmt::{self, Display};

/// How many characters of a long line are shown on each side of the caret.
const CONTEXT: usize = 40;

/// A fault in the input, shown with a caret under it.
///
/// It remembers where in memory the offending slice began. From that the runner adds the file, the
/// line and the column, so a parser never has to count them.
///
/// ```
/// use aoc_core::parse::ParseError;
///
/// let text = "north 3\nsideways 4";
/// let word = text.split_whitespace().nth(2).unwrap();
/// let error = ParseError::at(word, "expected a compass point");
/// assert_eq!(error.located_in(text).position(), Some((2, 1)));
/// ```
#[derive(Clone, Debug)]
pub struct ParseError {
    message: String,
    address: usize,
    position: Option<(usize, usize)>,
    before: String,
    after: String,
}

impl ParseError {
    /// An error at the start of `piece`, which should be a slice of the input and not a copy.
    pub fn at(piece: &str, message: impl Display) -> Self {
        let (message, address) = (message.to_string(), piece.as_ptr().addr());
        Self {
            message,
            address,
            position: None,
            before: String::new(),
            after: start_of_line(piece),
        }
    }

    /// The error with its place in `text`, or as it was if its piece is no slice of `text`.
    #[must_use]
    pub fn located_in(self, text: &str) -> Self {
        let offset = self.address.wrapping_sub(text.as_ptr().addr());
        let Some((head, tail)) = text.split_at_checked(offset) else { return self };
        let head_of_line = head.rsplit('\n').next().unwrap_or_default();
        let column = head_of_line.chars().count() + 1;
        let hidden = column.saturating_sub(CONTEXT + 1);
        let shown = head_of_line.chars().skip(hidden).map(visible);
        Self {
            position: Some((head.matches('\n').count() + 1, column)),
            before: (hidden > 0).then_some('…').into_iter().chain(shown).collect(),
            after: start_of_line(tail),
            ..self
        }
    }

    /// The line and the column in characters, each from 1, once the error has been located.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.position
    }
}

fn start_of_line(text: &str) -> String {
    let line = text.split('\n').next().unwrap_or_default();
    line.chars().take(CONTEXT).map(visible).chain(line.chars().nth(CONTEXT).map(|_| '…')).collect()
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
        let Self { message, before, after, .. } = self;
        if let Some((line, column)) = self.position {
            write!(f, "line {line}, column {column}: ")?;
        }
        let indent = " ".repeat(before.chars().count());
        write!(f, "{message}\n  | {before}{after}\n  | {indent}^")
    }
}

impl std::error::Error for ParseError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_stands_under_the_fault() {
        let text = "123\n\té?5";
        let error = ParseError::at(&text[7..8], "odd").located_in(text);
        assert_eq!(error.to_string(), "line 2, column 3: odd\n  |  é?5\n  |   ^");
    }

    #[test]
    fn a_long_line_is_cut_around_the_fault() {
        let text = format!("{0}x{0}", "1".repeat(500));
        let shown = ParseError::at(&text[500..], "odd").located_in(&text).to_string();
        let lines: Vec<Vec<char>> = shown.lines().map(|line| line.chars().collect()).collect();
        assert!(lines[1].len() < 90);
        assert_eq!(lines[1][lines[2].len() - 1], 'x');
    }

    #[test]
    fn a_copy_is_shown_by_itself_with_no_position() {
        let error = ParseError::at(&String::from("two"), "odd").located_in("one\ntwo");
        assert_eq!(error.to_string(), "odd\n  | two\n  | ^");
    }

    #[test]
    fn a_fault_in_a_later_block_is_placed_in_the_whole_text() {
        let text = "1 2\n\n##\n#";
        let error =
            crate::grid::Grid::chars(&text[5..]).unwrap_err().downcast::<ParseError>().unwrap();
        assert_eq!(error.position(), Some((2, 2)));
        assert_eq!(error.located_in(text).position(), Some((4, 2)));
    }
}
