//! Where a search keeps the best cost of each state.

use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Cost;

pub trait Table<S, C> {
    /// Records `cost` if it is the least so far, and says whether it was.
    fn improve(&mut self, state: &S, cost: C) -> bool;

    /// Whether a cost below `cost` has been recorded.
    fn beats(&mut self, state: &S, cost: C) -> bool;
}

/// A choice of table, made before the type of the costs is known.
pub trait Storage<S> {
    fn table<C: Cost>(self) -> impl Table<S, C>;

    /// A visited set: the closure says whether a state is new, and remembers it.
    fn visited(self) -> impl FnMut(&S) -> bool;
}

#[derive(Clone, Copy, Debug)]
pub struct Hashed;

impl<S: Clone + Eq + Hash> Storage<S> for Hashed {
    fn table<C: Cost>(self) -> impl Table<S, C> {
        FxHashMap::default()
    }

    fn visited(self) -> impl FnMut(&S) -> bool {
        let mut seen = FxHashSet::default();
        // Most states are met again, and then need no clone.
        move |state| !seen.contains(state) && seen.insert(state.clone())
    }
}

impl<S: Clone + Eq + Hash, C: Cost> Table<S, C> for FxHashMap<S, C> {
    #[inline]
    fn improve(&mut self, state: &S, cost: C) -> bool {
        match self.get_mut(state) {
            Some(best) => lower(best, cost),
            None => self.insert(state.clone(), cost).is_none(),
        }
    }

    #[inline]
    fn beats(&mut self, state: &S, cost: C) -> bool {
        self.get(state).is_some_and(|&best| best < cost)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Dense<F> {
    pub(super) len: usize,
    pub(super) index: F,
}

impl<S, F: FnMut(&S) -> usize> Storage<S> for Dense<F> {
    fn table<C: Cost>(self) -> impl Table<S, C> {
        DenseTable { costs: vec![C::UNREACHED; self.len], index: self.index }
    }

    fn visited(mut self) -> impl FnMut(&S) -> bool {
        let mut seen = vec![false; self.len];
        move |state| !std::mem::replace(&mut seen[(self.index)(state)], true)
    }
}

struct DenseTable<C, F> {
    costs: Vec<C>,
    index: F,
}

impl<S, C: Cost, F: FnMut(&S) -> usize> Table<S, C> for DenseTable<C, F> {
    #[inline]
    fn improve(&mut self, state: &S, cost: C) -> bool {
        lower(&mut self.costs[(self.index)(state)], cost)
    }

    #[inline]
    fn beats(&mut self, state: &S, cost: C) -> bool {
        self.costs[(self.index)(state)] < cost
    }
}

#[inline]
fn lower<C: Cost>(best: &mut C, cost: C) -> bool {
    cost < std::mem::replace(best, cost.min(*best))
}
