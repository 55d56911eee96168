//! Once a ghost starts the instructions on a node where it has started them before, it repeats.
//!
//! So each ghost's arrivals are a lead-in and then a cycle. All arrive together either early, while
//! one is still in its lead-in, or at a step that the Chinese remainder theorem gives. On real
//! inputs that is just the least common multiple of the cycles, but nothing here assumes so.
//!
//! To walk faster, tables take four turns at once wherever those pass no node that ends in Z.

use aoc_core::parse::Names;
use aoc_core::prelude::*;

day! { day: 8, title: "Haunted Wasteland", samples: "../samples/day08.toml" }

const MOST_STEPS: i64 = 100_000_000;
const MOST_COMBINATIONS: usize = 1_000_000;
const PASSES_Z: u16 = u16::MAX;

struct Map<'a> {
    /// 0 for left and 1 for right.
    turns: Vec<usize>,
    names: Names<'a>,
    network: Vec<[usize; 2]>,
    /// Where each of the 16 sequences of four turns leads from each node.
    leaps: Vec<Vec<u16>>,
}

struct Ghost {
    /// The steps at which it is on a goal, up to the end of its first cycle.
    arrivals: Vec<i64>,
    lead_in: i64,
    period: i64,
}

fn parse(text: &str) -> Result<Map<'_>> {
    let (mut scanner, mut names) =
        (Scanner::new(text.trim_ascii_start()), Names::with_capacity(text.len() / 16));
    let turns = scanner.symbols("L or R", |turn| b"LR".contains(turn))?.bytes();
    scanner.end_line()?;
    let nodes = parse::lines(scanner.rest(), |line| {
        let (name, (), ()) = (line.word()?, line.expect("=")?, line.expect("(")?);
        let (left, (), right) = (line.word()?, line.expect(",")?, line.word()?);
        line.expect(")").map(|()| (name, [names.number(left), names.number(right)]))
    })?;
    let network = names.table(nodes)?;
    parse::at_most(usize::from(PASSES_Z) - 1, "nodes", network.len(), text)?;

    let hop = |to: usize| if names.all()[to].ends_with('Z') { PASSES_Z } else { to as u16 };
    let hops = [0, 1].map(|turn| network.iter().map(|next| hop(next[turn])).collect());
    let turns = turns.map(|turn| usize::from(turn == b'R')).collect();
    Ok(Map { turns, leaps: doubled(&doubled(&hops)), names, network })
}

fn part1(map: &Map) -> Result<i64> {
    let node = |name| map.names.find(name).with_context(|| format!("there is no node {name}"));
    let (start, goal) = (node("AAA")?, node("ZZZ")?);
    let ghost = walk(map, start, |node| node == goal, MOST_STEPS)?;
    ghost.arrivals.first().copied().context("the instructions never lead to ZZZ")
}

fn part2(map: &Map) -> Result<i64> {
    let names = map.names.all();
    let starts = Vec::from_iter((0..names.len()).filter(|&node| names[node].ends_with('A')));
    let walk = |&start| {
        walk(map, start, |node| names[node].ends_with('Z'), MOST_STEPS / starts.len() as i64)
    };
    let ghosts: Vec<Ghost> = starts.iter().map(walk).collect::<Result<_>>()?;

    let latest = ghosts.iter().max_by_key(|ghost| ghost.lead_in).context("no node ends in A")?;
    let all_arrive = |&&step: &&i64| {
        ghosts.iter().all(|Ghost { arrivals, lead_in, period }| {
            arrivals.binary_search(&(step - (step - lead_in - 1).max(0) / period * period)).is_ok()
        })
    };
    if let Some(&early) = latest.arrivals.iter().find(all_arrive) {
        return Ok(early);
    }
    let mut meetings = vec![(0, 1)];
    for Ghost { arrivals, lead_in, period } in &ghosts {
        let few = meetings.len() * arrivals.len() <= MOST_COMBINATIONS;
        ensure!(few, "the arrivals combine in more than the limit of {MOST_COMBINATIONS} ways");
        let repeating = arrivals.iter().filter(|&step| step > lead_in);
        let pairs = repeating
            .flat_map(|&step| meetings.iter().map(move |&so_far| [so_far, (step, *period)]));
        meetings = pairs
            .filter_map(|pair| math::chinese_remainder(pair).transpose())
            .collect::<Result<_>>()?;
    }
    let after = latest.lead_in + 1;
    let first = |&(step, period): &(i64, i64)| (step - after).rem_euclid(period).checked_add(after);
    meetings.iter().filter_map(first).min().context("the ghosts never all arrive at once")
}

/// The table of each pair of `leaps`, one after the other.
fn doubled(leaps: &[Vec<u16>]) -> Vec<Vec<u16>> {
    let join = |first: &[u16], second: &[u16]| {
        first.iter().map(|&middle| *second.get(usize::from(middle)).unwrap_or(&PASSES_Z)).collect()
    };
    leaps.iter().flat_map(|first| leaps.iter().map(|second| join(first, second))).collect()
}

fn walk(map: &Map, mut at: usize, is_goal: impl Fn(usize) -> bool, most: i64) -> Result<Ghost> {
    let leap = |turns: &[usize]| match turns {
        [a, b, c, d] => &map.leaps[8 * a + 4 * b + 2 * c + d][..],
        _ => &[],
    };
    let round = Vec::from_iter(map.turns.chunks(4).map(|turns| (turns, leap(turns))));
    let (mut started, mut arrivals, mut step) = (vec![None; map.network.len()], Vec::new(), 0);
    loop {
        if let Some(lead_in) = started[at].replace(step) {
            return Ok(Ghost { arrivals, lead_in, period: step - lead_in });
        }
        ensure!(step < most, "the walks do not repeat within the limit of {MOST_STEPS} steps");
        for &(turns, leap) in &round {
            match leap.get(at) {
                Some(&to) if to != PASSES_Z => (at, step) = (to.into(), step + 4),
                _ => turns.iter().for_each(|&turn| {
                    (at, step) = (map.network[at][turn], step + 1);
                    arrivals.extend(is_goal(at).then_some(step));
                }),
            }
        }
    }
}
