//! The states that a search has taken up, each linked to the one that led to it.

use super::Route;

/// The parent of a start.
pub(super) const NO_PARENT: u32 = u32::MAX;

pub(super) struct Trail<S> {
    pub visits: Vec<(S, u32)>,
}

impl<S: Clone> Trail<S> {
    pub fn new() -> Self {
        Self { visits: Vec::new() }
    }

    /// Adds a state and gives its number.
    #[inline]
    pub fn add(&mut self, state: S, parent: u32) -> u32 {
        let number = self.visits.len();
        assert!(number < NO_PARENT as usize, "a search cannot visit more than 2³² − 1 states");
        self.visits.push((state, parent));
        number as u32
    }

    pub fn route_to<C>(&self, goal: u32, cost: C) -> Route<S, C> {
        let visit = |number: u32| self.visits.get(number as usize);
        let backwards = std::iter::successors(visit(goal), |&&(_, parent)| visit(parent));
        let mut states: Vec<S> = backwards.map(|(state, _)| state.clone()).collect();
        states.reverse();
        Route { cost, states }
    }
}
