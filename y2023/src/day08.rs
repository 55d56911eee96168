//! Once a ghost starts the instructions on a node where it has started them before, it repeats.
//!
//! So each ghost's arrivals are a lead-in and then a cycle. All arrive together either early, while
//! one is still in its lead-in, or at a step that the Chinese remainder theorem gives. On real
//! inputs that is just the least common multiple of the cycles, but nothing here assumes so.
//!
//! Each step waits for the look-up before it, so the ghosts walk side by side to fill that time.

use aoc_core::parse::Names;

use aoc_core::prelude::*;

day! { day: 8, title: "Haunted Wasteland", samples: "../samples/day08.toml" }

const MOST_STEPS: usize = 50_000_000;
const MOST_COMBINATIONS: usize = 1_000_000;
const SIDE_BY_SIDE: usize = 8;

struct Map<'a> {
    /// 0 for left and 1 for right.
    turns: Vec<usize>,
    names: Names<'a>,
    network: Vec<[u32; 2]>,
}

#[derive(Default)]
struct Ghost {
    /// The steps at which it is on a goal, up to the end of its first cycle.
    arrivals: Vec<i64>,
    lead_in: i64,
    /// 0 until it is known.
    period: i64,
}

fn parse(text: &str) -> Result<Map<'_>> {
    let (mut scanner, mut names) =
        (Scanner::new(text.trim_ascii_start()), Names::with_capacity(text.len() / 16));
    let turns = scanner
        .symbols("L or R", |turn| b"LR".contains(turn))?
        .bytes()
        .map(|turn| usize::from(turn == b'R'));
    scanner.end_line()?;
    let nodes = parse::lines(scanner.rest(), |line| {
        let mut node = |before| line.expect(before).and_then(|()| line.word());
        let (name, next) = (node("")?, [node("= (")?, node(",")?]);
        line.expect(")").map(|()| (name, next.map(|next| names.number(next) as u32)))
    })?;
    Ok(Map { turns: turns.collect(), network: names.table(nodes)?, names })
}

fn part1(map: &Map) -> Result<usize> {
    let node = |name| map.names.find(name).with_context(|| format!("there is no node {name}"));
    let (mut at, goal) = (node("AAA")?, node("ZZZ")?);
    let most = MOST_STEPS.min(map.turns.len() * map.network.len());
    let steps = map.turns.iter().cycle().take(most).position(|&turn| {
        at = map.network[at][turn] as usize;
        at == goal
    });
    Ok(1 + steps.with_context(|| format!("ZZZ is not reached in {most} steps"))?)
}

fn part2(map: &Map) -> Result<i64> {
    let names = map.names.all();
    let starts: Vec<usize> = (0..names.len()).filter(|&node| names[node].ends_with('A')).collect();
    let goals: Vec<bool> = names.iter().map(|name| name.ends_with('Z')).collect();
    let (mut ghosts, budget) = (Vec::new(), MOST_STEPS / starts.len().max(1));
    for group in starts.chunks(SIDE_BY_SIDE) {
        ghosts.extend(walk(map, group, &goals, budget)?.into_iter().take(group.len()));
    }

    let latest = ghosts.iter().max_by_key(|ghost| ghost.lead_in).context("no node ends in A")?;
    if let Some(&early) =
        latest.arrivals.iter().find(|&&step| ghosts.iter().all(|ghost| ghost.arrives_at(step)))
    {
        return Ok(early);
    }
    let mut meetings = vec![(0, 1)];
    for Ghost { arrivals, lead_in, period } in &ghosts {
        ensure!(
            meetings.len() * arrivals.len() <= MOST_COMBINATIONS,
            "the arrivals combine in over {MOST_COMBINATIONS} ways"
        );
        let repeating = arrivals.iter().filter(|&step| step > lead_in);
        let pairs = repeating
            .flat_map(|&step| meetings.iter().map(move |&meeting| [meeting, (step, *period)]));
        meetings = pairs
            .filter_map(|pair| math::chinese_remainder(pair).transpose())
            .collect::<Result<_>>()?;
    }
    let after = latest.lead_in + 1;
    let firsts = meetings
        .iter()
        .filter_map(|(step, period)| (step - after).rem_euclid(*period).checked_add(after));
    firsts.min().context("the ghosts never all arrive at once")
}

fn walk(
    map: &Map,
    starts: &[usize],
    goals: &[bool],
    budget: usize,
) -> Result<[Ghost; SIDE_BY_SIDE]> {
    let mut places: [usize; SIDE_BY_SIDE] = std::array::from_fn(|lane| starts[lane % starts.len()]);
    let (mut ghosts, mut seen, mut step) =
        (<[Ghost; SIDE_BY_SIDE]>::default(), FastMap::default(), 0);
    while ghosts.iter().any(|ghost| ghost.period == 0) {
        ensure!(step < budget as i64, "the ghosts do not repeat within {MOST_STEPS} steps in all");
        for (lane, ghost) in ghosts.iter_mut().enumerate().filter(|(_, ghost)| ghost.period == 0) {
            ghost.lead_in = *seen.entry((lane, places[lane])).or_insert(step);
            ghost.period = step - ghost.lead_in;
        }
        for &turn in &map.turns {
            step += 1;
            for (at, ghost) in places.iter_mut().zip(&mut ghosts) {
                *at = map.network[*at][turn] as usize;
                if goals[*at] && ghost.period == 0 {
                    ghost.arrivals.push(step);
                }
            }
        }
    }
    Ok(ghosts)
}

impl Ghost {
    fn arrives_at(&self, step: i64) -> bool {
        let laps = (step - self.lead_in - 1).max(0) / self.period;
        self.arrivals.binary_search(&(step - laps * self.period)).is_ok()
    }
}
