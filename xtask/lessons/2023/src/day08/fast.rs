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
    steps: Vec<[u16; 2]>,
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
    let mut numbers = vec![TRAP; 1 << 15];
    let mut names = Vec::with_capacity(text.len() / 17 + 2);
    let mut steps = Vec::with_capacity(names.capacity());
    names.push([0; 3]);
    steps.push([TRAP; 2]);

    let mut cursor = Cursor::new(text);
    while !cursor.is_done() {
        let name = cursor.bytes()?;
        cursor.expect(b" = (")?;
        let left = code(cursor.bytes()?)?;
        cursor.expect(b", ")?;
        let right = code(cursor.bytes()?)?;
        cursor.expect(b")")?;
        cursor.end_line()?;

        steps.push([left as u16, right as u16]);
        if std::mem::replace(&mut numbers[code(name)?], names.len() as u16) != TRAP {
            return None;
        }
        names.push(*name);
    }

    for next in steps[1..].as_flattened_mut() {
        *next = Some(numbers[usize::from(*next)]).filter(|&node| node != TRAP)?;
    }
    Some(Network { names, steps })
}

/// Three capitals, at five bits each.
#[inline(always)]
fn code(name: &[u8; 3]) -> Option<usize> {
    let [a, b, c] =
        [name[0], name[1], name[2]].map(|letter| usize::from(letter.wrapping_sub(b'A')));
    (a.max(b).max(c) < 26).then_some(a << 10 | b << 5 | c)
}

/// One list of turns, made ready to follow. Only its last turn may lead to a Z.
struct List<'a> {
    network: &'a Network,
    /// Where each of the 2 single turns and of the 16 sets of four leads from each node.
    ones: Vec<[u16; 2]>,
    fours: Vec<[u16; 16]>,
    /// The turns but the last, as indices into those.
    in_fours: Vec<u8>,
    in_ones: Vec<u8>,
    last: u8,
}

impl<'a> List<'a> {
    fn new(network: &'a Network, turns: &[u8]) -> Option<Self> {
        let avoiding_goals = |to: u16| if network.is_goal(to) { TRAP } else { to };
        let ones: Vec<[u16; 2]> = network
            .steps
            .iter()
            .map(|&[left, right]| [avoiding_goals(left), avoiding_goals(right)])
            .collect();

        let sides: Vec<u8> = turns.iter().map(|&turn| u8::from(turn == b'R')).collect();
        let (&last, before) = sides.split_last()?;
        let (whole, rest) = before.as_chunks();
        let in_fours = whole.iter().map(|&[a, b, c, d]| 8 * a + 4 * b + 2 * c + d).collect();
        Some(Self {
            network,
            fours: doubled(&doubled::<2, 4>(&ones)),
            ones,
            in_fours,
            in_ones: rest.to_vec(),
            last,
        })
    }

    fn follow(&self, mut ghosts: [u16; MOST_GHOSTS]) -> [u16; MOST_GHOSTS] {
        advance(&mut ghosts, &self.fours, &self.in_fours);
        advance(&mut ghosts, &self.ones, &self.in_ones);
        advance(&mut ghosts, &self.network.steps, &[self.last]);
        ghosts
    }
}

#[inline(always)]
fn advance<const N: usize>(ghosts: &mut [u16; MOST_GHOSTS], table: &[[u16; N]], choices: &[u8]) {
    for &choice in choices {
        for at in ghosts.iter_mut() {
            *at = table[usize::from(*at)][usize::from(choice) % N];
        }
    }
}

fn walk(network: &Network, turns: &[u8]) -> Option<Vec<Ghost>> {
    let names = &network.names;
    let starts: Vec<u16> =
        (0..names.len() as u16).filter(|&node| names[usize::from(node)][2] == b'A').collect();
    if !(1..=MOST_GHOSTS).contains(&starts.len()) {
        return None;
    }

    let list = List::new(network, turns)?;
    let after_one = list.follow(std::array::from_fn(|ghost| starts[ghost % starts.len()]));
    let mut now = after_one;
    let mut ghosts: [Option<Ghost>; MOST_GHOSTS] = Default::default();
    for lists in 1..names.len().min(MOST_STEPS / turns.len()) {
        let next = list.follow(now);
        for (ghost, &start) in starts.iter().enumerate() {
            if ghosts[ghost].is_some() || !network.is_goal(now[ghost]) {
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

/// The table for two of `table`'s choices, one after the other. `SQUARE` is `N × N`.
fn doubled<const N: usize, const SQUARE: usize>(table: &[[u16; N]]) -> Vec<[u16; SQUARE]> {
    let mut doubled = vec![[TRAP; SQUARE]; table.len()];
    for (both, firsts) in doubled.iter_mut().zip(table) {
        for (seconds, &middle) in both.as_chunks_mut().0.iter_mut().zip(firsts) {
            *seconds = table[usize::from(middle)];
        }
    }
    doubled
}

impl Network {
    fn is_goal(&self, node: u16) -> bool {
        self.names[usize::from(node)][2] == b'Z'
    }
}
