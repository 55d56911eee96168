use std::ops::Mul;

use super::Point;

/// One of the four ways across a grid. `direction as usize` counts clockwise from `Up`.
///
/// ```
/// use aoc_core::grid::Direction;
///
/// assert_eq!(Direction::from_char('^').map(Direction::turn_right), Some(Direction::Right));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// All four, clockwise from `Up`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Reads an arrow (`^>v<`), an initial (`URDL`) or a compass point (`NESW`).
    pub const fn from_char(c: char) -> Option<Self> {
        match c {
            '^' | 'U' | 'N' => Some(Self::Up),
            '>' | 'R' | 'E' => Some(Self::Right),
            'v' | 'D' | 'S' => Some(Self::Down),
            '<' | 'L' | 'W' => Some(Self::Left),
            _ => None,
        }
    }

    /// One of `^>v<`.
    pub const fn arrow(self) -> char {
        ['^', '>', 'v', '<'][self as usize]
    }

    /// One of `URDL`.
    #[inline]
    pub const fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }

    /// A quarter turn clockwise.
    #[inline]
    pub const fn turn_right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A quarter turn anticlockwise.
    #[inline]
    pub const fn turn_left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// The opposite direction.
    #[inline]
    pub const fn reverse(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// One step.
impl From<Direction> for Point {
    #[inline]
    fn from(direction: Direction) -> Self {
        const STEPS: [Point; 4] =
            [Point::new(0, -1), Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0)];
        STEPS[direction as usize]
    }
}

/// That many steps.
impl Mul<i64> for Direction {
    type Output = Point;

    #[inline]
    fn mul(self, steps: i64) -> Point {
        Point::from(self) * steps
    }
}
