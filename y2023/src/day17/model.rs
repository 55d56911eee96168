//! What every solver agrees on: the city, the rules, and what a route is.

use std::fmt::{self, Display};

use aoc_core::prelude::*;

/// A rectangle of at least one block, each with a heat loss of 0 to 9.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct City(pub(super) Grid<u8>);

impl City {
    /// Reads a rectangle of digits. White space around the rows is ignored.
    pub fn parse(text: &str) -> Result<Self> {
        Grid::digits(text).map(Self)
    }

    /// The heat that is lost on entering each block.
    pub fn blocks(&self) -> &Grid<u8> {
        &self.0
    }

    /// The goal, at the bottom right.
    pub fn factory(&self) -> Point {
        self.0.bottom_right()
    }

    pub(super) fn longer_side(&self) -> usize {
        self.0.width().max(self.0.height())
    }
}

/// How many blocks a crucible may go in a straight line before it turns or stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Runs {
    min: u32,
    max: u32,
}

impl Runs {
    /// Part 1.
    pub const CRUCIBLE: Self = Self { min: 1, max: 3 };
    /// Part 2.
    pub const ULTRA: Self = Self { min: 4, max: 10 };

    /// Runs of `min..=max` blocks. A minimum of 0 means the same as 1.
    pub fn new(min: u32, max: u32) -> Result<Self> {
        ensure!(max > 0, "a maximum run of 0 allows no move; make it at least 1");
        ensure!(min <= max, "the minimum run, {min}, is above the maximum run, {max}");
        Ok(Self { min: min.max(1), max })
    }

    /// The shortest legal run, at least 1.
    pub const fn min(self) -> u32 {
        self.min
    }

    /// The longest legal run.
    pub const fn max(self) -> u32 {
        self.max
    }

    /// The longest legal run that the city has room for, and at least 1.
    pub(super) fn longest_in(self, city: &City) -> usize {
        (self.max as usize).min(city.longer_side() - 1).max(1)
    }
}

impl Display for Runs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.min, self.max)
    }
}

/// A way through the city from the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// The sum of the blocks entered.
    pub heat_loss: u32,
    /// One direction for each block entered.
    pub moves: Vec<Direction>,
}

impl Route {
    /// Each block entered, with the direction that it was entered in.
    pub fn steps(&self) -> impl Iterator<Item = (Point, Direction)> {
        self.moves.iter().scan(Point::ORIGIN, |at, &direction| {
            *at += direction;
            Some((*at, direction))
        })
    }
}
