//! Each step of a walk waits for the look-up before it, so the lesson's CPU is mostly idle.
//!
//! Here all the ghosts walk side by side, and tables take four turns at once. Real ghosts reach a Z
//! only at the very end of the list of turns. Any other arrival leads into a trap, and then we
//! decline. A ghost's arrivals are the multiples of its first if, one list after that arrival, it
//! stands where it stood one list after its start.

use aoc_core::fast::Cursor;
use aoc_core::math;

const MOST_GHOSTS: usize = 6;
const MOST_STEPS: usize = 10_000_000;
/// Node 0 is the trap. It also stands for a name that is not defined.
const TRAP: u16 = 0;

pub struct Ghost {
    start: [u8; 3],
    goal: [u8; 3],
    period: i64,
}

struct Network {
    names: Vec<[u8; 3]>,
    /// Where each node leads, to the left and to the right.
    steps: [Vec<u16>; 2],
}

pub fn parse(text: &str) -> Option<Vec<Ghost>> {
    let (turns, nodes) = text.split_once("\n\n")?;
    if !turns.bytes().fold(true, |all, turn| all & ((turn == b'L') | (turn == b'R'))) {
        return None;
    }
    walk(&network(nodes)?, turns.as_bytes())
}

pub fn part1(ghosts: &[Ghost]) -> Option<i64> {
    let ghost = ghosts.iter().find(|ghost| ghost.start == *b"AAA")?;
    (ghost.goal == *b"ZZZ").then_some(ghost.period)
}

pub fn part2(ghosts: &[Ghost]) -> Option<i64> {
    ghosts.iter().map(|ghost| ghost.period).try_fold(1, math::lcm)
}

fn network(text: &str) -> Option<Network> {
    // Three capitals take five bits each.
    let code = |name: &[u8; 3]| {
        let code = name.iter().fold(0, |code, &letter| code << 5 | usize::from(letter % 32));
        name.iter().fold(true, |all, letter| all & letter.is_ascii_uppercase()).then_some(code)
    };
    let mut numbers = vec![TRAP; 1 << 15];
    let mut names = vec![[0; 3]];
    let mut steps = [vec![TRAP], vec![TRAP]];

    let mut cursor = Cursor::new(text);
    while !cursor.is_done() {
        let name = cursor.bytes()?;
        cursor.expect(b" = (")?;
        steps[0].push(code(cursor.bytes()?)? as u16);
        cursor.expect(b", ")?;
        steps[1].push(code(cursor.bytes()?)? as u16);
        cursor.expect(b")")?;
        cursor.end_line()?;

        if std::mem::replace(&mut numbers[code(name)?], names.len() as u16) != TRAP {
            return None;
        }
        names.push(*name);
    }

    for next in steps.iter_mut().flat_map(|steps| &mut steps[1..]) {
        *next = Some(numbers[usize::from(*next)]).filter(|&node| node != TRAP)?;
    }
    Some(Network { names, steps })
}

fn walk(network: &Network, turns: &[u8]) -> Option<Vec<Ghost>> {
    let Network { names, steps } = network;
    let is_goal = |node: u16| names[usize::from(node)][2] == b'Z';
    let ones = steps
        .each_ref()
        .map(|steps| steps.iter().map(|&to| if is_goal(to) { TRAP } else { to }).collect());
    let fours = doubled(&doubled(&ones));

    // One list of turns, as the tables to go through.
    let side = |turn: &u8| usize::from(*turn == b'R');
    let (last, turns_before) = turns.split_last()?;
    let (whole, rest) = turns_before.as_chunks::<4>();
    let mut tables: Vec<&[u16]> = whole
        .iter()
        .map(|four| &fours[four.iter().fold(0, |index, turn| 2 * index + side(turn))][..])
        .collect();
    tables.extend(rest.iter().map(|turn| &ones[side(turn)][..]));
    tables.push(&steps[side(last)]);

    let starts: Vec<u16> =
        (0..names.len() as u16).filter(|&node| names[usize::from(node)][2] == b'A').collect();
    if !(1..=MOST_GHOSTS).contains(&starts.len()) {
        return None;
    }
    let follow = |ghosts: [u16; MOST_GHOSTS]| {
        tables.iter().fold(ghosts, |ghosts, table| ghosts.map(|at| table[usize::from(at)]))
    };

    let after_one = follow(std::array::from_fn(|ghost| starts[ghost % starts.len()]));
    let mut now = after_one;
    let mut ghosts: [Option<Ghost>; MOST_GHOSTS] = Default::default();
    for lists in 1..names.len().min(MOST_STEPS / turns.len()) {
        let next = follow(now);
        for (ghost, &start) in starts.iter().enumerate() {
            if ghosts[ghost].is_some() || !is_goal(now[ghost]) {
                continue;
            }
            if next[ghost] != after_one[ghost] {
                return None;
            }
            let [start, goal] = [start, now[ghost]].map(|node| names[usize::from(node)]);
            ghosts[ghost] = Some(Ghost { start, goal, period: (lists * turns.len()) as i64 });
        }

        if ghosts[..starts.len()].iter().all(Option::is_some) {
            return Some(ghosts.into_iter().flatten().collect());
        }
        now = next;
    }
    None
}

/// The table of each pair of `tables`, one after the other.
fn doubled(tables: &[Vec<u16>]) -> Vec<Vec<u16>> {
    let join = |first: &[u16], second: &[u16]| {
        first.iter().map(|&middle| second[usize::from(middle)]).collect()
    };
    tables.iter().flat_map(|first| tables.iter().map(|second| join(first, second))).collect()
}
