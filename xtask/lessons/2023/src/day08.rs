//! # Haunted Wasteland
//!
//! Each node of a network leads left to one node and right to another, and a list of turns is
//! followed over and over. Part 1 counts the steps from `AAA` to `ZZZ`. In part 2, a ghost starts
//! on every node that ends in A, and we count the steps until all are on nodes that end in Z.
//!
//! That takes trillions of steps, so look at each ghost by itself. Once it starts the list of turns
//! on a node where it has started the list before, it must do the same again for ever. So its walk
//! is a lead-in and then a loop, and its arrivals in the loop come back with the loop's period:
//!
//! ```text
//! step      1  2  3  4  5  6  7  8  9
//! ghost 1   .  Z  .  Z  .  Z  .  Z  .    whenever step ÷ 2 leaves 0
//! ghost 2   .  .  Z  .  .  Z  .  .  Z    whenever step ÷ 3 leaves 0
//! both                     ^             whenever step ÷ 6 leaves 0
//! ```
//!
//! On real inputs every remainder is 0, just as above, so the answer is the least common multiple
//! of the periods. But the puzzle does not promise that. A ghost that arrives at 1, 3, 5… and one
//! that arrives at 2, 5, 8… meet at 5, 11, 17…, which is whenever step ÷ 6 leaves 5. We call such a
//! rule a `Rhythm`. `math::chinese_remainder` joins two rhythms into one, or finds that they never
//! meet.

mod fast;
mod generate;

use aoc_core::parse::Names;
use aoc_core::prelude::*;

day! {
    day: 8,
    title: "Haunted Wasteland",
    samples: "../samples/day08.toml",
    fast: fast,
    generator: generate::input,
}

const MOST_STEPS: i64 = 100_000_000;
const MOST_ARRIVALS: usize = 1_000_000;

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

struct Ghost {
    /// The steps before its loop begins.
    lead_in: i64,
    period: i64,
    /// The steps that end on a goal, up to the end of its first time round the loop.
    arrivals: Vec<i64>,
}

/// The steps that leave `remainder` when they are divided by `period`.
#[derive(Clone, Copy)]
struct Rhythm {
    remainder: i64,
    period: i64,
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
    let mut at = map.names.find("AAA").context("there is no node AAA")?;
    let goal = map.names.find("ZZZ").context("there is no node ZZZ")?;

    // A walk that has stood on every node at every place in the list can meet nothing new.
    let enough = map.nodes.len() as i64 * map.turns.len() as i64;
    for (step, turn) in (1..=enough.min(MOST_STEPS)).zip(map.turns.chars().cycle()) {
        at = map.next(at, turn);
        if at == goal {
            return Ok(step);
        }
    }
    ensure!(enough <= MOST_STEPS, "ZZZ is not reached within the limit of {MOST_STEPS} steps");
    bail!("the turns never lead to ZZZ")
}

fn part2(map: &Map) -> Result<i64> {
    let ghosts = walk_the_ghosts(map)?;
    let last_to_loop =
        ghosts.iter().max_by_key(|ghost| ghost.lead_in).context("no node ends in A")?;

    // Rhythms hold only inside the loops, so first try the early arrivals one by one.
    for &step in &last_to_loop.arrivals {
        if ghosts.iter().all(|ghost| ghost.arrives_at(step)) {
            return Ok(step);
        }
    }

    let every_step = Rhythm { remainder: 0, period: 1 };
    let mut together = vec![every_step];
    for ghost in &ghosts {
        together = in_common(&together, &ghost.rhythms())?;
    }
    let meetings = together.iter().filter_map(|rhythm| rhythm.first_after(last_to_loop.lead_in));
    meetings.min().context("the ghosts never all arrive at once")
}

fn walk_the_ghosts(map: &Map) -> Result<Vec<Ghost>> {
    let mut ghosts = Vec::new();
    let mut steps = 0;
    let mut arrivals = 0;
    for start in (0..map.nodes.len()).filter(|&node| map.name(node).ends_with('A')) {
        let ghost = walk_until_it_loops(map, start)?;
        steps += ghost.lead_in + ghost.period;
        arrivals += ghost.arrivals.len();
        must_be_within_limits(steps, arrivals)?;
        ghosts.push(ghost);
    }
    Ok(ghosts)
}

fn walk_until_it_loops(map: &Map, start: usize) -> Result<Ghost> {
    // For each node where the ghost has started the list of turns, the step at which it did.
    let mut started_at: FastMap<usize, i64> = FastMap::default();
    let mut arrivals = Vec::new();
    let mut at = start;
    let mut step = 0;

    while !started_at.contains_key(&at) {
        started_at.insert(at, step);
        for turn in map.turns.chars() {
            at = map.next(at, turn);
            step += 1;
            if map.name(at).ends_with('Z') {
                arrivals.push(step);
            }
            must_be_within_limits(step, arrivals.len())?;
        }
    }

    let lead_in = started_at[&at];
    Ok(Ghost { lead_in, period: step - lead_in, arrivals })
}

/// The rhythms of the steps that fit both one of `ours` and one of `theirs`.
fn in_common(ours: &[Rhythm], theirs: &[Rhythm]) -> Result<Vec<Rhythm>> {
    ensure!(
        ours.len().saturating_mul(theirs.len()) <= MOST_ARRIVALS,
        "the arrivals combine in more than the limit of {MOST_ARRIVALS} ways"
    );
    let mut common = Vec::new();
    for one in ours {
        for other in theirs {
            let both = [(one.remainder, one.period), (other.remainder, other.period)];
            // Two rhythms may never meet, such as the odd steps and the even ones.
            if let Some((remainder, period)) = math::chinese_remainder(both)? {
                common.push(Rhythm { remainder, period });
            }
        }
    }
    Ok(common)
}

fn must_be_within_limits(steps: i64, arrivals: usize) -> Result<()> {
    ensure!(steps <= MOST_STEPS, "the walks do not repeat within the limit of {MOST_STEPS} steps");
    ensure!(arrivals <= MOST_ARRIVALS, "the walks pass the limit of {MOST_ARRIVALS} arrivals");
    Ok(())
}

impl Map<'_> {
    fn next(&self, node: usize, turn: char) -> usize {
        if turn == 'L' { self.nodes[node].left } else { self.nodes[node].right }
    }

    fn name(&self, node: usize) -> &str {
        self.names.all()[node]
    }
}

impl Ghost {
    fn arrives_at(&self, step: i64) -> bool {
        // Take whole loops off, to land in the stretch that was walked. That includes the last
        // step of the first lap, so the 1 keeps that step from counting as a lap to take off.
        let laps = (step - self.lead_in - 1).max(0) / self.period;
        self.arrivals.binary_search(&(step - laps * self.period)).is_ok()
    }

    /// One for each arrival inside its loop.
    fn rhythms(&self) -> Vec<Rhythm> {
        let in_the_loop = self.arrivals.iter().filter(|&&step| step > self.lead_in);
        in_the_loop
            .map(|step| Rhythm { remainder: step % self.period, period: self.period })
            .collect()
    }
}

impl Rhythm {
    /// It is `None` if that step does not fit in 64 bits.
    fn first_after(self, step: i64) -> Option<i64> {
        let earliest = step + 1;
        let wait = (self.remainder - earliest).rem_euclid(self.period);
        earliest.checked_add(wait)
    }
}

#[cfg(test)]
mod tests;
