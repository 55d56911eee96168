//! Every route of least cost at once.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::Hash;

use super::Cost;
use crate::FastMap;

/// What [`best_routes`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BestRoutes<S, C> {
    /// The cost of each.
    pub cost: C,
    /// How many there are. `None` if that is past `u64::MAX`, or endless through a cycle of no cost.
    pub count: Option<u64>,
    /// Each state that is on any of them, once, in order of its cost from the starts.
    pub states: Vec<S>,
}

struct Node<S, C> {
    state: S,
    cost: C,
    /// The nodes that lead here at that cost.
    parents: Vec<usize>,
}

/// All routes of least cost from any start to any goal, or `None` if there is none.
///
/// A route is a list of states that ends at its first goal. The closures are those of
/// [`dijkstra`](super::dijkstra), and a cost of zero is legal here too.
///
/// # Panics
///
/// As [`dijkstra`](super::dijkstra) does.
///
/// ```
/// use aoc_core::prelude::*;
///
/// let maze = Grid::chars("S..\n.#.\n..E")?;
/// let steps = |&at: &Point| maze.neighbours(at).filter(|&to| maze[to] != '#').map(|to| (to, 1));
/// let best = best_routes(maze.find('S'), steps, |&at| maze[at] == 'E').unwrap();
/// assert_eq!((best.cost, best.count, best.states.len()), (4, Some(2), 8));
/// # anyhow::Ok(())
/// ```
pub fn best_routes<S, C, I>(
    starts: impl IntoIterator<Item = S>,
    mut successors: impl FnMut(&S) -> I,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Option<BestRoutes<S, C>>
where
    S: Clone + Eq + Hash,
    C: Cost,
    I: IntoIterator<Item = (S, C)>,
{
    let (mut nodes, mut numbers) = (Vec::new(), FastMap::default());
    let mut number_of = |state: S, nodes: &mut Vec<Node<S, C>>| {
        *numbers.entry(state).or_insert_with_key(|state| {
            nodes.push(Node { state: state.clone(), cost: C::UNREACHED, parents: Vec::new() });
            nodes.len() - 1
        })
    };
    starts.into_iter().for_each(|start| _ = number_of(start, &mut nodes));
    for start in &mut nodes {
        start.cost = C::ZERO;
    }
    let starts = nodes.len();

    let mut queue: BinaryHeap<_> = (0..starts).map(|start| Reverse((C::ZERO, start))).collect();
    let (mut goals, mut best) = (Vec::new(), C::UNREACHED);
    while let Some(Reverse((cost, from))) = queue.pop().filter(|&Reverse((cost, _))| cost <= best) {
        if cost > nodes[from].cost {
            continue;
        }
        if is_goal(&nodes[from].state) {
            best = cost;
            goals.push(from);
            continue;
        }
        for (next, step) in successors(&nodes[from].state) {
            let (to, cost) = (number_of(next, &mut nodes), cost.plus(step));
            let node = &mut nodes[to];
            if cost < node.cost {
                (node.cost, node.parents) = (cost, vec![from]);
                queue.push(Reverse((cost, to)));
            } else if cost == node.cost && node.parents.last() != Some(&from) {
                node.parents.push(from);
            }
        }
    }
    (!goals.is_empty()).then(|| trace(&nodes, starts, &goals))
}

/// Walks back from the goals. The first `starts` nodes are the starts.
fn trace<S: Clone, C: Cost>(
    nodes: &[Node<S, C>],
    starts: usize,
    goals: &[usize],
) -> BestRoutes<S, C> {
    let (mut children, mut used) = (vec![0_usize; nodes.len()], goals.to_vec());
    for next in 0.. {
        let Some(&node) = used.get(next) else { break };
        for &parent in &nodes[node].parents {
            children[parent] += 1;
            used.extend((children[parent] == 1).then_some(parent));
        }
    }

    // A node's count is whole once all its children have added theirs. On a cycle, that is never.
    let (mut onward, mut whole) = (vec![0_u128; nodes.len()], goals.to_vec());
    for &goal in goals {
        onward[goal] = 1;
    }
    let mut left = used.len();
    while let Some(node) = whole.pop() {
        left -= 1;
        for &parent in &nodes[node].parents {
            onward[parent] = onward[parent].saturating_add(onward[node]);
            children[parent] -= 1;
            whole.extend((children[parent] == 0).then_some(parent));
        }
    }
    let count = onward[..starts].iter().fold(0_u128, |sum, &routes| sum.saturating_add(routes));

    used.sort_by_key(|&node| nodes[node].cost);
    BestRoutes {
        cost: nodes[goals[0]].cost,
        count: count.try_into().ok().filter(|_| left == 0),
        states: used.into_iter().map(|node| nodes[node].state.clone()).collect(),
    }
}
