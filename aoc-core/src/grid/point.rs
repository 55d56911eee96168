use std::fmt::{self, Display};
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};
use std::str::FromStr;

use super::Direction;

/// A place on the plane, or a step between two places.
///
/// ```
/// use aoc_core::grid::{Direction, Point};
///
/// let at = Point::new(3, 4) + Direction::Up * 2;
/// assert_eq!(at, Point::new(3, 2));
/// assert_eq!(at.manhattan(Point::ORIGIN), 5);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column, which grows to the right.
    pub x: i64,
    /// The row, which grows downwards.
    pub y: i64,
}

impl Point {
    /// The top left cell of a grid.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The point in column `x` and row `y`.
    #[inline]
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The number of steps to `other`, with no diagonals.
    #[inline]
    pub const fn manhattan(self, other: Self) -> i64 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// Reads the two integers of `text`, as [`parse::array`](crate::parse::array) does.
    ///
    /// ```
    /// use aoc_core::grid::Point;
    ///
    /// let at = Point::parse("x=-7, y=3")?;
    /// assert_eq!((at.signum(), at.wrap(Point::new(5, 5))), ((-1, 1).into(), (3, 3).into()));
    /// # anyhow::Ok(())
    /// ```
    pub fn parse(text: &str) -> anyhow::Result<Self> {
        crate::parse::array(text).map(|[x, y]| Self::new(x, y))
    }

    /// Each coordinate as -1, 0 or 1: one step this way, perhaps a diagonal one.
    #[inline]
    #[must_use]
    pub const fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }

    /// The same place on a grid of `size` whose opposite edges are joined.
    ///
    /// # Panics
    ///
    /// If a side of `size` is 0.
    #[inline]
    #[must_use]
    pub const fn wrap(self, size: Self) -> Self {
        Self::new(self.x.rem_euclid(size.x), self.y.rem_euclid(size.y))
    }

    /// The four points that share a side with this one, clockwise from above.
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self + direction)
    }

    /// The eight points around this one, clockwise from above.
    #[inline]
    pub fn neighbours8(self) -> [Self; 8] {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
            .map(|(x, y)| self + Self::new(x, y))
    }
}

/// From `(x, y)`, so a tuple can be added to a point too.
impl From<(i64, i64)> for Point {
    #[inline]
    fn from((x, y): (i64, i64)) -> Self {
        Self::new(x, y)
    }
}

impl From<Point> for (i64, i64) {
    #[inline]
    fn from(at: Point) -> Self {
        (at.x, at.y)
    }
}

/// Reading order: by row, then by column.
impl Ord for Point {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Point {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl<S: Into<Point>> Add<S> for Point {
    type Output = Self;

    #[inline]
    fn add(self, step: S) -> Self {
        let step = step.into();
        Self::new(self.x + step.x, self.y + step.y)
    }
}

impl<S: Into<Point>> Sub<S> for Point {
    type Output = Self;

    #[inline]
    fn sub(self, step: S) -> Self {
        self + -step.into()
    }
}

impl<S: Into<Point>> AddAssign<S> for Point {
    #[inline]
    fn add_assign(&mut self, step: S) {
        *self = *self + step;
    }
}

impl<S: Into<Point>> SubAssign<S> for Point {
    #[inline]
    fn sub_assign(&mut self, step: S) {
        *self = *self - step;
    }
}

impl Neg for Point {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<i64> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, times: i64) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}

/// `x,y`, as puzzles write it.
impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// As [`Point::parse`], so a point can be a day's parameter.
///
/// ```
/// use aoc_core::grid::Point;
///
/// assert_eq!("3,-4".parse::<Point>()?, Point::new(3, -4));
/// # anyhow::Ok(())
/// ```
impl FromStr for Point {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        Self::parse(text)
    }
}
