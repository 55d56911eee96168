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
//! step      1  2  3  4  5  6  7  8  9  10 11 12      with a list of two turns
//! ghost 1   .  .  .  Z  .  .  .  Z  .  .  .  Z       at every multiple of 4
//! ghost 2   .  .  .  .  .  Z  .  .  .  .  .  Z       at every multiple of 6
//! both                                       ^       at every multiple of 12
//! ```
//!
//! So all arrive together at the least common multiple of the periods.
//!
//! The puzzle does not promise such periods, so we check. A ghost has one if its second arrival is
//! on the same node as its first, and both come just as the list of turns ends. Then it is in the
//! same state both times, and must go on alike. Real inputs pass that check. The puzzle's own
//! example does not, since one ghost arrives halfway through the list, and `general.rs` is for such
//! networks.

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
/// A real input has six.
const MOST_GHOSTS: usize = 20;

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
    let turns = scanner.characters("L or R", "LR")?;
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

    for (step, at) in (1..).zip(map.walk(start)) {
        debugln!("step {step} leads to {}", map.name(at));
        if at == goal {
            return Ok(step);
        }
    }
    bail!("the turns never lead to ZZZ, within the limit of {MOST_STEPS} steps")
}

fn part2(map: &Map) -> Result<i64> {
    let ghosts = map.ghosts();
    ensure!(!ghosts.is_empty(), "no node ends in A");
    let Some(periods) = periods(map, &ghosts) else {
        debugln!("not every ghost has a period of whole lists of turns");
        return general::steps_until_all_arrive(map);
    };

    let mut together = 1;
    for (&start, period) in ghosts.iter().zip(periods) {
        together = math::lcm(together, period).context("the steps do not fit in 64 bits")?;
        debugln!(
            "the ghost from {} arrives every {period} steps, and all so far every {together}",
            map.name(start)
        );
    }
    Ok(together)
}

/// Each ghost may walk for long, so a crowd of them is left to the general way, which shares one limit.
fn periods(map: &Map, ghosts: &[usize]) -> Option<Vec<i64>> {
    let few = Some(ghosts).filter(|ghosts| ghosts.len() <= MOST_GHOSTS)?;
    few.iter().map(|&start| period(map, start)).collect()
}

/// It is `None` unless the ghost arrives at the multiples of one number, and at no other step.
fn period(map: &Map, start: usize) -> Option<i64> {
    let (first, goal) = next_arrival(map, start)?;

    // If the list of turns has just ended, walking on is the same as starting from here.
    if first % map.turns.len() as i64 != 0 {
        return None;
    }
    let (second, next_goal) = next_arrival(map, goal)?;

    let comes_back_alike = second == first && next_goal == goal;
    if comes_back_alike { Some(first) } else { None }
}

/// The steps from `start` to a node that ends in Z, and that node.
fn next_arrival(map: &Map, start: usize) -> Option<(i64, usize)> {
    for (step, at) in (1..).zip(map.walk(start)) {
        if map.name(at).ends_with('Z') {
            return Some((step, at));
        }
    }
    None
}

impl Map<'_> {
    /// The node after each step from `start`, for as long as anything new can happen.
    fn walk(&self, start: usize) -> impl Iterator<Item = usize> {
        let every_node_at_every_turn = self.nodes.len() * self.turns.len();
        let turns =
            self.turns.chars().cycle().take(every_node_at_every_turn.min(MOST_STEPS as usize));

        let mut at = start;
        turns.map(move |turn| {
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
