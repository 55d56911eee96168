//! Searches over any state. The graph is a closure, and starts are plural.
//!
//! | you want | call |
//! | --- | --- |
//! | the fewest steps to a goal | [`bfs`] |
//! | the fewest steps to everything, or a flood fill | [`distances`] |
//! | the least cost to a goal | [`dijkstra`], or [`astar`] with an estimate |
//! | the least cost to everything | [`costs`] |
//! | every route of least cost | [`best_routes()`] |
//! | a search for one route that is faster, or watched | [`Search`] |
//! | every node of a tree, with no visited set | [`tree`] |
//!
//! A search ends when it finds a goal or runs out of states, so on an endless graph a goal must be
//! within reach. One search can visit up to 2³² − 1 states.

mod best_routes;
mod cost;
mod engine;
mod queue;
mod table;
mod trail;
pub mod tree;

use std::collections::HashMap;
use std::hash::Hash;

pub use best_routes::{BestRoutes, best_routes};
pub use cost::Cost;
pub use engine::Search;

/// A best way from a start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route<S, C> {
    /// The sum of the steps' costs. For [`bfs`], the number of steps.
    pub cost: C,
    /// Every state on the way, the start and the goal included.
    pub states: Vec<S>,
}

/// A route with the fewest steps from any start to any goal, or `None` if there is none.
///
/// A start that is a goal gives a route of no steps. Among equals, the route found is the first in
/// the order of `starts` and `successors`.
///
/// ```
/// use aoc_core::search::bfs;
///
/// let route = bfs([1], |&n| [n + 1, n * 2], |&n| n == 10).unwrap();
/// assert_eq!((route.cost, route.states), (4, vec![1, 2, 4, 5, 10]));
/// ```
pub fn bfs<S, I>(
    starts: impl IntoIterator<Item = S>,
    successors: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
) -> Option<Route<S, usize>>
where
    S: Clone + Eq + Hash,
    I: IntoIterator<Item = S>,
{
    Search::new().bfs(starts, successors, is_goal)
}

/// The fewest steps from the nearest start to every state within reach.
///
/// The keys alone are a flood fill.
///
/// ```
/// use aoc_core::prelude::*;
///
/// let map = Grid::chars("..#.\n#.#.")?;
/// let lake = distances([Point::ORIGIN], |&at| map.neighbours(at).filter(|&to| map[to] == '.'));
/// assert_eq!((lake.len(), lake[&Point::new(1, 1)]), (3, 2));
/// # anyhow::Ok(())
/// ```
pub fn distances<S, I>(
    starts: impl IntoIterator<Item = S>,
    successors: impl FnMut(&S) -> I,
) -> HashMap<S, usize>
where
    S: Clone + Eq + Hash,
    I: IntoIterator<Item = S>,
{
    let mut found = HashMap::new();
    let note = |state: &S, steps| _ = found.insert(state.clone(), steps);
    Search::new().observe(note).bfs(starts, successors, |_| false);
    found
}

/// A route of least cost from any start to any goal, or `None` if there is none.
///
/// `successors` gives each next state with the cost of the step. A cost of zero is legal, in
/// cycles too. Which of several best routes is found is unspecified.
///
/// # Panics
///
/// If a step's cost is negative, or a sum reaches the greatest value of its type.
///
/// ```
/// use aoc_core::search::dijkstra;
///
/// let route = dijkstra([1], |&n| [(n + 1, 1), (n * 2, 3)], |&n| n == 10).unwrap();
/// assert_eq!((route.cost, route.states), (7, vec![1, 2, 3, 4, 5, 10]));
/// ```
pub fn dijkstra<S, C, I>(
    starts: impl IntoIterator<Item = S>,
    successors: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
) -> Option<Route<S, C>>
where
    S: Clone + Eq + Hash,
    C: Cost,
    I: IntoIterator<Item = (S, C)>,
{
    Search::new().dijkstra(starts, successors, is_goal)
}

/// Like [`dijkstra`], but led by an `estimate` of the cost that remains.
///
/// The route is a best one provided that the estimate is never too high. It need not be
/// consistent: a state is searched again when a cheaper way to it turns up.
///
/// # Panics
///
/// As [`dijkstra`] does, and if an estimate is negative.
///
/// ```
/// use aoc_core::prelude::*;
///
/// let goal = Point::new(30, -40);
/// let steps = |at: &Point| at.neighbours().map(|next| (next, 1));
/// let route = astar([Point::ORIGIN], steps, |at| at.manhattan(goal), |&at| at == goal);
/// assert_eq!(route.unwrap().cost, 70);
/// ```
pub fn astar<S, C, I>(
    starts: impl IntoIterator<Item = S>,
    successors: impl FnMut(&S) -> I,
    estimate: impl FnMut(&S) -> C,
    is_goal: impl FnMut(&S) -> bool,
) -> Option<Route<S, C>>
where
    S: Clone + Eq + Hash,
    C: Cost,
    I: IntoIterator<Item = (S, C)>,
{
    Search::new().astar(starts, successors, estimate, is_goal)
}

/// The least cost from the nearest start to every state within reach.
///
/// # Panics
///
/// As [`dijkstra`] does.
///
/// ```
/// use aoc_core::search::costs;
///
/// let hours = costs([0], |&hour| [((hour + 1) % 12, 2), ((hour + 11) % 12, 1)]);
/// assert_eq!((hours[&3], hours[&5]), (6, 7));
/// ```
pub fn costs<S, C, I>(
    starts: impl IntoIterator<Item = S>,
    successors: impl FnMut(&S) -> I,
) -> HashMap<S, C>
where
    S: Clone + Eq + Hash,
    C: Cost,
    I: IntoIterator<Item = (S, C)>,
{
    let mut found = HashMap::new();
    let note = |state: &S, cost| _ = found.insert(state.clone(), cost);
    Search::new().observe(note).dijkstra(starts, successors, |_| false);
    found
}
