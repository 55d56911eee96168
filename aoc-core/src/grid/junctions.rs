//! A maze as a graph of its junctions.

use super::{Grid, Point};
use crate::FastMap;

/// A place where corridors meet. It is known by its index in what [`Grid::junctions`] gives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Junction {
    /// Where it is.
    pub at: Point,
    /// The ways out that lead to another junction.
    pub corridors: Vec<Corridor>,
}

/// The way from one junction to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Corridor {
    /// The junction at its far end.
    pub to: usize,
    /// Every point on it, both junctions included.
    pub path: Vec<Point>,
}

impl Corridor {
    /// Its length.
    pub fn steps(&self) -> usize {
        self.path.len() - 1
    }
}

impl<T> Grid<T> {
    /// The junctions of the maze whose cells `is_open` accepts.
    ///
    /// First come the `landmarks`, such as the start and the end, which must differ. Then come the
    /// open cells that have three or four open neighbours, in reading order. A corridor is listed
    /// from both its ends. One that comes to a dead end or back to its own junction is left out.
    ///
    /// ```
    /// use aoc_core::prelude::*;
    ///
    /// let maze = Grid::chars("S...#\n#.#.#\n#...E")?;
    /// let ends = [Point::ORIGIN, maze.bottom_right()];
    /// let junctions = maze.junctions(&ends, |&cell| cell != '#');
    ///
    /// assert_eq!(junctions[2].at, Point::new(1, 0));
    /// let ways: Vec<_> = junctions[2].corridors.iter().map(|way| (way.to, way.steps())).collect();
    /// assert_eq!(ways, [(3, 4), (3, 4), (0, 1)]);
    /// # anyhow::Ok(())
    /// ```
    pub fn junctions(&self, landmarks: &[Point], is_open: impl Fn(&T) -> bool) -> Vec<Junction> {
        let ways_from = |at: Point| self.neighbours(at).filter(|&next| is_open(&self[next]));
        let is_a_fork = |at: &Point| ways_from(*at).count() > 2 && !landmarks.contains(at);

        let mut places = landmarks.to_vec();
        places.extend(self.find_all(&is_open).filter(is_a_fork));
        let indices: FastMap<Point, usize> = places.iter().copied().zip(0..).collect();

        let follow = |from: Point, first: Point| {
            let mut path = vec![from, first];
            while let [.., before, at] = path[..] {
                if let Some(&to) = indices.get(&at) {
                    return (at != from).then_some(Corridor { to, path });
                }
                path.push(ways_from(at).find(|&next| next != before)?);
            }
            None
        };
        let junction = |at: Point| {
            let corridors = ways_from(at).filter_map(|first| follow(at, first)).collect();
            Junction { at, corridors }
        };
        places.into_iter().map(junction).collect()
    }
}
