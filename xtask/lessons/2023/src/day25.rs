//! # [Snowverload](https://adventofcode.com/2023/day/25)
//!
//! Components are joined by wires, and cutting just three of them splits the whole into two groups.
//! We want the product of the groups' sizes.
//!
//! There are billions of ways to choose three wires. Instead, count the routes between two
//! components that share no wire. Across the cut there can be only three, and within a group there
//! are more. Those three routes fill the three cut wires, so the search for a fourth cannot cross.
//! All that it reaches is one of the groups.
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
//! We do not know which components are across the cut. So we fix one, and try each of the others
//! against it, until one has only three routes.
//!
//! This is the max-flow min-cut theorem, and finding the routes by breadth-first search is the
//! method of Edmonds and Karp.

mod fast;
mod generate;
mod limits;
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
    let fixed = 0;
    let tries = limits::tries(diagram)?;

    for other in 1..=tries {
        let mut routes = Routes { diagram, used: FastSet::default() };
        let count = routes.add_up_to(CUT + 1, fixed, other);
        debugln!("{count} routes lead from component {fixed} to component {other}");

        if count <= CUT {
            ensure!(
                count == CUT,
                "cutting only {count} of the wires is enough to divide the components"
            );
            let group = routes.reach_of(fixed);
            debugln!("one group has {group} of the {} components", diagram.len());
            return Ok(group * (diagram.len() - group));
        }
    }
    Err(limits::no_cut_after(tries, diagram))
}

/// Routes between two components that share no wire.
struct Routes<'a> {
    diagram: &'a Diagram,
    used: FastSet<Step>,
}

impl Routes<'_> {
    /// Adds routes for as long as there are any, and says how many it has added.
    fn add_up_to(&mut self, most: usize, from: usize, to: usize) -> usize {
        (0..most).take_while(|_| self.add(from, to)).count()
    }

    /// Looks for one more route, and says whether there was one.
    fn add(&mut self, from: usize, to: usize) -> bool {
        let route =
            bfs([from], |&component| self.free_steps(component), |&component| component == to);
        let Some(route) = route else { return false };

        for step in route.states.windows(2) {
            let cancels_another = self.used.remove(&(step[1], step[0]));
            if !cancels_another {
                self.used.insert((step[0], step[1]));
            }
        }
        true
    }

    /// How many components a new route from `start` could get to.
    fn reach_of(&self, start: usize) -> usize {
        distances([start], |&component| self.free_steps(component)).len()
    }

    /// Where a new route may go next: along any wire that no route takes the same way.
    fn free_steps(&self, from: usize) -> Vec<usize> {
        let neighbours = self.diagram[from].iter().copied();
        neighbours.filter(|&to| !self.used.contains(&(from, to))).collect()
    }
}

#[cfg(test)]
mod tests;
