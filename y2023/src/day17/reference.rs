//! The lesson: Dijkstra over (block, heading, run length). A `City` is the grid of digits, and
//! `Runs` has the shortest and the longest straight run that are allowed.

use aoc_core::prelude::*;

// Variants of this search that show their work. The lesson does not need them.
#[doc(hidden)]
pub use super::observed::search_unless;
pub use super::observed::{possible_states, search, search_over_blocks};
use super::{City, Runs};

/// A node of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Crucible {
    /// The block that it is on.
    pub at: Point,
    /// The way that it entered the block. `None` at the start, where it may set off any way.
    pub heading: Option<Direction>,
    /// How many blocks it has gone that way.
    pub run: u32,
}

pub(super) fn least_heat_loss(city: &City, runs: Runs) -> Option<u32> {
    let moves = |crucible: &Crucible| crucible.moves(city, runs);
    let is_done = |crucible: &Crucible| crucible.has_arrived(city.factory(), runs);

    let route = dijkstra([Crucible::START], moves, is_done)?;
    Some(route.cost)
}

impl Crucible {
    pub(super) const START: Self = Self { at: Point::ORIGIN, heading: None, run: 0 };

    /// Each legal move, with its cost, which is the heat lost in the block that it enters.
    #[inline]
    pub(super) fn moves(self, city: &City, runs: Runs) -> impl Iterator<Item = (Self, u32)> {
        Direction::ALL.into_iter().filter_map(move |direction| {
            let next = self.step(direction, runs)?;
            // Outside the city there is no block, and so no move.
            let heat_loss = city.blocks().get(next.at)?;
            Some((next, u32::from(*heat_loss)))
        })
    }

    /// The crucible one block further in `direction`, if the rules allow that move.
    #[inline]
    fn step(self, direction: Direction, runs: Runs) -> Option<Self> {
        let goes_straight = self.heading == Some(direction);
        let reverses = self.heading == Some(direction.reverse());

        let is_legal = if goes_straight {
            self.run < runs.max()
        } else {
            !reverses && self.may_turn_or_stop(runs)
        };
        let run = if goes_straight { self.run + 1 } else { 1 };
        is_legal.then_some(Self { at: self.at + direction, heading: Some(direction), run })
    }

    /// The shortest run also holds at the goal, which is easily missed.
    #[inline]
    pub(super) fn has_arrived(self, goal: Point, runs: Runs) -> bool {
        self.at == goal && self.may_turn_or_stop(runs)
    }

    #[inline]
    fn may_turn_or_stop(self, runs: Runs) -> bool {
        self.heading.is_none() || self.run >= runs.min()
    }
}
