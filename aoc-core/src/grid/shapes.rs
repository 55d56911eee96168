//! A grid's edges, and copies of it that are turned, flipped or cropped.

use super::{Direction, Grid, Point};

impl<T> Grid<T> {
    /// The points along the side that faces `side`, in reading order.
    ///
    /// ```
    /// use aoc_core::prelude::*;
    ///
    /// let tile = Grid::chars("abc\ndef")?;
    /// assert_eq!(tile.edge(Direction::Right).map(|at| tile[at]).collect::<String>(), "cf");
    /// assert_eq!(tile.edges().map(String::from_iter), ["abc", "cf", "def", "ad"]);
    /// # anyhow::Ok(())
    /// ```
    pub fn edge(&self, side: Direction) -> impl Iterator<Item = Point> + use<T> {
        let last = self.bottom_right();
        let (first, along) = match side {
            Direction::Up => (Point::ORIGIN, Direction::Right),
            Direction::Right => (Point::new(last.x, 0), Direction::Down),
            Direction::Down => (Point::new(0, last.y), Direction::Right),
            Direction::Left => (Point::ORIGIN, Direction::Down),
        };
        self.ray(first - along, along)
    }
}

impl<T: Clone> Grid<T> {
    /// The cells of each [`edge`](Self::edge), in the order of [`Direction::ALL`].
    pub fn edges(&self) -> [Vec<T>; 4] {
        Direction::ALL.map(|side| self.edge(side).map(|at| self[at].clone()).collect())
    }

    /// A copy of the rectangle from `top_left` to `bottom_right`, both included.
    ///
    /// It is `None` unless both corners are inside, and in that order.
    ///
    /// ```
    /// use aoc_core::prelude::*;
    ///
    /// let tile = Grid::chars("####\n#ab#\n####")?;
    /// let inner = tile.crop(Point::new(1, 1), tile.bottom_right() - (1, 1));
    /// assert_eq!(inner, Some(Grid::chars("ab")?));
    /// # anyhow::Ok(())
    /// ```
    pub fn crop(&self, top_left: Point, bottom_right: Point) -> Option<Self> {
        if !self.contains(top_left) || !self.contains(bottom_right) {
            return None;
        }
        let width = usize::try_from(bottom_right.x - top_left.x).ok()? + 1;
        let height = usize::try_from(bottom_right.y - top_left.y).ok()? + 1;
        Some(Self::from_fn(width, height, |at| self[top_left + at].clone()))
    }

    /// The grid as it is, then turned clockwise three times, and then the same for its mirror image.
    ///
    /// ```
    /// let all = aoc_core::grid::Grid::chars("ab\ncd")?.orientations();
    /// let tops = all.map(|grid| String::from_iter(&grid.cells()[..2]));
    /// assert_eq!(tops, ["ab", "ca", "dc", "bd", "ba", "db", "cd", "ac"]);
    /// # anyhow::Ok(())
    /// ```
    pub fn orientations(&self) -> [Self; 8] {
        let mut next = self.clone();
        std::array::from_fn(|index| {
            let following = if index == 3 { self.flip_horizontal() } else { next.rotate_right() };
            std::mem::replace(&mut next, following)
        })
    }

    /// The grid with its rows as columns.
    pub fn transpose(&self) -> Self {
        Self::from_fn(self.height, self.width, |at| self[Point::new(at.y, at.x)].clone())
    }

    /// The grid turned a quarter clockwise.
    pub fn rotate_right(&self) -> Self {
        let bottom = self.bottom_right().y;
        Self::from_fn(self.height, self.width, |at| self[Point::new(at.y, bottom - at.x)].clone())
    }

    /// The grid with left and right exchanged.
    ///
    /// ```
    /// let grid = aoc_core::grid::Grid::chars("ab\ncd")?;
    /// assert_eq!(grid.flip_horizontal().to_string(), "ba\ndc");
    /// assert_eq!(grid.flip_vertical().to_string(), "cd\nab");
    /// # anyhow::Ok(())
    /// ```
    #[must_use]
    pub fn flip_horizontal(&self) -> Self {
        Self { cells: self.rows().flat_map(|row| row.iter().rev()).cloned().collect(), ..*self }
    }

    /// The grid with top and bottom exchanged.
    #[must_use]
    pub fn flip_vertical(&self) -> Self {
        Self { cells: self.rows().rev().flatten().cloned().collect(), ..*self }
    }
}
