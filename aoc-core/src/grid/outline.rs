//! A closed loop of tiles, which may be far too large for a grid.

use anyhow::{Result, ensure};

use super::Point;

/// The tiles on and inside a loop whose edges run across and down.
///
/// ```
/// use aoc_core::grid::{Outline, Point};
///
/// let corners = [(0, 0), (9, 0), (9, 3), (3, 3), (3, 9), (0, 9)].map(Point::from);
/// let outline = Outline::new(&corners)?;
/// assert!(outline.contains_rectangle(Point::new(0, 0), Point::new(9, 3)));
/// assert!(!outline.contains_rectangle(Point::new(0, 0), Point::new(4, 4)));
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Debug)]
pub struct Outline {
    /// The loop changes only in the rows of its corners, so the rows between those are all alike.
    bands: Vec<Band>,
}

#[derive(Clone, Debug)]
struct Band {
    first_row: i64,
    /// The first and last column of each unbroken stretch of tiles, from the left.
    stretches: Vec<(i64, i64)>,
}

impl Outline {
    /// The last corner joins the first. It is an error if two in a row share no row or column.
    pub fn new(corners: &[Point]) -> Result<Self> {
        let mut edges = Vec::new();
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            ensure!(from.x == to.x || from.y == to.y, "the edge from {from} to {to} is slanted");
            edges.push((from.min(to), from.max(to)));
        }

        let mut rows: Vec<i64> =
            corners.iter().flat_map(|at| [at.y, at.y.saturating_add(1)]).collect();
        rows.sort_unstable();
        rows.dedup();

        let band = |first_row| Band { first_row, stretches: stretches(&edges, first_row) };
        Ok(Self { bands: rows.into_iter().map(band).collect() })
    }

    /// Whether every tile of the rectangle with these opposite corners is on or inside the loop.
    pub fn contains_rectangle(&self, corner: Point, opposite: Point) -> bool {
        let band_of =
            |y: i64| self.bands.partition_point(|band| band.first_row <= y).checked_sub(1);
        let Some((top, bottom)) =
            band_of(corner.y.min(opposite.y)).zip(band_of(corner.y.max(opposite.y)))
        else {
            return false;
        };

        let left = corner.x.min(opposite.x);
        let right = corner.x.max(opposite.x);
        let has_room = |band: &Band| {
            band.stretches.iter().any(|&(first, last)| first <= left && right <= last)
        };
        self.bands[top..=bottom].iter().all(has_room)
    }
}

/// Each edge has its top or left end first.
fn stretches(edges: &[(Point, Point)], y: i64) -> Vec<(i64, i64)> {
    // Just below the row's middle, each upright edge leads into the loop or out of it.
    let upright = edges.iter().filter(|(from, to)| from.y <= y && y < to.y);
    let mut crossings: Vec<i64> = upright.map(|(from, _)| from.x).collect();
    crossings.sort_unstable();

    let mut pieces: Vec<(i64, i64)> =
        crossings.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
    let on_the_loop = edges.iter().filter(|(from, to)| from.y <= y && y <= to.y);
    pieces.extend(on_the_loop.map(|(from, to)| (from.x, to.x)));
    pieces.sort_unstable();

    let mut joined: Vec<(i64, i64)> = Vec::new();
    for (first, last) in pieces {
        match joined.last_mut() {
            Some(before) if first <= before.1.saturating_add(1) => before.1 = last.max(before.1),
            _ => joined.push((first, last)),
        }
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rectangle_agrees_with_a_drawing() {
        // It has a bay that is open at the top, and a slit whose two edges lie side by side.
        let corners = [
            (0, 0),
            (1, 0),
            (1, 2),
            (4, 2),
            (4, 0),
            (7, 0),
            (7, 4),
            (6, 4),
            (6, 1),
            (5, 1),
            (5, 4),
            (0, 4),
        ];
        let outline = Outline::new(&corners.map(Point::from)).unwrap();
        let is_inside =
            |x, y| (0..8).contains(&x) && (0..5).contains(&y) && !((2..4).contains(&x) && y < 2);

        let points: Vec<Point> =
            (-1..9).flat_map(|x| (-1..6).map(move |y| Point::new(x, y))).collect();
        for (&one, &other) in
            points.iter().flat_map(|one| points.iter().map(move |other| (one, other)))
        {
            let rows = one.y.min(other.y)..=one.y.max(other.y);
            let expected = (one.x.min(other.x)..=one.x.max(other.x))
                .all(|x| rows.clone().all(|y| is_inside(x, y)));
            assert_eq!(outline.contains_rectangle(one, other), expected, "{one} to {other}");
        }
        assert!(Outline::new(&[Point::ORIGIN, Point::new(1, 1)]).is_err());
    }
}
