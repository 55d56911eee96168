//! # [Haunted Wasteland](https://adventofcode.com/2023/day/8)
//!
//! Each node of a network leads left to one node and right to another, and a list of turns is
//! followed over and over. Part 1 counts the steps from `AAA` to `ZZZ`. In part 2, a ghost starts
//! on every node that ends in A, and we count the steps until all are on nodes that end in Z.
//!
//! That takes trillions of steps, so watch each ghost by itself. On a real input, each has a period:
//! it first arrives after so many steps, and then again after just as many, for ever.
//!
//! ```text
//! step      1  2  3  4  5  6  7  8  9
//! ghost 1   .  Z  .  Z  .  Z  .  Z  .    at every multiple of 2
//! ghost 2   .  .  Z  .  .  Z  .  .  Z    at every multiple of 3
//! both                     ^             at every multiple of 6
//! ```
//!
//! So all arrive together at the least common multiple of the periods.
//!
//! The puzzle does not promise such periods, so we check. A ghost has one if its second arrival is
//! on the same node as its first, and both come just as the list of turns ends. Then it is in the
//! same state both times, and must go on alike. `general.rs` is for any other network.

mod fast;
mod general;
mod generate;
mod mistakes;

use aoc_core::parse::Names;
use aoc_core::prelude::*;

day! {
    day: 8,
    title: "Haunted Wasteland",
    samples: "../samples/day08.toml",
    fast: fast,
    generator: generate::input,
    mistakes: mistakes::ALL,
}

const MOST_STEPS: i64 = 100_000_000;

/// A node is known by the number that `names` gives it.
struct Map<'a> {
    turns: &'a str,
    names: Names<'a>,
    nodes: Vec<Node>,
}

struct Node {
    left: usize,
    right: usize,
}

fn parse(text: &str) -> Result<Map<'_>> {
    let mut scanner = Scanner::new(text);
    scanner.skip_blank_lines();
    let turns = scanner.symbols("L or R", |turn| b"LR".contains(turn))?;
    scanner.end_line()?;

    let mut names = Names::default();
    let definitions = parse::lines(scanner.rest(), |line| {
        let name = line.word()?;
        line.expect("=")?;
        line.expect("(")?;
        let left = names.number(line.word()?);
        line.expect(",")?;
        let right = names.number(line.word()?);
        line.expect(")")?;
        Ok((name, Node { left, right }))
    })?;

    // This puts each node at its number, and checks that every name is defined once.
    let nodes = names.table(definitions)?;
    Ok(Map { turns, names, nodes })
}

fn part1(map: &Map) -> Result<i64> {
    let start = map.names.find("AAA").context("there is no node AAA")?;
    let goal = map.names.find("ZZZ").context("there is no node ZZZ")?;

    // A walk that has stood on every node at every place in the list can meet nothing new.
    let enough = map.nodes.len() as i64 * map.turns.len() as i64;
    for (step, at) in (1..=enough.min(MOST_STEPS)).zip(map.walk(start)) {
        debugln!("step {step} leads to {}", map.name(at));
        if at == goal {
            return Ok(step);
        }
    }
    ensure!(enough <= MOST_STEPS, "ZZZ is not reached within the limit of {MOST_STEPS} steps");
    bail!("the turns never lead to ZZZ")
}

fn part2(map: &Map) -> Result<i64> {
    let ghosts = map.ghosts();
    ensure!(!ghosts.is_empty(), "no node ends in A");

    let mut together = 1;
    for &start in &ghosts {
        let Some(period) = period(map, start, MOST_STEPS / ghosts.len() as i64) else {
            return general::steps_until_all_arrive(map);
        };
        together = math::lcm(together, period).context("the steps do not fit in 64 bits")?;
        debugln!(
            "the ghost from {} arrives every {period} steps, and all so far every {together}",
            map.name(start)
        );
    }
    Ok(together)
}

/// It is `None` unless the ghost arrives at the multiples of one number, and at no other step.
fn period(map: &Map, start: usize, most_steps: i64) -> Option<i64> {
    let turns = map.turns.len() as i64;
    let enough = most_steps.min(2 * turns * map.nodes.len() as i64);
    let mut arrivals =
        (1..=enough).zip(map.walk(start)).filter(|&(_, at)| map.name(at).ends_with('Z'));

    let (period, goal) = arrivals.next()?;
    let comes_back_alike = period % turns == 0 && arrivals.next()? == (2 * period, goal);
    comes_back_alike.then_some(period)
}

impl Map<'_> {
    /// The node after each step from `start`, without end.
    fn walk(&self, start: usize) -> impl Iterator<Item = usize> {
        let mut at = start;
        self.turns.chars().cycle().map(move |turn| {
            at = self.next(at, turn);
            at
        })
    }

    /// The node that each starts on.
    fn ghosts(&self) -> Vec<usize> {
        (0..self.nodes.len()).filter(|&node| self.name(node).ends_with('A')).collect()
    }

    fn next(&self, node: usize, turn: char) -> usize {
        if turn == 'L' { self.nodes[node].left } else { self.nodes[node].right }
    }

    fn name(&self, node: usize) -> &str {
        self.names.all()[node]
    }
}

#[cfg(test)]
mod tests;
