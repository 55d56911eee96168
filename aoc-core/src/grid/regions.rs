//! Cells that touch and are equal.

use super::{Direction, Grid, Point};
use crate::FastSet;

/// How many sides of a region's cells face a cell that is not in it. Holes count too.
///
/// ```
/// use aoc_core::grid::{Grid, perimeter, sides};
///
/// let ring = &Grid::chars("AAA\nABA\nAAA")?.regions()[0];
/// assert_eq!((perimeter(ring), sides(ring)), (16, 8));
/// # anyhow::Ok(())
/// ```
pub fn perimeter(region: &[Point]) -> usize {
    fences(region).len()
}

/// How many straight stretches the [`perimeter`] has. Two that only touch at a corner are two.
///
/// ```
/// use aoc_core::grid::{Grid, sides};
///
/// assert_eq!(sides(&Grid::chars("AAB\nABA\nAAA")?.regions()[0]), 10);
/// # anyhow::Ok(())
/// ```
pub fn sides(region: &[Point]) -> usize {
    let fences = fences(region);
    let starts_a_side =
        |&&(at, way): &&(Point, Direction)| !fences.contains(&(at + way.turn_left(), way));
    fences.iter().filter(starts_a_side).count()
}

/// Each is a cell, and the way that leads out of the region from it.
fn fences(region: &[Point]) -> FastSet<(Point, Direction)> {
    let cells: FastSet<Point> = region.iter().copied().collect();
    let all = region.iter().flat_map(|&at| Direction::ALL.map(|way| (at, way)));
    all.filter(|&(at, way)| !cells.contains(&(at + way))).collect()
}

impl<T: PartialEq> Grid<T> {
    /// The [`neighbours`](Self::neighbours) whose cells equal that of `at`, which must be inside.
    ///
    /// This is the step of a flood fill by region:
    ///
    /// ```
    /// use aoc_core::prelude::*;
    ///
    /// let farm = Grid::chars("AAB\nBAB")?;
    /// assert_eq!(distances([Point::ORIGIN], |&at| farm.neighbours_alike(at)).len(), 3);
    /// # anyhow::Ok(())
    /// ```
    pub fn neighbours_alike(&self, at: Point) -> impl Iterator<Item = Point> {
        self.neighbours(at).filter(move |&to| self[to] == self[at])
    }

    /// The groups of equal cells that are joined by their sides. Each point is in exactly one.
    ///
    /// A region starts with its first point in reading order, and the regions come in that order.
    ///
    /// ```
    /// let farm = aoc_core::grid::Grid::chars("AAB\nBAB")?;
    /// let areas: Vec<_> = farm.regions().iter().map(|region| (farm[region[0]], region.len())).collect();
    /// assert_eq!(areas, [('A', 3), ('B', 2), ('B', 1)]);
    /// # anyhow::Ok(())
    /// ```
    pub fn regions(&self) -> Vec<Vec<Point>> {
        let mut free = self.map(|_| true);
        let mut claim = |&at: &Point| std::mem::take(&mut free[at]);
        let fill = |first: Point| {
            let (mut region, mut next) = (vec![Some(first).filter(&mut claim)?], 0);
            while let Some(&at) = region.get(next) {
                region.extend(self.neighbours_alike(at).filter(&mut claim));
                next += 1;
            }
            Some(region)
        };
        self.points().filter_map(fill).collect()
    }
}
