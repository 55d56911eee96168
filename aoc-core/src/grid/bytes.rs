//! A grid for days that race.

use std::ops::{Index, IndexMut};

use anyhow::Result;

use super::{Direction, Grid, Point};
use crate::parse::ParseError;

/// A rectangle of ASCII characters in one flat array, where a place is a plain index.
///
/// A step is one addition, and nothing checks it against the edges. With a border, every cell has
/// all eight neighbours, so a walk can stop at the border as it would at a wall.
///
/// ```
/// use aoc_core::prelude::*;
///
/// let maze = ByteGrid::parse("S.#\n..E", b"SE.#")?.with_border(b'#');
/// let start = maze.find(b'S').unwrap();
/// assert_eq!(maze.neighbours(start).map(|at| maze[at]), *b"#..#");
/// assert_eq!(maze.point_of(maze.step(start, Direction::Down)), Point::new(0, 1));
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ByteGrid {
    width: usize,
    height: usize,
    /// 1 with a border, and otherwise 0.
    margin: usize,
    cells: Vec<u8>,
}

impl ByteGrid {
    /// Reads a rectangle of the `allowed` ASCII characters.
    ///
    /// White space is never a cell, and is ignored around each row and around the text. Any other
    /// character, rows of unequal length and an empty text each give a [`ParseError`].
    #[inline]
    pub fn parse<const N: usize>(text: &str, allowed: &[u8; N]) -> Result<Self> {
        // With no early exit, the compiler tests many bytes at once.
        #[expect(clippy::needless_bitwise_bool)]
        let is_allowed = |byte| allowed.iter().fold(false, |any, &one| any | (one == byte));
        Self::read(text, || format!("one of {}", String::from_utf8_lossy(allowed)), is_allowed)
    }

    /// Reads a rectangle of any visible ASCII characters, as [`parse`](Self::parse) does.
    pub fn ascii(text: &str) -> Result<Self> {
        Self::read(text, || "a visible ASCII character".into(), |_| true)
    }

    #[inline]
    fn read(
        text: &str,
        expected: impl FnOnce() -> String,
        is_allowed: impl Fn(u8) -> bool,
    ) -> Result<Self> {
        let is_cell = |byte: u8| byte.is_ascii_graphic() & is_allowed(byte);
        match Self::from_clean(text.trim_ascii().as_bytes()) {
            Some(grid) if grid.cells.iter().fold(true, |all, &byte| all & is_cell(byte)) => {
                Ok(grid)
            }
            _ => Self::from_untidy(text, &expected(), &is_cell),
        }
    }

    /// Cuts out the rows, if every line end stands where the first one says.
    fn from_clean(bytes: &[u8]) -> Option<Self> {
        let width = bytes.iter().position(|&byte| byte == b'\n').unwrap_or(bytes.len());
        let mut cells = Vec::with_capacity(bytes.len());
        for line in bytes.chunks(width + 1) {
            let (row, [] | [b'\n']) = line.split_at_checked(width)? else { return None };
            cells.extend_from_slice(row);
        }
        Some(Self { width, height: cells.len().checked_div(width)?, margin: 0, cells })
    }

    #[cold]
    fn from_untidy(text: &str, expected: &str, is_cell: &dyn Fn(u8) -> bool) -> Result<Self> {
        let cell = |c: char| u8::try_from(c).ok().filter(|&byte| is_cell(byte));
        let rows = text.trim_ascii().lines().map(str::trim_ascii);
        let Grid { width, height, cells } = Grid::from_chars(text, rows, expected, cell)?;
        Ok(Self { width, height, margin: 0, cells })
    }

    /// The grid inside a frame of `border`, one cell thick, in place of any that it had.
    ///
    /// Indices change. Points, rows and the width and height still leave the frame out.
    #[must_use]
    pub fn with_border(&self, border: u8) -> Self {
        let mut cells = vec![border; (self.width + 2) * (self.height + 2)];
        for (framed, row) in cells.chunks_mut(self.width + 2).skip(1).zip(self.rows()) {
            framed[1..=self.width].copy_from_slice(row);
        }
        Self { margin: 1, cells, ..*self }
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// How far the indices of two rows are apart.
    #[inline]
    pub fn stride(&self) -> usize {
        self.width + 2 * self.margin
    }

    /// Every cell by index, the border's included.
    #[inline]
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// Row `y`.
    ///
    /// # Panics
    ///
    /// If `y` is not below the height.
    #[inline]
    pub fn row(&self, y: usize) -> &[u8] {
        assert!(y < self.height, "there is no row {y}");
        &self.cells[(y + self.margin) * self.stride() + self.margin..][..self.width]
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[u8]> + ExactSizeIterator {
        (0..self.height).map(|y| self.row(y))
    }

    /// The index of `at`, or `None` outside. The border is outside.
    #[inline]
    pub fn index_of(&self, at: Point) -> Option<usize> {
        let (x, y) = (usize::try_from(at.x).ok()?, usize::try_from(at.y).ok()?);
        (x < self.width && y < self.height)
            .then(|| (y + self.margin) * self.stride() + x + self.margin)
    }

    /// The point of an index. On the border, a coordinate is -1 or one past the end.
    #[inline]
    pub fn point_of(&self, index: usize) -> Point {
        let [x, y] =
            [index % self.stride(), index / self.stride()].map(|n| n as i64 - self.margin as i64);
        Point::new(x, y)
    }

    /// The index one step on. From the array's own edge it is meaningless.
    #[inline]
    pub fn step(&self, index: usize, direction: Direction) -> usize {
        let offsets = [self.stride().wrapping_neg(), 1, self.stride(), usize::MAX];
        index.wrapping_add(offsets[direction as usize])
    }

    /// A [`step`](Self::step) in each direction, clockwise from above.
    #[inline]
    pub fn neighbours(&self, index: usize) -> [usize; 4] {
        Direction::ALL.map(|direction| self.step(index, direction))
    }

    /// The first index that holds `byte`.
    pub fn find(&self, byte: u8) -> Option<usize> {
        self.find_all(|cell| cell == byte).next()
    }

    /// The indices whose cells are `wanted`, in order, the border's included.
    ///
    /// It tests 64 cells at a time, so it is quickest when few are wanted and the test is simple.
    #[inline]
    pub fn find_all(&self, wanted: impl Fn(u8) -> bool) -> impl Iterator<Item = usize> {
        let (mut chunks, mut start, mut found) =
            ((0..).step_by(64).zip(self.cells.chunks(64)), 0, 0_u64);
        std::iter::from_fn(move || {
            while found == 0 {
                (start, found) =
                    chunks.next().map(|(start, chunk)| (start, bits(chunk, &wanted)))?;
            }
            let index = start + found.trailing_zeros() as usize;
            found &= found - 1;
            Some(index)
        })
    }

    /// An error at the cell with this index, given the `text` that the grid was read from.
    #[cold]
    pub fn error(
        &self,
        text: &str,
        index: usize,
        message: impl std::fmt::Display,
    ) -> anyhow::Error {
        let at = self.point_of(index);
        let row = text.trim_ascii().lines().nth(at.y as usize).map(str::trim_ascii);
        ParseError::at(row.and_then(|row| row.get(at.x as usize..)).unwrap_or(text), message).into()
    }
}

/// One bit for each of up to 64 cells.
#[inline]
fn bits(cells: &[u8], wanted: impl Fn(u8) -> bool) -> u64 {
    let mut flags = [0; 64];
    flags.iter_mut().zip(cells).for_each(|(flag, &cell)| *flag = u8::from(wanted(cell)));
    // The product gathers the lowest bit of each byte in its top byte.
    let gather =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |bits, eight| bits << 8 | gather(eight))
}

impl Index<usize> for ByteGrid {
    type Output = u8;

    #[inline]
    fn index(&self, index: usize) -> &u8 {
        &self.cells[index]
    }
}

impl IndexMut<usize> for ByteGrid {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut u8 {
        &mut self.cells[index]
    }
}
