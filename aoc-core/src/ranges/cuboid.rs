use std::ops::Range;

/// A box with a range on each of `N` axes: a rectangle, a cuboid, or more.
///
/// ```
/// use aoc_core::ranges::Cuboid;
///
/// let cake = Cuboid::new([0..3, 0..3, 0..3]);
/// let bite = Cuboid::new([2..9, 2..9, 1..9]);
/// assert_eq!(cake.intersect(&bite), Some(Cuboid::new([2..3, 2..3, 1..3])));
/// assert_eq!(cake.subtract(&bite).iter().map(Cuboid::volume).sum::<u128>(), 25);
///
/// let (bottom, top) = cake.split(2, 1);
/// assert!(bottom.unwrap().contains([1, 1, 0]) && top.unwrap().volume() == 18);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cuboid<const N: usize> {
    /// The range on each axis.
    pub sides: [Range<i64>; N],
}

impl<const N: usize> Cuboid<N> {
    /// The box with these sides.
    pub const fn new(sides: [Range<i64>; N]) -> Self {
        Self { sides }
    }

    /// How many whole points are inside.
    ///
    /// # Panics
    ///
    /// If that does not fit in 128 bits.
    pub fn volume(&self) -> u128 {
        let mut lengths =
            self.sides.iter().map(|side| side.end.max(side.start).abs_diff(side.start));
        let volume = lengths.try_fold(1_u128, |volume, length| volume.checked_mul(length.into()));
        volume.expect("the volume overflows")
    }

    /// Whether `point` is inside.
    pub fn contains(&self, point: [i64; N]) -> bool {
        self.sides.iter().zip(point).all(|(side, at)| side.contains(&at))
    }

    /// The box of the points that are in both, if there are any.
    pub fn intersect(&self, other: &Self) -> Option<Self> {
        let mut shared = self.clone();
        for (side, other) in shared.sides.iter_mut().zip(&other.sides) {
            *side = super::intersect(side, other)?;
        }
        Some(shared)
    }

    /// The piece that is below `at` on `axis`, and the piece from there on. Axes count from 0.
    pub fn split(&self, axis: usize, at: i64) -> (Option<Self>, Option<Self>) {
        let with_side = |side| {
            let mut piece = self.clone();
            piece.sides[axis] = side;
            piece
        };
        let (below, above) = super::split(&self.sides[axis], at);
        (below.map(with_side), above.map(with_side))
    }

    /// What is left without `cut`, as at most `2 × N` boxes that do not overlap.
    pub fn subtract(&self, cut: &Self) -> Vec<Self> {
        let Some(shared) = self.intersect(cut) else {
            return self.intersect(self).into_iter().collect();
        };

        // Each axis in turn slices off what sticks out on either side.
        let mut pieces = Vec::new();
        let mut rest = self.clone();
        for (axis, side) in shared.sides.into_iter().enumerate() {
            pieces.extend(rest.split(axis, side.start).0);
            pieces.extend(rest.split(axis, side.end).1);
            rest.sides[axis] = side;
        }
        pieces
    }

    /// Boxes that hold the same points and do not overlap, so that their volumes can be added up.
    ///
    /// ```
    /// use aoc_core::ranges::Cuboid;
    ///
    /// let rugs = Cuboid::merge([Cuboid::new([0..4, 0..4]), Cuboid::new([2..6, 2..6])]);
    /// assert_eq!(rugs.iter().map(Cuboid::volume).sum::<u128>(), 28);
    /// ```
    pub fn merge(boxes: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut merged: Vec<Self> = Vec::new();
        for new in boxes {
            merged = merged.iter().flat_map(|old| old.subtract(&new)).collect();
            merged.extend(new.intersect(&new));
        }
        merged
    }
}
