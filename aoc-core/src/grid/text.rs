//! Grids from text.

use anyhow::Result;

use super::Grid;
use crate::parse::ParseError;

impl<T> Grid<T> {
    /// Reads one row a line and one cell a character. Spaces are cells like any other.
    ///
    /// A character that `cell` refuses, rows of unequal length and an empty text each give a
    /// [`ParseError`].
    /// `expected` names what `cell` accepts.
    ///
    /// ```
    /// use aoc_core::grid::Grid;
    ///
    /// let wall = |c| ".#".contains(c).then_some(c == '#');
    /// assert_eq!(Grid::parse(".#\n..", ". or #", wall)?.cells(), [false, true, false, false]);
    ///
    /// let error = Grid::parse(".#\n.o", ". or #", wall).unwrap_err();
    /// assert!(error.to_string().starts_with("line 2, column 2: expected . or #, found 'o'"));
    /// # anyhow::Ok(())
    /// ```
    pub fn parse(
        text: &str,
        expected: &str,
        mut cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self> {
        Self::from_rows(text, text.lines(), |row, cells| {
            for (offset, c) in row.char_indices() {
                cells.push(cell(c).ok_or_else(|| stray(&row[offset..], expected))?);
            }
            Ok(())
        })
    }

    fn from_rows<'a>(
        text: &'a str,
        rows: impl Iterator<Item = &'a str>,
        mut read_row: impl FnMut(&'a str, &mut Vec<T>) -> Result<(), ParseError>,
    ) -> Result<Self> {
        let mut grid = Self { width: 0, height: 0, cells: Vec::with_capacity(text.len()) };
        for row in rows {
            let before = grid.cells.len();
            read_row(row, &mut grid.cells).map_err(|error| error.located_in(text))?;
            let length = grid.cells.len() - before;
            if grid.height == 0 {
                grid.width = length;
            } else if length != grid.width {
                return Err(ragged(row, length, grid.width).located_in(text).into());
            }
            grid.height += 1;
        }
        if grid.cells.is_empty() {
            return Err(ParseError::at(text, "expected a grid, found nothing")
                .located_in(text)
                .into());
        }
        Ok(grid)
    }
}

impl Grid<char> {
    /// Reads any rectangle of characters, as [`parse`](Self::parse) does.
    pub fn chars(text: &str) -> Result<Self> {
        Self::parse(text, "a character", Some)
    }
}

impl Grid<u8> {
    /// Reads a rectangle of digits as the values 0 to 9.
    ///
    /// White space cannot be a cell here, so it is ignored around each row and around the text.
    pub fn digits(text: &str) -> Result<Self> {
        Self::from_rows(text, text.trim().lines().map(str::trim), |row, cells| {
            // Converting first and checking after lets the compiler use vectors for both.
            let before = cells.len();
            cells.extend(row.bytes().map(|byte| byte.wrapping_sub(b'0')));
            if cells[before..].iter().fold(0, |most, &digit| digit.max(most)) > 9 {
                let rest = row.trim_start_matches(|c: char| c.is_ascii_digit());
                return Err(stray(rest, "a digit"));
            }
            Ok(())
        })
    }
}

fn stray(rest: &str, expected: &str) -> ParseError {
    let found = rest.chars().next().unwrap_or_default();
    ParseError::at(rest, format_args!("expected {expected}, found {found:?}"))
}

fn ragged(row: &str, length: usize, width: usize) -> ParseError {
    let offset = row.char_indices().nth(width).map_or(row.len(), |(offset, _)| offset);
    let message =
        format_args!("ragged rows: this row's length is {length}, but the first row's is {width}");
    ParseError::at(&row[offset..], message)
}
