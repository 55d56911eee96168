//! Strict parsing, a piece at a time.

use std::fmt::Display;
use std::ops::RangeInclusive;

use anyhow::{Error, Result};

use super::{ParseError, integers};
use crate::Integer;

/// Whether each byte matches a pattern. One look-up is quicker than several comparisons.
macro_rules! class {
    ($pattern:pat) => {{
        let mut class = [false; 256];
        let mut byte = 0;
        while byte < 256 {
            class[byte] = matches!(byte as u8, $pattern);
            byte += 1;
        }
        class
    }};
}

static SPACES: [bool; 256] = class!(b' ' | b'\t');
static LETTERS_AND_DIGITS: [bool; 256] = class!(b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z');

/// Reads each line that is not empty with `line`, which must use up all of it.
///
/// ```
/// use aoc_core::prelude::*;
///
/// let moves = |text| {
///     parse::lines(text, |line| Ok((line.one_of(["up", "down"])?, line.integer::<u8>()?)))
/// };
/// assert_eq!(moves("up 3\ndown 14")?, [(0, 3), (1, 14)]);
/// assert!(moves("up 3 times").is_err());
/// # anyhow::Ok(())
/// ```
#[inline]
pub fn lines<'a, T>(
    text: &'a str,
    mut line: impl FnMut(&mut Scanner<'a>) -> Result<T>,
) -> Result<Vec<T>> {
    let mut scanner = Scanner::new(text);
    let mut all = Vec::new();
    while scanner.has_more() {
        all.push(line(&mut scanner)?);
        scanner.end_line()?;
    }
    Ok(all)
}

/// Reads a text of one line with `read`, which must use up all of it.
///
/// ```
/// use aoc_core::prelude::*;
///
/// assert_eq!(parse::line(" abc\n", Scanner::word)?, "abc");
/// assert!(parse::line("abc\ndef", Scanner::word).is_err());
/// # anyhow::Ok(())
/// ```
pub fn line<'a, T>(text: &'a str, read: impl FnOnce(&mut Scanner<'a>) -> Result<T>) -> Result<T> {
    let mut scanner = Scanner::new(text.trim_ascii());
    let value = read(&mut scanner)?;
    scanner.end_line()?;
    if scanner.has_more() {
        return Err(scanner.error("expected only one line"));
    }
    Ok(value)
}

/// A place in a text, which moves on as pieces are read. Anything unexpected is a [`ParseError`].
///
/// Spaces and tabs before a piece are skipped. Line ends are not, except where a method says so.
///
/// ```
/// use aoc_core::prelude::*;
///
/// let mut scanner = Scanner::new("seeds: 79 14\n\nsoil -> 5");
/// scanner.expect("seeds:")?;
/// assert_eq!(scanner.rest_of_line(Scanner::integer::<u32>)?, [79, 14]);
/// assert!(scanner.has_more());
/// assert_eq!(scanner.word()?, "soil");
/// assert!(scanner.eat("->") && !scanner.eat("6"));
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    /// At the start of `text`.
    #[inline]
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    /// Takes `literal` if it is next, and says whether it was.
    #[inline(always)]
    pub fn eat(&mut self, literal: &str) -> bool {
        self.skip_spaces();
        let ahead = self.text.as_bytes().get(self.at..self.at.wrapping_add(literal.len()));
        let found = ahead == Some(literal.as_bytes());
        if found {
            self.at += literal.len();
        }
        found
    }

    /// Takes `literal`, which must be next.
    #[inline(always)]
    pub fn expect(&mut self, literal: &str) -> Result<()> {
        if self.eat(literal) { Ok(()) } else { Err(self.lacks(&[literal])) }
    }

    /// Takes the first of `literals` that is next, and gives its index.
    #[inline(always)]
    pub fn one_of<const N: usize>(&mut self, literals: [&str; N]) -> Result<usize> {
        for (index, literal) in literals.into_iter().enumerate() {
            if self.eat(literal) {
                return Ok(index);
            }
        }
        Err(self.lacks(&literals))
    }

    /// Takes the first word of `choices` that is next, and gives the value that is paired with it.
    ///
    /// ```
    /// use aoc_core::prelude::*;
    ///
    /// let mut scanner = Scanner::new("down 3, 14");
    /// assert_eq!(scanner.choice([("up", -1), ("down", 1)])?, 1);
    /// assert_eq!(scanner.separated(",", Scanner::integer::<u8>)?, [3, 14]);
    /// # anyhow::Ok(())
    /// ```
    #[inline]
    pub fn choice<T, const N: usize>(&mut self, choices: [(&str, T); N]) -> Result<T> {
        let words = choices.each_ref().map(|&(word, _)| word);
        for (word, value) in choices {
            if self.eat(word) {
                return Ok(value);
            }
        }
        Err(self.lacks(&words))
    }

    /// Reads one or more items with `separator` between them.
    #[inline]
    pub fn separated<T>(
        &mut self,
        separator: &str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut all = Vec::new();
        loop {
            all.push(item(self)?);
            if !self.eat(separator) {
                return Ok(all);
            }
        }
    }

    /// Takes one ASCII character that `read` accepts. `what` names those, for the error.
    #[inline(always)]
    pub fn symbol<T>(&mut self, what: &str, read: impl FnOnce(u8) -> Option<T>) -> Result<T> {
        self.skip_spaces();
        let value = self.peek().filter(u8::is_ascii).and_then(read);
        let value = value.ok_or_else(|| self.expected(what))?;
        self.at += 1;
        Ok(value)
    }

    /// Takes one or more ASCII characters that are `wanted`. `what` names them, for the error.
    ///
    /// ```
    /// let mut scanner = aoc_core::parse::Scanner::new("#.# abc 12,");
    /// assert_eq!(scanner.characters("a cell", ".#")?, "#.#");
    /// assert_eq!(scanner.characters("a name", char::is_alphabetic)?, "abc");
    /// assert_eq!(scanner.characters("a field", |c: char| c != ',')?, "12");
    /// # anyhow::Ok(())
    /// ```
    #[inline(always)]
    pub fn characters<Form>(
        &mut self,
        what: &str,
        mut wanted: impl super::Wanted<Form>,
    ) -> Result<&'a str> {
        self.symbols(what, |&byte| wanted.has(byte))
    }

    /// Like [`characters`](Self::characters), with a test of a byte, which suits a table.
    #[inline(always)]
    pub fn symbols(&mut self, what: &str, mut wanted: impl FnMut(&u8) -> bool) -> Result<&'a str> {
        self.skip_spaces();
        let start = self.at;
        while self.peek().is_some_and(|byte| byte.is_ascii() && wanted(&byte)) {
            self.at += 1;
        }
        if self.at > start { Ok(&self.text[start..self.at]) } else { Err(self.expected(what)) }
    }

    /// Takes a run of ASCII letters and digits.
    #[inline(always)]
    pub fn word(&mut self) -> Result<&'a str> {
        self.symbols("a word", |&byte| LETTERS_AND_DIGITS[usize::from(byte)])
    }

    /// Takes an integer, which may have a minus, and must fit in `T`.
    #[inline(always)]
    pub fn integer<T: Integer>(&mut self) -> Result<T> {
        integers::read(self.text, &mut self.at).unwrap_or_else(|| Err(self.expected("a number")))
    }

    /// Takes integers, with spaces between them, for as long as one is next.
    #[inline(always)]
    pub fn each_integer<T: Integer>(&mut self, mut take: impl FnMut(T)) -> Result<()> {
        while let Some(value) = integers::read(self.text, &mut self.at) {
            take(value?);
            // Taking the usual space here spares the next search a turn.
            if self.peek() == Some(b' ') {
                self.at += 1;
            }
        }
        Ok(())
    }

    /// Takes an integer, which must be in `range`.
    #[inline(always)]
    pub fn integer_in<T: Integer>(&mut self, range: RangeInclusive<T>) -> Result<T> {
        let start = *self;
        let value: T = self.integer()?;

        let least = range.start().widen();
        let most = range.end().widen();
        if (least..=most).contains(&value.widen()) {
            Ok(value)
        } else {
            Err(start.outside(least, most))
        }
    }

    /// Takes `N` integers with `separator` between them.
    #[inline(always)]
    pub fn integers<T: Integer + Default, const N: usize>(
        &mut self,
        separator: &str,
    ) -> Result<[T; N]> {
        let mut all = [T::default(); N];
        for (index, slot) in all.iter_mut().enumerate() {
            if index > 0 {
                self.expect(separator)?;
            }
            *slot = self.integer()?;
        }
        Ok(all)
    }

    /// Whether nothing but spaces is left of the line.
    #[inline(always)]
    pub fn at_line_end(&mut self) -> bool {
        self.skip_spaces();
        self.peek().is_none_or(|byte| byte == b'\n')
    }

    /// Moves on to the next line. Nothing but spaces may be left of this one.
    #[inline(always)]
    pub fn end_line(&mut self) -> Result<()> {
        if !self.at_line_end() {
            return Err(self.expected("the end of the line"));
        }
        self.at += usize::from(self.peek().is_some());
        Ok(())
    }

    /// Skips any white space, line ends and empty lines included.
    ///
    /// ```
    /// let mut scanner = aoc_core::parse::Scanner::new("\n \n seeds");
    /// scanner.skip_blank_lines();
    /// assert_eq!(scanner.rest(), "seeds");
    /// ```
    #[inline(always)]
    pub fn skip_blank_lines(&mut self) {
        while matches!(self.peek(), Some(b' ' | b'\t' | b'\n')) {
            self.at += 1;
        }
    }

    /// Skips as [`skip_blank_lines`](Self::skip_blank_lines) does, and says whether anything is left.
    #[inline(always)]
    pub fn has_more(&mut self) -> bool {
        self.skip_blank_lines();
        self.peek().is_some()
    }

    /// Reads one or more items up to the end of the line, and moves on to the next.
    #[inline]
    pub fn rest_of_line<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut all = vec![item(self)?];
        while !self.at_line_end() {
            all.push(item(self)?);
        }
        self.end_line()?;
        Ok(all)
    }

    /// Reads lines as [`lines`] does, but only up to the next empty one.
    #[inline]
    pub fn block<T>(&mut self, mut line: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut all = Vec::new();
        while !self.at_line_end() {
            all.push(line(self)?);
            self.end_line()?;
        }
        Ok(all)
    }

    /// All that has not been read.
    #[inline]
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// An error at the next piece. Copy the scanner first to point at a piece after reading it.
    #[cold]
    pub fn error(mut self, message: impl Display) -> Error {
        self.skip_spaces();
        ParseError::at(&self.text[self.at..], message).into()
    }

    #[cold]
    fn expected(self, what: &str) -> Error {
        match self.text[self.at..].chars().next() {
            None | Some('\n') => self.error(format_args!("expected {what}, but the line ends")),
            Some(c) => self.error(format_args!("expected {what}, found {c:?}")),
        }
    }

    #[cold]
    fn outside(self, least: i128, most: i128) -> Error {
        self.error(format_args!("expected a number from {least} to {most}"))
    }

    #[cold]
    fn lacks(self, literals: &[&str]) -> Error {
        self.expected(&format!("`{}`", literals.join("` or `")))
    }

    #[inline(always)]
    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    #[inline(always)]
    fn skip_spaces(&mut self) {
        while self.peek().is_some_and(|byte| byte <= b' ' && SPACES[usize::from(byte)]) {
            self.at = self.at.wrapping_add(1);
        }
    }
}
