use std::fmt::{self, Display};
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};
use std::str::FromStr;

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

    /// The square of the straight distance to `other`, which is exact and sorts as the distance does.
    ///
    /// ```
    /// use aoc_core::grid::Point3;
    ///
    /// let east = Point3::new(2, 0, 0);
    /// let north = Point3::new(0, 3, 0);
    /// assert_eq!(east.distance_squared(north), 13);
    /// assert_eq!((east.dot(north), east.cross(north)), (0, Point3::new(0, 0, 6)));
    /// ```
    #[inline]
    pub fn distance_squared(self, other: Self) -> i64 {
        (self - other).dot(self - other)
    }

    /// The dot product, which is 0 for steps at right angles.
    #[inline]
    pub const fn dot(self, other: Self) -> i64 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// The cross product, which is at right angles to both, and all zeros for parallel steps.
    #[inline]
    pub const fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }

    /// Where the 24 ways to turn a cube about the origin take this point.
    ///
    /// An index means the same turn for every point, and 0 is no turn.
    ///
    /// ```
    /// use aoc_core::prelude::*;
    ///
    /// let beacon = Point3::new(1, 2, 3);
    /// assert_eq!(beacon.rotations()[0], beacon);
    /// assert_eq!(HashSet::from(beacon.rotations()).len(), 24);
    /// ```
    pub fn rotations(self) -> [Self; 24] {
        let Self { x, y, z } = self;
        let facings = [(x, y, z), (y, z, x), (z, x, y), (-x, z, y), (-y, x, z), (-z, y, x)];
        std::array::from_fn(|index| {
            let (x, y, z) = facings[index / 4];
            let spins = [(x, y, z), (x, -z, y), (x, -y, -z), (x, z, -y)];
            spins[index % 4].into()
        })
    }

    /// The six points that share a face with this one: less and then more `x`, then `y`, then `z`.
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

/// As [`Point3::parse`], so a point can be a day's parameter.
///
/// ```
/// use aoc_core::grid::Point3;
///
/// assert_eq!("1,2,3".parse::<Point3>()?, Point3::new(1, 2, 3));
/// # anyhow::Ok(())
/// ```
impl FromStr for Point3 {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}
