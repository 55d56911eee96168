use std::fmt::{self, Display};
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use anyhow::Result;

/// A place in space, or a step between two places.
///
/// ```
/// use aoc_core::grid::Point3;
///
/// let cube = Point3::parse("2,2,-1")? + Point3::new(0, 0, 1) * 3;
/// assert_eq!((cube.to_array(), cube.manhattan(Point3::ORIGIN)), ([2, 2, 2], 6));
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point3 {
    /// The first coordinate, by which points are ordered first.
    pub x: i64,
    /// The second.
    pub y: i64,
    /// The third.
    pub z: i64,
}

impl Point3 {
    /// All zeros.
    pub const ORIGIN: Self = Self::new(0, 0, 0);

    /// The point with these coordinates.
    #[inline]
    pub const fn new(x: i64, y: i64, z: i64) -> Self {
        Self { x, y, z }
    }

    /// Reads the three integers of `text`, as [`parse::array`](crate::parse::array) does.
    pub fn parse(text: &str) -> Result<Self> {
        crate::parse::array(text).map(|[x, y, z]| Self::new(x, y, z))
    }

    /// `[x, y, z]`.
    #[inline]
    pub const fn to_array(self) -> [i64; 3] {
        [self.x, self.y, self.z]
    }

    /// The number of steps to `other`, with no diagonals.
    #[inline]
    pub const fn manhattan(self, other: Self) -> i64 {
        (self.x - other.x).abs() + (self.y - other.y).abs() + (self.z - other.z).abs()
    }

    /// The six points that share a face with this one.
    #[inline]
    pub fn neighbours(self) -> [Self; 6] {
        [(-1, 0, 0), (1, 0, 0), (0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1)]
            .map(|(x, y, z)| self + Self::new(x, y, z))
    }
}

impl From<(i64, i64, i64)> for Point3 {
    #[inline]
    fn from((x, y, z): (i64, i64, i64)) -> Self {
        Self::new(x, y, z)
    }
}

impl Add for Point3 {
    type Output = Self;

    #[inline]
    fn add(self, step: Self) -> Self {
        Self::new(self.x + step.x, self.y + step.y, self.z + step.z)
    }
}

impl Sub for Point3 {
    type Output = Self;

    #[inline]
    fn sub(self, step: Self) -> Self {
        Self::new(self.x - step.x, self.y - step.y, self.z - step.z)
    }
}

impl AddAssign for Point3 {
    #[inline]
    fn add_assign(&mut self, step: Self) {
        *self = *self + step;
    }
}

impl SubAssign for Point3 {
    #[inline]
    fn sub_assign(&mut self, step: Self) {
        *self = *self - step;
    }
}

impl Neg for Point3 {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::ORIGIN - self
    }
}

impl Mul<i64> for Point3 {
    type Output = Self;

    #[inline]
    fn mul(self, times: i64) -> Self {
        Self::new(self.x * times, self.y * times, self.z * times)
    }
}

/// `x,y,z`, as puzzles write it.
impl Display for Point3 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{},{}", self.x, self.y, self.z)
    }
}
