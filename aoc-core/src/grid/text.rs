//! Grids from text, and as text.

use anyhow::{Result, ensure};

use super::{Grid, Point};
use crate::parse::ParseError;

/// The most cells of a grid whose size comes from the extremes of its data.
const MOST_CELLS: u128 = 1 << 26;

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
    pub fn parse(text: &str, expected: &str, cell: impl FnMut(char) -> Option<T>) -> Result<Self> {
        Self::from_chars(text, text.lines(), expected, cell)
    }

    pub(super) fn from_chars<'a>(
        text: &'a str,
        rows: impl Iterator<Item = &'a str>,
        expected: &str,
        mut cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self> {
        Self::from_rows(text, rows, |row, cells| {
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

    /// Reads a rectangle of the `allowed` characters, as [`parse`](Self::parse) does.
    ///
    /// White space cannot be a cell here, so it is ignored around each row and around the text.
    ///
    /// ```
    /// use aoc_core::prelude::*;
    ///
    /// let text = "S.#\n.S.";
    /// let maze = Grid::of(text, "S.#")?;
    /// let error = maze.error_at(text, Point::new(1, 1), "there is a second S");
    /// assert!(error.to_string().starts_with("line 2, column 2: there is a second S"));
    /// assert!(Grid::of(text, ".#").is_err());
    /// # anyhow::Ok(())
    /// ```
    pub fn of(text: &str, allowed: &str) -> Result<Self> {
        let rows = text.trim().lines().map(str::trim);
        let cell = |c| allowed.contains(c).then_some(c);
        Self::from_chars(text, rows, &format!("one of {allowed}"), cell)
    }

    /// An error at a cell, given the `text` that [`of`](Self::of) read the grid from.
    #[cold]
    pub fn error_at(
        &self,
        text: &str,
        at: Point,
        message: impl std::fmt::Display,
    ) -> anyhow::Error {
        let row = text.trim().lines().nth(at.y as usize).map_or(text, str::trim);
        let offset = row.char_indices().nth(at.x as usize).map_or(0, |(offset, _)| offset);
        ParseError::at(&row[offset..], message).located_in(text).into()
    }

    /// Reads lines of any lengths, and fills the shorter ones up with `fill`.
    ///
    /// It is an error if the text is empty, or the grid would pass 2²⁶ cells.
    ///
    /// ```
    /// assert_eq!(aoc_core::grid::Grid::padded(" #\n###", '~')?.to_string(), " #~\n###");
    /// # anyhow::Ok(())
    /// ```
    pub fn padded(text: &str, fill: char) -> Result<Self> {
        let width = text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
        must_fit(width as u128, text.lines().count() as u128)?;
        Self::from_rows(text, text.lines(), |row, cells| {
            cells.extend(row.chars().chain(std::iter::repeat(fill)).take(width));
            Ok(())
        })
    }
}

impl Grid<bool> {
    /// The smallest grid around `points`, moved to the origin, that is true on just those.
    ///
    /// It is an error if that would pass 2²⁶ cells.
    ///
    /// ```
    /// use aoc_core::grid::{Grid, Point};
    ///
    /// let stars = Grid::from_points([Point::new(-4, 9), Point::new(-2, 10)])?;
    /// assert_eq!(stars.draw(), "#..\n..#");
    /// # anyhow::Ok(())
    /// ```
    pub fn from_points(points: impl IntoIterator<Item = Point>) -> Result<Self> {
        let points = Vec::from_iter(points);
        let span = |axis: fn(&Point) -> i64| {
            let ends = points.iter().map(axis).min().zip(points.iter().map(axis).max());
            ends.map_or((0, 0), |(low, high)| (low, u128::from(high.abs_diff(low)) + 1))
        };
        let ((left, width), (top, height)) = (span(|at| at.x), span(|at| at.y));
        must_fit(width, height)?;
        let mut grid = Self::filled(width as usize, height as usize, false);
        for at in points {
            grid[Point::new(at.x - left, at.y - top)] = true;
        }
        Ok(grid)
    }

    /// A picture with `#` for true and `.` for false, which a part may return as its answer.
    pub fn draw(&self) -> String {
        self.map(|&lit| if lit { '#' } else { '.' }).to_string()
    }
}

fn must_fit(width: u128, height: u128) -> Result<()> {
    ensure!(
        width.saturating_mul(height) <= MOST_CELLS,
        "a grid of {width}×{height} is past the limit of {MOST_CELLS} cells"
    );
    Ok(())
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
