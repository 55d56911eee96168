//! The lesson's time goes on hashing names and wires, in six searches of the whole diagram.
//!
//! Here no route is searched for. Take the components one by one, always one that has the most
//! wires to those taken already, and count the wires that leave them. That nearly always uses up
//! one group before it crosses to the other, and at that moment just three wires leave. If it slips
//! across early, it is tried again from elsewhere. A second scan from the other side must agree.

use std::hint::select_unpredictable;

use aoc_core::fast::Cursor;

use super::CUT;

/// About one scan in seven slips across.
const MOST_SCANS: usize = 40;

pub struct Diagram {
    /// Where each component's neighbours start in the list of all.
    starts: Vec<u32>,
    neighbours: Vec<u16>,
}

struct Scan {
    order: Vec<u16>,
    narrow_places: Vec<NarrowPlace>,
}

/// A moment of a scan at which no more than three wires leave what it has taken.
struct NarrowPlace {
    taken: usize,
    wires: usize,
}

pub fn parse(text: &str) -> Option<Diagram> {
    // A name of three small letters is its own index. Components are numbered from 1 there.
    let mut numbers = vec![0_u16; 1 << 15];
    let mut count = 0;
    let mut wires = Vec::with_capacity(text.len() / 4);
    let mut are_letters = true;
    let mut number = |name: &[u8]| {
        are_letters &= name.iter().fold(true, |all, letter| all & letter.is_ascii_lowercase());
        let slot =
            &mut numbers[name.iter().fold(0, |code, &letter| code << 5 | usize::from(letter % 32))];
        count += u16::from(*slot == 0);
        *slot = select_unpredictable(*slot == 0, count, *slot);
        slot.wrapping_sub(1)
    };

    let mut cursor = Cursor::new(text);
    while !cursor.is_done() {
        let one = number(cursor.bytes::<3>()?);
        cursor.expect(b":")?;
        while cursor.peek() == b' ' {
            wires.push([one, number(&cursor.bytes::<4>()?[1..])]);
        }
        cursor.end_line()?;
    }
    if !are_letters {
        return None;
    }
    Diagram::new(count.into(), &wires)
}

pub fn part1(diagram: &Diagram) -> Option<usize> {
    let (order, size) = diagram.cut_from(0..diagram.len() as u16)?;
    let (_, other_size) = diagram.cut_from(order[size..].iter().rev().copied())?;
    (size + other_size == diagram.len()).then_some(size * other_size)
}

/// A component's count of wires to those taken stops here.
const MOST_COUNTED: u8 = 3;
/// The count that marks a component as taken itself.
const TAKEN: u8 = 4;

impl Diagram {
    /// It is `None` if a wire is listed twice, or a component has so few that they are a cut.
    fn new(count: usize, wires: &[[u16; 2]]) -> Option<Self> {
        let mut starts = vec![0_u32; count + 1];
        for &component in wires.as_flattened() {
            starts[usize::from(component)] += 1;
        }
        if starts[..count].iter().any(|&wires| wires as usize <= CUT) {
            return None;
        }
        let mut so_far = 0;
        for start in &mut starts {
            so_far += *start;
            *start = so_far;
        }

        let mut neighbours = vec![0; 2 * wires.len()];
        let mut owners = vec![0; 2 * wires.len()];
        for &[one, other] in wires {
            for [from, to] in [[one, other], [other, one]] {
                let start = &mut starts[usize::from(from)];
                *start -= 1;
                neighbours[*start as usize] = to;
                owners[*start as usize] = from;
            }
        }

        let mut last_seen_from = vec![u16::MAX; count];
        let is_a_repeat = |(&to, from): (&u16, u16)| {
            std::mem::replace(&mut last_seen_from[usize::from(to)], from) == from
        };
        let has_repeats = neighbours.iter().zip(owners).any(is_a_repeat);
        (!has_repeats).then_some(Self { starts, neighbours })
    }

    fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The first scan that meets a cut, and how many components come before the cut.
    fn cut_from(&self, firsts: impl Iterator<Item = u16>) -> Option<(Vec<u16>, usize)> {
        for first in firsts.take(MOST_SCANS) {
            let Scan { order, narrow_places } = self.scan(first)?;
            match narrow_places[..] {
                [] => {}
                [NarrowPlace { taken, wires: CUT }] => return Some((order, taken)),
                _ => return None,
            }
        }
        None
    }

    /// It is `None` if the diagram is not connected.
    fn scan(&self, first: u16) -> Option<Scan> {
        // A stack of components for each count of wires. The last takes what is not wanted.
        let room = self.len() + 1;
        let mut stacks = vec![0_u16; (usize::from(TAKEN) + 1) * room];
        let mut heights = [0; 8];
        let mut counts = vec![0_u8; self.len()];

        let mut order = Vec::with_capacity(self.len());
        let mut narrow_places = Vec::new();
        let mut leaving = 0;
        let mut component = usize::from(first);
        loop {
            counts[component] = TAKEN;
            order.push(component as u16);
            if order.len() == self.len() {
                return Some(Scan { order, narrow_places });
            }

            for &next in &self.neighbours
                [self.starts[component] as usize..self.starts[component + 1] as usize]
            {
                let before = counts[usize::from(next)];
                let has_risen = before < MOST_COUNTED;
                let now = usize::from(before + u8::from(has_risen));
                counts[usize::from(next)] = now as u8;
                stacks[now * room + heights[now % 8]] = next;
                heights[now % 8] += usize::from(has_risen);
                leaving = leaving + 1 - 2 * usize::from(before == TAKEN);
            }
            if leaving <= CUT {
                narrow_places.push(NarrowPlace { taken: order.len(), wires: leaving });
            }

            while counts[component] == TAKEN {
                let waiting = (1..=usize::from(MOST_COUNTED))
                    .fold(0_u32, |bits, count| bits | u32::from(heights[count] > 0) << count);
                let most = waiting.checked_ilog2()? as usize % 8;
                heights[most] -= 1;
                component = stacks[most * room + heights[most]].into();
            }
        }
    }
}
