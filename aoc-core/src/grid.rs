//! Points, directions and a bounds-safe grid.
//!
//! There is one coordinate order: `x` counts columns to the right, and `y` counts rows downwards.

mod bounds;
mod bytes;
mod direction;
mod junctions;
mod outline;
mod point;
mod point3;
mod regions;
mod shapes;
mod text;

use std::borrow::Borrow;
use std::fmt::{self, Display};
use std::ops::{Index, IndexMut};

pub use bounds::Bounds;
pub use bytes::ByteGrid;
pub use direction::Direction;
pub use junctions::{Corridor, Junction};
pub use outline::Outline;
pub use point::Point;
pub use point3::Point3;
pub use regions::{perimeter, sides};

/// A rectangle of cells, addressed by [`Point`].
///
/// Both axes are checked, so one step past the right edge is outside and not the next row.
/// Indexing outside panics; [`get`](Self::get) gives `None`.
///
/// ```
/// use aoc_core::grid::{Direction, Grid, Point};
///
/// let grid = Grid::digits("123\n456")?;
/// assert_eq!(grid[Point::new(2, 0)], 3);
/// assert_eq!(grid.get(Point::new(2, 0) + Direction::Right), None);
/// assert_eq!(grid.transpose().to_string(), "14\n25\n36");
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(width: usize, height: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self { width, height, cells: vec![value; width * height] }
    }

    /// A grid whose cells `cell` makes, in reading order.
    pub fn from_fn(width: usize, height: usize, cell: impl FnMut(Point) -> T) -> Self {
        Self { width, height, cells: points(width, height).map(cell).collect() }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The width and the height, as a point to calculate with or to [`wrap`](Point::wrap) by.
    pub fn size(&self) -> Point {
        Point::new(self.width as i64, self.height as i64)
    }

    /// The last cell in reading order. The first is [`Point::ORIGIN`].
    pub fn bottom_right(&self) -> Point {
        Point::new(self.width as i64 - 1, self.height as i64 - 1)
    }

    /// Whether `at` is inside.
    #[inline]
    pub fn contains(&self, at: Point) -> bool {
        // A negative coordinate becomes too large.
        (at.x as u64) < self.width as u64 && (at.y as u64) < self.height as u64
    }

    /// The place of `at` in [`cells`](Self::cells), or `None` outside.
    #[inline]
    pub fn index_of(&self, at: Point) -> Option<usize> {
        self.contains(at).then(|| at.y as usize * self.width + at.x as usize)
    }

    /// The cell at `at`, or `None` outside.
    #[inline]
    pub fn get(&self, at: Point) -> Option<&T> {
        self.index_of(at).map(|index| &self.cells[index])
    }

    /// The cell at `at` for changing, or `None` outside.
    #[inline]
    pub fn get_mut(&mut self, at: Point) -> Option<&mut T> {
        self.index_of(at).map(|index| &mut self.cells[index])
    }

    /// All cells, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// All cells for changing, in reading order.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Exchanges two cells. It panics outside, as indexing does.
    ///
    /// ```
    /// use aoc_core::grid::{Grid, Point};
    ///
    /// let mut grid = Grid::chars("ab\ncd")?;
    /// grid.swap(Point::ORIGIN, grid.size() - (1, 1));
    /// grid.rows_mut().for_each(|row| row.rotate_left(1));
    /// grid.cells_mut()[0] = '!';
    /// assert_eq!(grid.to_string(), "!d\nac");
    /// # anyhow::Ok(())
    /// ```
    #[track_caller]
    pub fn swap(&mut self, a: Point, b: Point) {
        match (self.index_of(a), self.index_of(b)) {
            (Some(a), Some(b)) => self.cells.swap(a, b),
            (found, _) => outside(if found.is_some() { b } else { a }, self.width, self.height),
        }
    }

    /// All points, in reading order. The grid may change meanwhile.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        points(self.width, self.height)
    }

    /// All points with their cells, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        self.points().zip(&self.cells)
    }

    /// The points inside that share a side with `at`. The grid may change meanwhile.
    pub fn neighbours(&self, at: Point) -> impl Iterator<Item = Point> + use<T> {
        at.neighbours().into_iter().filter(self.inside())
    }

    /// The points inside that share a side or a corner with `at`. The grid may change meanwhile.
    pub fn neighbours8(&self, at: Point) -> impl Iterator<Item = Point> + use<T> {
        at.neighbours8().into_iter().filter(self.inside())
    }

    /// The points after `from`, a `step` at a time, up to the edge. A step of zero gives none.
    ///
    /// ```
    /// use aoc_core::grid::{Direction, Grid, Point};
    ///
    /// let grid = Grid::chars("abc\ndef\nghi")?;
    /// let right: String = grid.ray(Point::ORIGIN, Direction::Right).map(|at| grid[at]).collect();
    /// let slant: String = grid.ray(Point::ORIGIN, Point::new(1, 1)).map(|at| grid[at]).collect();
    /// assert_eq!((&*right, &*slant), ("bc", "ei"));
    /// # anyhow::Ok(())
    /// ```
    pub fn ray<S: Into<Point>>(
        &self,
        from: Point,
        step: S,
    ) -> impl Iterator<Item = Point> + use<T, S> {
        let step = step.into();
        let first = (step != Point::ORIGIN).then_some(from + step);
        std::iter::successors(first, move |&at| Some(at + step)).take_while(self.inside())
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator {
        (0..self.height).map(|y| &self.cells[y * self.width..][..self.width])
    }

    /// The rows for changing, from the top. A grid with no columns gives none.
    pub fn rows_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut [T]> + ExactSizeIterator {
        self.cells.chunks_mut(self.width.max(1))
    }

    /// The columns, from the left, each from the top.
    pub fn columns(&self) -> impl DoubleEndedIterator<Item = impl DoubleEndedIterator<Item = &T>> {
        (0..self.width).map(move |x| self.rows().map(move |row| &row[x]))
    }

    /// The first point in reading order that holds `value`.
    pub fn find(&self, value: impl Borrow<T>) -> Option<Point>
    where
        T: PartialEq,
    {
        self.find_all(|cell| cell == value.borrow()).next()
    }

    /// The points whose cells are `wanted`, in reading order.
    pub fn find_all(&self, mut wanted: impl FnMut(&T) -> bool) -> impl Iterator<Item = Point> {
        self.iter().filter_map(move |(at, cell)| wanted(cell).then_some(at))
    }

    /// A grid of the same shape, with `change` applied to each cell.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid {
            width: self.width,
            height: self.height,
            cells: self.cells.iter().map(change).collect(),
        }
    }

    /// The bounds check as a closure that does not borrow the grid.
    fn inside(&self) -> impl Fn(&Point) -> bool + use<T> {
        let shape = Grid::<()> { width: self.width, height: self.height, cells: Vec::new() };
        move |&at| shape.contains(at)
    }
}

fn points(width: usize, height: usize) -> impl Iterator<Item = Point> {
    (0..height as i64).flat_map(move |y| (0..width as i64).map(move |x| Point::new(x, y)))
}

#[cold]
#[track_caller]
fn outside(at: Point, width: usize, height: usize) -> ! {
    panic!("{at} is outside the {width}×{height} grid")
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, at: Point) -> &T {
        let Some(index) = self.index_of(at) else { outside(at, self.width, self.height) };
        &self.cells[index]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, at: Point) -> &mut T {
        let Some(index) = self.index_of(at) else { outside(at, self.width, self.height) };
        &mut self.cells[index]
    }
}

/// One line a row, with no final newline. A width, as in `{grid:3}`, applies to each cell.
impl<T: Display> Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (y, row) in self.rows().enumerate() {
            if y > 0 {
                f.write_str("\n")?;
            }
            row.iter().try_for_each(|cell| cell.fmt(f))?;
        }
        Ok(())
    }
}
