//! # [Snowverload](https://adventofcode.com/2023/day/25)
//!
//! Components are joined by wires, and cutting just three of them splits the whole into two groups.
//! We want the product of the groups' sizes.
//!
//! There are billions of ways to choose three wires. Instead, count the routes between two
//! components that share no wire. Across the cut there can be only three, and within a group there
//! are more. When a search for the fourth route fails, all that it has reached is one of the
//! groups.
//!
//! An early route may block later ones by a poor choice. So a later route may take a used wire
//! backwards. That cancels the wire, and the two routes swap their tails:
//!
//! ```text
//! S ── a ── c        the first route is S a b T, and the second is S d b a c T
//! │    │    │        a to b and b to a cancel out,
//! d ── b ── T        which leaves S a c T and S d b T
//! ```
//!
//! We do not know which components are across the cut. So we start a group with any one, and try
//! the others against it, the farthest first. One that has four routes to the group joins it, and
//! the first that has only three lies across the cut.
//!
//! This is the max-flow min-cut theorem, and finding the routes by breadth-first search is the
//! method of Edmonds and Karp.

mod fast;
mod generate;
mod mistakes;

use aoc_core::parse::Names;
use aoc_core::prelude::*;

day! {
    day: 25,
    title: "Snowverload",
    samples: "../samples/day25.toml",
    parts: 1,
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

const CUT: usize = 3;
const MOST_VISITS: usize = 50_000_000;

/// For each component by its number, the components that it is wired to.
type Diagram = Vec<Vec<usize>>;

/// A wire that a route takes, as the components that it goes from and to.
type Step = (usize, usize);

fn parse(text: &str) -> Result<Diagram> {
    let mut names = Names::default();
    let mut diagram = Diagram::new();
    parse::lines(text, |line| {
        let one = names.number(line.word()?);
        line.expect(":")?;
        diagram.resize(names.all().len(), Vec::new());

        while !line.at_line_end() {
            let other = names.number(line.word()?);
            diagram.resize(names.all().len(), Vec::new());
            diagram[one].push(other);
            diagram[other].push(one);
        }
        Ok(())
    })?;

    // A wire that both its ends list is still one wire.
    for neighbours in &mut diagram {
        neighbours.sort_unstable();
        neighbours.dedup();
    }
    Ok(diagram)
}

fn part1(diagram: &Diagram) -> Result<usize> {
    let first = 0;
    let from_the_first = distances([first], |&component| diagram[component].clone());
    ensure!(from_the_first.len() == diagram.len(), "the components are not all connected");

    let mut others: Vec<usize> = (1..diagram.len()).collect();
    others.sort_by_key(|component| from_the_first[component]);

    let mut routes =
        Routes { diagram, group: FastSet::from_iter([first]), used: FastSet::default(), visits: 0 };
    for &newcomer in others.iter().rev() {
        let count = routes.count_from(newcomer);
        debugln!(
            "{count} routes lead from component {newcomer} to the group of {}",
            routes.group.len()
        );
        ensure!(
            count >= CUT,
            "cutting only {count} of the wires is enough to divide the components"
        );
        ensure!(
            routes.visits <= MOST_VISITS,
            "the limit of {MOST_VISITS} visits to components is reached"
        );

        if count == CUT {
            let reached = distances([newcomer], |&component| routes.free_steps(component)).len();
            debugln!("one side of the cut has {reached} of the {} components", diagram.len());
            return Ok(reached * (diagram.len() - reached));
        }
        routes.group.insert(newcomer);
    }
    bail!("no three wires divide the components")
}

struct Routes<'a> {
    diagram: &'a Diagram,
    /// The components that are known to be on the same side as the first.
    group: FastSet<usize>,
    used: FastSet<Step>,
    visits: usize,
}

impl Routes<'_> {
    /// How many routes that share no wire lead from `start` to the group. It stops at four.
    fn count_from(&mut self, start: usize) -> usize {
        self.used.clear();
        let mut count = 0;
        while count <= CUT && self.add_route(start) {
            count += 1;
        }
        count
    }

    /// Looks for one more route, and says whether there was one.
    fn add_route(&mut self, start: usize) -> bool {
        let mut visits = 0;
        let next = |&component: &usize| {
            visits += 1;
            self.free_steps(component)
        };
        let route = bfs([start], next, |component| self.group.contains(component));
        self.visits += visits;
        let Some(route) = route else { return false };

        for step in route.states.windows(2) {
            let cancels_another = self.used.remove(&(step[1], step[0]));
            if !cancels_another {
                self.used.insert((step[0], step[1]));
            }
        }
        true
    }

    /// Where a new route may go next: along any wire that no route takes the same way.
    fn free_steps(&self, from: usize) -> Vec<usize> {
        let neighbours = self.diagram[from].iter().copied();
        neighbours.filter(|&to| !self.used.contains(&(from, to))).collect()
    }
}

#[cfg(test)]
mod tests;
