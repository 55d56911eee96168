//! The two loops behind every graph search.

use std::marker::PhantomData;

use super::queue::{Buckets, Discipline, Queue, Radix};
use super::table::{Dense, Hashed, Storage, Table};
use super::trail::{NO_PARENT, Trail};
use super::{Cost, Route};

/// A search with options. It takes the same closures as [`dijkstra`](super::dijkstra) and its kin.
///
/// ```
/// use aoc_core::prelude::*;
///
/// let cave = Grid::digits("119\n919\n911")?;
/// let mut settled = Vec::new();
/// let route = Search::new()
///     .dense(cave.cells().len(), |&at: &Point| cave.index_of(at).unwrap())
///     .buckets()
///     .observe(|&at, _cost| settled.push(at))
///     .dijkstra(
///         [Point::ORIGIN],
///         |&at| cave.neighbours(at).map(|to| (to, u32::from(cave[to]))),
///         |&at| at == cave.bottom_right(),
///     )
///     .unwrap();
/// assert_eq!((route.cost, route.states), (4, settled));
/// # anyhow::Ok(())
/// ```
#[must_use = "a search does nothing until bfs, dijkstra or astar is called"]
pub struct Search<S, C, T = Hashed, Q = Radix, O = Unobserved> {
    storage: T,
    observer: O,
    types: PhantomData<(S, C, Q)>,
}

pub trait Observer<S, C> {
    fn settled(&mut self, state: &S, cost: C);
}

pub struct Unobserved;

impl<S, C> Observer<S, C> for Unobserved {
    fn settled(&mut self, _: &S, _: C) {}
}

impl<S, C, F: FnMut(&S, C)> Observer<S, C> for F {
    #[inline]
    fn settled(&mut self, state: &S, cost: C) {
        self(state, cost);
    }
}

impl<S, C> Search<S, C> {
    /// A search that needs no set-up: it hashes states, and takes steps of any cost.
    pub fn new() -> Self {
        Self { storage: Hashed, observer: Unobserved, types: PhantomData }
    }
}

impl<S, C> Default for Search<S, C> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S, C, T, Q, O> Search<S, C, T, Q, O> {
    /// Keeps states in an array of `len` in place of a hash map.
    ///
    /// States with the same `index` count as one. The search panics on an index of `len` or more.
    pub fn dense<F: FnMut(&S) -> usize>(
        self,
        len: usize,
        index: F,
    ) -> Search<S, C, Dense<F>, Q, O> {
        Search { storage: Dense { len, index }, observer: self.observer, types: PhantomData }
    }

    /// Queues states in one bucket for each cost, which is quickest when steps are small.
    ///
    /// The queue grows with the largest step. Steps of 4,096 or more are legal, but gain nothing.
    pub fn buckets(self) -> Search<S, C, T, Buckets, O> {
        Search { storage: self.storage, observer: self.observer, types: PhantomData }
    }

    /// Calls `settled` with each state and its cost as the search takes it up, the goal included.
    ///
    /// Breadth-first search and Dijkstra settle each state once, in order of cost.
    pub fn observe<F: FnMut(&S, C)>(self, settled: F) -> Search<S, C, T, Q, F> {
        Search { storage: self.storage, observer: settled, types: PhantomData }
    }
}

impl<S: Clone, C: Cost, T: Storage<S>, Q: Discipline, O: Observer<S, C>> Search<S, C, T, Q, O> {
    /// Runs [`dijkstra`](super::dijkstra) with these options.
    pub fn dijkstra<I: IntoIterator<Item = (S, C)>>(
        self,
        starts: impl IntoIterator<Item = S>,
        successors: impl FnMut(&S) -> I,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Option<Route<S, C>> {
        self.astar(starts, successors, |_| C::ZERO, is_goal)
    }

    /// Runs [`astar`](super::astar) with these options.
    pub fn astar<I: IntoIterator<Item = (S, C)>>(
        mut self,
        starts: impl IntoIterator<Item = S>,
        mut successors: impl FnMut(&S) -> I,
        mut estimate: impl FnMut(&S) -> C,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Option<Route<S, C>> {
        let mut best = self.storage.table();
        let mut trail = Trail::new();
        let mut queue = Q::queue();
        for start in starts {
            if best.improve(&start, C::ZERO) {
                queue.push(C::ZERO.plus(estimate(&start)).priority(), (start, C::ZERO, NO_PARENT));
            }
        }
        let mut steps = Vec::new();
        while let Some((state, cost, parent)) = queue.pop() {
            if best.beats(&state, cost) {
                continue;
            }
            let visit = trail.add(state, parent);
            let (state, _) = &trail.visits[visit as usize];
            self.observer.settled(state, cost);
            if is_goal(state) {
                return Some(trail.route_to(visit, cost));
            }
            // `for_each` runs chained and nested iterators as plain loops, which `extend` may not.
            successors(state).into_iter().for_each(|step| steps.push(step));
            // Whether a step improves anything is too random to predict, so up to 64 are tried
            // with no branch, and each leaves a bit.
            while !steps.is_empty() {
                let first = steps.len().saturating_sub(64);
                let mut improved = 0_u64;
                for (place, (next, step)) in steps[first..].iter().enumerate() {
                    improved |= u64::from(best.improve(next, cost.plus(*step))) << place;
                }
                while let Some(place) = improved.checked_ilog2() {
                    improved ^= 1 << place;
                    let (next, step) = steps.swap_remove(first + place as usize);
                    let cost = cost.plus(step);
                    queue.push(cost.plus(estimate(&next)).priority(), (next, cost, visit));
                }
                steps.truncate(first);
            }
        }
        None
    }
}

impl<S: Clone, T: Storage<S>, Q, O: Observer<S, usize>> Search<S, usize, T, Q, O> {
    /// Runs [`bfs`](super::bfs) with these options.
    pub fn bfs<I: IntoIterator<Item = S>>(
        mut self,
        starts: impl IntoIterator<Item = S>,
        mut successors: impl FnMut(&S) -> I,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Option<Route<S, usize>> {
        let mut is_new = self.storage.visited();
        // Visits are added in the order that they are due, so the trail is the queue as well.
        let mut trail = Trail::new();
        for start in starts.into_iter().filter(&mut is_new) {
            trail.add(start, NO_PARENT);
        }
        let (mut level, mut steps) = (0..trail.visits.len(), 0);
        while !level.is_empty() {
            for visit in level.clone() {
                let (state, _) = &trail.visits[visit];
                self.observer.settled(state, steps);
                if is_goal(state) {
                    return Some(trail.route_to(visit as u32, steps));
                }
                for next in successors(state) {
                    if is_new(&next) {
                        trail.add(next, visit as u32);
                    }
                }
            }
            (level, steps) = (level.end..trail.visits.len(), steps + 1);
        }
        None
    }
}
