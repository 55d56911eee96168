//! Day 17 and aoc-core's searches, side by side with the `pathfinding` crate.
//!
//! Every run starts from the text, solves both parts, and has its answers checked.

mod graph;

use aoc_common::bench::{self, Race};
use aoc_core::prelude::*;
use aoc_core::runner::Solver;
use graph::{Graph, Node};
use y2023::day17::{City, Runs, generate, least_heat_loss, parse};

type Answers = [Option<u32>; 2];

fn main() {
    solvers();
    searches();
    hard_cases();
}

fn inputs() -> Vec<(String, String)> {
    let hills = (1..=2)
        .map(|seed| (format!("hill {seed}"), generate::hill(141, 141, seed).blocks().to_string()));
    bench::own_input(2023, 17)
        .map(|text| ("your input".into(), text))
        .into_iter()
        .chain(hills)
        .collect()
}

fn both_parts(text: &str, solve: impl Fn(&City, Runs) -> Option<u32>) -> Answers {
    let city = parse(text).expect("the input is a grid");
    [Runs::CRUCIBLE, Runs::ULTRA].map(|runs| solve(&city, runs))
}

fn race(work: &str, text: &str, contenders: Vec<(&str, Box<Contender>)>) {
    let mut race = Race::new(work);
    for (name, solve) in contenders {
        race.add(name, move || both_parts(text, &solve));
    }
    race.run();
}

type Contender = dyn Fn(&City, Runs) -> Option<u32>;

fn baseline(city: &City, runs: Runs) -> Option<u32> {
    let graph = Graph::new(city, runs);
    let found = pathfinding::prelude::dijkstra(
        &Node::START,
        |node| graph.runs(node),
        |node| graph.is_goal(node),
    );
    found.map(|(_, cost)| cost)
}

fn solver(solver: Solver) -> Box<Contender> {
    Box::new(move |city, runs| least_heat_loss(city, runs, solver).expect("within the limits"))
}

fn solvers() {
    for (name, text) in inputs() {
        let mut contenders = vec![
            ("pathfinding", Box::new(baseline) as _),
            ("reference", solver(Solver::Reference)),
        ];
        contenders
            .extend(Solver::instruction_sets().into_iter().map(|(name, set)| (name, solver(set))));
        race(&format!("day 17, {name}"), &text, contenders);
    }
}

/// The same closures through each library.
fn searches() {
    fn plain(city: &City, runs: Runs) -> Option<u32> {
        let graph = Graph::new(city, runs);
        dijkstra([Node::START], |node| graph.runs(node), |node| graph.is_goal(node))
            .map(|route| route.cost)
    }
    fn tuned(city: &City, runs: Runs) -> Option<u32> {
        let graph = Graph::new(city, runs);
        let search = Search::new().dense(graph.nodes(), |node| graph.index(node)).buckets();
        search
            .dijkstra([Node::START], |node| graph.runs(node), |node| graph.is_goal(node))
            .map(|route| route.cost)
    }
    fn their_bfs(city: &City, runs: Runs) -> Option<u32> {
        let graph = Graph::new(city, runs);
        let next = |node: &Node| graph.runs(node).map(|(node, _)| node);
        pathfinding::prelude::bfs(&Node::START, next, |node| graph.is_goal(node))
            .map(|path| path.len() as u32 - 1)
    }
    fn our_bfs(city: &City, runs: Runs) -> Option<u32> {
        let graph = Graph::new(city, runs);
        let next = |node: &Node| graph.runs(node).map(|(node, _)| node);
        bfs([Node::START], next, |node| graph.is_goal(node)).map(|route| route.cost as u32)
    }

    let (name, text) = inputs().swap_remove(0);
    race(
        &format!("Dijkstra, {name}"),
        &text,
        vec![
            ("pathfinding", Box::new(baseline)),
            ("no set-up", Box::new(plain)),
            ("dense, buckets", Box::new(tuned)),
        ],
    );
    race(
        &format!("breadth-first, {name}"),
        &text,
        vec![("pathfinding", Box::new(their_bfs)), ("no set-up", Box::new(our_bfs))],
    );
}

/// What the sweeps like least.
fn hard_cases() {
    let rules = |min, max| Some(Runs::new(min, max).expect("the limits agree"));
    let cases = [
        ("maze of ones", generate::maze(141, 141, 1, 1), None),
        ("maze of zeros", generate::maze(141, 141, 0, 1), None),
        ("large maze of zeros", generate::maze(446, 446, 0, 1), None),
        ("switchbacks", generate::switchbacks(200, 100), None),
        ("all zeros", generate::noise(141, 141, &[0], 1), None),
        ("zeros and nines", generate::noise(141, 141, &[0, 0, 9], 1), None),
        ("all nines", generate::noise(141, 141, &[9], 1), None),
        ("3000 × 5", generate::hill(3000, 5, 1), None),
        ("5 × 20000", generate::hill(5, 20_000, 1), None),
        ("runs of 1 to 1", generate::hill(141, 141, 1), rules(1, 1)),
        ("runs of 8 to 8, no route", generate::hill(141, 141, 1), rules(8, 8)),
        ("runs of 1 to 1000000", generate::hill(141, 141, 1), rules(1, 1_000_000)),
    ];
    for (name, city, custom) in cases {
        let contender = |(name, choice)| -> (_, Box<Contender>) {
            let solve = solver(choice);
            (name, Box::new(move |city, runs| solve(city, custom.unwrap_or(runs))))
        };
        let contenders =
            [("reference", Solver::Reference), ("auto", Solver::default())].map(contender);
        race(&format!("hard case, {name}"), &city.blocks().to_string(), contenders.into());
    }
}
