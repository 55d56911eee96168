//! The trails are corridors between a few dozen junctions, so first measure the corridors.
//!
//! Slopes leave few hikes, and part 1 tries them all. Without slopes there are millions. So part 2
//! decides on one corridor after another, and remembers of those choices only what matters to the
//! rest: at the junctions on the frontier, which are full, and which loose ends belong together.
//! Of all choices that agree on that, only the longest is kept. The start and the end count as
//! joined, so a hike is whole when it closes a ring and leaves no other loose end.
//!
//! This works on any map whose frontier has at most 14 junctions. A real one has 8.

use aoc_core::prelude::*;

day! { day: 23, title: "A Long Walk", samples: "../samples/day23.toml" }

const MOST_WORK: usize = 20_000_000;
const NO_HIKE: &str = "no hike reaches the end";
const START: usize = 0;
const END: usize = 1;
/// A state has four bits for each slot of the frontier: 0, `FULL`, or the slot of the other loose end.
const FULL: u64 = 15;

#[derive(Clone, Copy)]
struct Corridor {
    to: usize,
    steps: u32,
    downhill: bool,
}

/// The corridors from each junction. Junctions are numbered outwards from the start.
type Trails = Vec<Vec<Corridor>>;

fn parse(text: &str) -> Result<Trails> {
    let map = ByteGrid::parse(text, b"#.^>v<")?.with_border(b'#');
    let gap = |y: usize| {
        let row = (y + 1) * map.stride() + 1;
        match Vec::from_iter((row..row + map.width()).filter(|&at| map[at] != b'#'))[..] {
            [gap] if map.height() > 1 => Ok(gap),
            _ => {
                Err(map.error(text, row, "expected one gap in the first row, and one in the last"))
            }
        }
    };
    let mut places = vec![gap(0)?, gap(map.height() - 1)?];
    let mut numbers: FastMap<usize, usize> = places.iter().copied().zip(0..).collect();
    let (mut trails, mut walked) = (vec![Vec::new(); 2], FastSet::default());
    for from in (0..).filter(|&from| from != END) {
        let Some(&junction) = places.get(from) else { break };
        for way in Direction::ALL {
            if map[map.step(junction, way)] == b'#'
                || walked.contains(&(junction, map.step(junction, way)))
            {
                continue;
            }
            let ((end, last), steps, [forwards, backwards]) = follow(&map, junction, way);
            walked.insert((end, last));
            let to = *numbers.entry(end).or_insert(places.len());
            places.extend((to == places.len()).then_some(end));
            trails.resize(places.len(), Vec::new());
            trails[from].push(Corridor { to, steps, downhill: forwards });
            trails[to].push(Corridor { to: from, steps, downhill: backwards });
        }
    }
    Ok(trails)
}

fn part1(trails: &Trails) -> Result<u32> {
    let (mut pending, mut path, mut longest) = (vec![(START, 0, 0)], Vec::new(), None);
    let mut on_path = vec![false; trails.len()];
    for _ in 0..MOST_WORK {
        let Some((at, depth, steps)) = pending.pop() else { return longest.context(NO_HIKE) };
        path.drain(depth..).for_each(|left: usize| on_path[left] = false);
        path.push(at);
        on_path[at] = true;
        longest = longest.max((at == END).then_some(steps));
        let ways = trails[at].iter().filter(|corridor| corridor.downhill && !on_path[corridor.to]);
        pending.extend(ways.map(|corridor| (corridor.to, depth + 1, steps + corridor.steps)));
    }
    bail!("the slopes leave more hikes than the limit of {MOST_WORK} steps allows")
}

fn part2(trails: &Trails) -> Result<u32> {
    let (mut slots, mut free) = (vec![0; trails.len()], Vec::from_iter(3..FULL));
    (slots[START], slots[END]) = (1, 2);
    let (mut states, mut places) = (vec![(set(set(0, 1, 2), 2, 1), 0)], FastMap::default());
    places.reserve(500);
    let (mut longest, mut work) = (None, 0);
    for (junction, corridors) in trails.iter().enumerate().filter(|&(junction, _)| junction != END)
    {
        let here = slots[junction];
        for corridor in
            corridors.iter().filter(|corridor| corridor.to > junction || corridor.to == END)
        {
            if slots[corridor.to] == 0 {
                slots[corridor.to] =
                    free.pop().context("the frontier has more than the limit of 14 junctions")?;
            }
            let there = slots[corridor.to];
            for index in 0..states.len() {
                let (state, steps) = (states[index].0, states[index].1 + corridor.steps);
                let [one, other] = [here, there]
                    .map(|slot| if get(state, slot) == 0 { slot } else { get(state, slot) });
                let passed = set(set(state, here, FULL), there, FULL);
                if one == there && (1..FULL).all(|slot| matches!(get(passed, slot), 0 | FULL)) {
                    longest = longest.max(Some(steps));
                } else if one != there && one != FULL && other != FULL {
                    states.push((set(set(passed, one, other), other, one), steps));
                }
            }
        }
        work += states.len();
        ensure!(work <= MOST_WORK, "the limit of {MOST_WORK} states is reached");
        // The junction leaves the frontier, and no loose end may stay behind.
        places.clear();
        for index in 0..states.len() {
            let (state, steps) = states[index];
            if matches!(get(state, here), 0 | FULL) {
                let (state, kept) = (set(state, here, 0), places.len());
                let place = *places.entry(state).or_insert(kept);
                states[place] =
                    (state, if place == kept { steps } else { steps.max(states[place].1) });
            }
        }
        states.truncate(places.len());
        free.push(here);
    }
    longest.context(NO_HIKE)
}

fn get(state: u64, slot: u64) -> u64 {
    state >> (4 * slot) & FULL
}

fn set(state: u64, slot: u64, value: u64) -> u64 {
    state & !(FULL << (4 * slot)) | value << (4 * slot)
}

/// Walks to the next fork or dead end. Gives it and the tile before it, the steps, and whether
/// the slopes allow the walk each way.
fn follow(map: &ByteGrid, mut at: usize, way: Direction) -> ((usize, usize), u32, [bool; 2]) {
    let (mut ahead, mut right) = (map.step(0, way), map.step(0, way.turn_right()));
    let (cells, mut steps, mut downhill) = (map.cells(), 0, [true; 2]);
    loop {
        let next = at.wrapping_add(ahead);
        if (cells[at], cells[next]) != (b'.', b'.') {
            let allows = |from: usize, to| {
                Direction::from_char(cells[from].into())
                    .is_none_or(|slope| map.step(from, slope) == to)
            };
            downhill = [downhill[0] && allows(at, next), downhill[1] && allows(next, at)];
        }
        steps += 1;
        let is_open = |step: usize| cells[next.wrapping_add(step)] != b'#';
        match (is_open(right.wrapping_neg()), is_open(ahead), is_open(right)) {
            (false, true, false) => {}
            (true, false, false) => (ahead, right) = (right.wrapping_neg(), ahead),
            (false, false, true) => (ahead, right) = (right, ahead.wrapping_neg()),
            _ => return ((next, at), steps, downhill),
        }
        at = next;
    }
}
