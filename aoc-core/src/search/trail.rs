//! Every visit that a search has queued, each linked to the visit that led to it.

use super::Route;

/// The parent of a start.
pub(super) const NO_PARENT: u32 = u32::MAX;

pub(super) struct Visit<S, C> {
    pub state: S,
    pub cost: C,
    pub parent: u32,
}

pub(super) struct Trail<S, C> {
    pub visits: Vec<Visit<S, C>>,
}

impl<S: Clone, C: Copy> Trail<S, C> {
    pub fn new() -> Self {
        Self { visits: Vec::new() }
    }

    /// Adds a visit and gives its number.
    #[inline]
    pub fn add(&mut self, state: S, cost: C, parent: u32) -> u32 {
        let number = self.visits.len();
        assert!(number < NO_PARENT as usize, "a search cannot queue more than 2³² − 1 states");
        self.visits.push(Visit { state, cost, parent });
        number as u32
    }

    pub fn route_to<T>(&self, goal: u32, cost: T) -> Route<S, T> {
        let visit = |number: u32| self.visits.get(number as usize);
        let backwards = std::iter::successors(visit(goal), |child| visit(child.parent));
        let mut states: Vec<S> = backwards.map(|visit| visit.state.clone()).collect();
        states.reverse();
        Route { cost, states }
    }
}
