//! Every search against brute force, on seeded random graphs with zero-cost cycles.

use aoc_core::prelude::*;
use fastrand::Rng;

struct Graph {
    edges: Vec<Vec<(usize, u64)>>,
    starts: Vec<usize>,
    goals: Vec<usize>,
}

impl Graph {
    fn random(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let nodes = rng.usize(1..30);
        // The largest costs outgrow the ring of buckets.
        let dearest = [1, 3, 40, 9000, 1 << 40][rng.usize(..5)];
        // Steps are tried 64 at a time.
        let most_edges = if seed.is_multiple_of(20) { 200 } else { 5 };
        let edge = |rng: &mut Rng| {
            (rng.usize(..nodes), if rng.u8(..4) == 0 { 0 } else { rng.u64(..=dearest) })
        };
        let edges = (0..nodes)
            .map(|_| (0..rng.usize(..most_edges)).map(|_| edge(&mut rng)).collect())
            .collect();
        let [starts, goals] =
            [4, 3].map(|most| (0..rng.usize(..most)).map(|_| rng.usize(..nodes)).collect());
        Self { edges, starts, goals }
    }

    fn unweighted(mut self) -> Self {
        self.edges.iter_mut().flatten().for_each(|edge| edge.1 = 1);
        self
    }

    /// Bellman and Ford's least costs from `starts`.
    fn brute_force(&self, starts: &[usize]) -> Vec<Option<u64>> {
        let mut least: Vec<_> =
            (0..self.edges.len()).map(|node| starts.contains(&node).then_some(0)).collect();
        for from in (0..self.edges.len()).cycle().take(self.edges.len().pow(2)) {
            for &(to, step) in &self.edges[from] {
                least[to] = least[to].into_iter().chain(least[from].map(|cost| cost + step)).min();
            }
        }
        least
    }

    fn to_a_goal(&self, starts: &[usize]) -> Option<u64> {
        let least = self.brute_force(starts);
        self.goals.iter().filter_map(|&goal| least[goal]).min()
    }

    fn check(&self, route: Option<Route<usize, u64>>) {
        assert_eq!(route.as_ref().map(|route| route.cost), self.to_a_goal(&self.starts));
        let Some(Route { cost, states }) = route else { return };
        assert!(self.starts.contains(&states[0]) && self.goals.contains(states.last().unwrap()));
        let step = |pair: &[usize]| {
            self.edges[pair[0]].iter().filter(|edge| edge.0 == pair[1]).map(|edge| edge.1).min()
        };
        assert_eq!(states.windows(2).map(step).sum::<Option<u64>>(), Some(cost));
    }
}

#[test]
fn dijkstra_is_right_with_every_table_and_queue() {
    for graph in (0..2000).map(Graph::random) {
        let (starts, nodes) = (|| graph.starts.clone(), graph.edges.len());
        let (next, goal) =
            (|&node: &usize| graph.edges[node].clone(), |node: &usize| graph.goals.contains(node));
        graph.check(dijkstra(starts(), next, goal));
        graph.check(Search::new().buckets().dijkstra(starts(), next, goal));
        graph.check(Search::new().dense(nodes, |&node| node).dijkstra(starts(), next, goal));
        graph.check(Search::new().dense(nodes, |&node| node).buckets().dijkstra(
            starts(),
            next,
            goal,
        ));
    }
}

#[test]
fn astar_is_right_with_an_inconsistent_estimate() {
    for seed in 0..1000 {
        let (graph, mut rng) = (Graph::random(seed), Rng::with_seed(seed));
        let guess = |node| rng.u64(..=graph.to_a_goal(&[node]).unwrap_or(1 << 20));
        let estimates: Vec<u64> = (0..graph.edges.len()).map(guess).collect();
        let (next, goal) =
            (|&node: &usize| graph.edges[node].clone(), |node: &usize| graph.goals.contains(node));
        graph.check(astar(graph.starts.clone(), next, |&node| estimates[node], goal));
        graph.check(Search::new().buckets().astar(
            graph.starts.clone(),
            next,
            |&node| estimates[node],
            goal,
        ));
    }
}

#[test]
fn breadth_first_is_right() {
    for graph in (0..2000).map(|seed| Graph::random(seed).unweighted()) {
        let next = |&node: &usize| graph.edges[node].iter().map(|edge| edge.0);
        let goal = |node: &usize| graph.goals.contains(node);
        let dense = Search::new().dense(graph.edges.len(), |&node| node).bfs(
            graph.starts.clone(),
            next,
            goal,
        );
        assert_eq!(bfs(graph.starts.clone(), next, goal), dense);
        graph.check(dense.map(|route| Route { cost: route.cost as u64, states: route.states }));

        let found = distances(graph.starts.clone(), next);
        let found: Vec<_> = (0..graph.edges.len())
            .map(|node| found.get(&node).map(|&steps| steps as u64))
            .collect();
        assert_eq!(found, graph.brute_force(&graph.starts));
    }
}

#[test]
fn every_state_is_settled_once_and_in_order() {
    for graph in (0..2000).map(Graph::random) {
        let next = |&node: &usize| graph.edges[node].clone();
        let least = graph.brute_force(&graph.starts);
        let found = costs(graph.starts.clone(), next);
        assert!(least.iter().enumerate().all(|(node, cost)| found.get(&node) == cost.as_ref()));

        let mut settled = Vec::new();
        let search = Search::new().buckets().observe(|&node, cost| settled.push((node, cost)));
        search.dijkstra(graph.starts.clone(), next, |_| false);
        assert!(settled.is_sorted_by_key(|&(_, cost)| cost));
        assert!(
            settled.len() == found.len() && settled.iter().all(|(node, cost)| found[node] == *cost)
        );
    }
}

#[test]
fn tree_walks_match_recursion() {
    fn recurse(path: Vec<u8>, children: &dyn Fn(&Vec<u8>) -> Vec<Vec<u8>>) -> Vec<Vec<u8>> {
        let below = children(&path).into_iter().flat_map(|child| recurse(child, children));
        std::iter::once(path).chain(below).collect()
    }
    for seed in 0..200 {
        let children = |path: &Vec<u8>| {
            let mut rng =
                Rng::with_seed(path.iter().fold(seed, |sum, &step| sum * 5 + u64::from(step) + 1));
            let count = if path.len() < 6 { rng.u8(..4) } else { 0 };
            (0..count).map(|step| [path, &[step][..]].concat()).collect::<Vec<_>>()
        };
        let mut expected = [recurse(vec![0], &children), recurse(vec![1], &children)].concat();
        assert!(tree::depth_first([vec![0], vec![1]], children).eq(expected.clone()));
        expected.sort_by_key(Vec::len);
        assert!(tree::breadth_first([vec![0], vec![1]], children).eq(expected));
    }
}

#[test]
fn depth_needs_no_call_stack() {
    assert_eq!(
        tree::depth_first([0], |&n| (n < 1_000_000).then_some(n + 1)).last(),
        Some(1_000_000)
    );
}

#[test]
#[should_panic(expected = "negative cost")]
fn a_negative_step_is_refused() {
    dijkstra([0], |&n| [(n + 1, -1)], |&n| n == 2);
}

#[test]
#[should_panic(expected = "outgrew u8")]
fn an_overflow_is_refused() {
    dijkstra([0], |&n| [(n + 1, 100_u8)], |&n| n == 3);
}
