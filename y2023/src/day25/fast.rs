//! The lesson's time goes on hashing names and wires, in six searches of the whole diagram.
//!
//! Here no route is searched for. Take the components one by one, always one that has the most
//! wires to those taken already. Nagamochi and Ibaraki showed that when a component's fourth such
//! wire is found, the two ends of that wire have four routes between them, and so are on one side.
//! Merging those shrinks the diagram, and a few rounds leave just two lumps and the three wires.
//! That also proves that there is no other cut.

use std::hint::select_unpredictable;

use aoc_core::fast::Cursor;

use super::CUT;

/// A diagram that shrinks more slowly than this is left to the lesson.
const MOST_ROUNDS: usize = 100;

pub struct Diagram {
    /// How many components each lump holds.
    sizes: Vec<u32>,
    wires: Vec<[u16; 2]>,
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
    are_letters.then(|| Diagram { sizes: vec![1; count.into()], wires })
}

pub fn part1(diagram: &Diagram) -> Option<u32> {
    let neighbours = Neighbours::of(diagram);
    if neighbours.has_repeats(diagram.sizes.len()) {
        return None;
    }

    let mut smaller = diagram.merged(&neighbours)?;
    for _ in 0..MOST_ROUNDS {
        if let [one, other] = smaller.sizes[..] {
            return (smaller.wires.len() == CUT).then_some(one * other);
        }
        smaller = smaller.merged(&Neighbours::of(&smaller))?;
    }
    None
}

/// The far ends of each lump's wires, one lump after another.
struct Neighbours {
    starts: Vec<u32>,
    /// Each far end, and the lump that it is listed under.
    ends: Vec<[u16; 2]>,
}

impl Neighbours {
    fn of(diagram: &Diagram) -> Self {
        let mut starts = vec![0_u32; diagram.sizes.len() + 1];
        for &lump in diagram.wires.as_flattened() {
            starts[usize::from(lump)] += 1;
        }
        let mut so_far = 0;
        for start in &mut starts {
            so_far += *start;
            *start = so_far;
        }

        let mut ends = vec![[0; 2]; 2 * diagram.wires.len()];
        for &[one, other] in &diagram.wires {
            for [from, to] in [[one, other], [other, one]] {
                starts[usize::from(from)] -= 1;
                ends[starts[usize::from(from)] as usize] = [to, from];
            }
        }
        Self { starts, ends }
    }

    fn around(&self, lump: usize) -> &[[u16; 2]] {
        &self.ends[self.starts[lump] as usize..self.starts[lump + 1] as usize]
    }

    /// Whether a wire is listed twice, or joins a component to itself.
    fn has_repeats(&self, count: usize) -> bool {
        let mut last_seen_from = vec![u16::MAX; count];
        let is_a_repeat = |&[to, from]: &[u16; 2]| {
            std::mem::replace(&mut last_seen_from[usize::from(to)], from) == from
        };
        self.ends.iter().map(is_a_repeat).fold(false, |any, is_a_repeat| any | is_a_repeat)
    }
}

/// The count of wires that marks a lump as taken.
const TAKEN: u8 = CUT as u8 + 2;

impl Diagram {
    /// One round. It is `None` if nothing merges, or the diagram is not connected.
    fn merged(&self, neighbours: &Neighbours) -> Option<Self> {
        let count = self.sizes.len();
        // Starting from a lump of just three wires, if there is one, keeps it from coming last.
        let first = (0..count).min_by_key(|&lump| neighbours.around(lump).len())?;

        // A stack of lumps for each count of wires, which stops at four. Two more take what is not wanted.
        let mut stacks = vec![0_u16; (usize::from(TAKEN) + 1) * (count + 1)];
        let mut heights = [0; 8];
        let mut wires_found = vec![0_u8; count];
        // What each lump merges into, which is a lump that was taken before it.
        let mut joins: Vec<u16> = (0..count as u16).collect();
        let mut numbers = vec![0_u16; count];
        let mut sizes = vec![0; count + 1];
        let mut lumps = 0;

        let mut lump = first;
        for left in (0..count).rev() {
            wires_found[lump] = TAKEN;
            let is_new = usize::from(joins[lump]) == lump;
            numbers[lump] = select_unpredictable(is_new, lumps, numbers[usize::from(joins[lump])]);
            lumps += u16::from(is_new);
            sizes[usize::from(numbers[lump])] += self.sizes[lump];

            for &[next, _] in neighbours.around(lump) {
                let before = wires_found[usize::from(next)];
                let has_risen = before <= CUT as u8;
                let now = usize::from(before + u8::from(has_risen));
                wires_found[usize::from(next)] = now as u8;
                stacks[now * (count + 1) + heights[now % 8]] = next;
                heights[now % 8] += usize::from(has_risen);

                let join = &mut joins[usize::from(next)];
                *join = select_unpredictable(before == CUT as u8, lump as u16, *join);
            }

            while left > 0 && wires_found[lump] == TAKEN {
                let waiting = (1..=CUT + 1)
                    .fold(0_u32, |bits, wires| bits | u32::from(heights[wires] > 0) << wires);
                let most = waiting.checked_ilog2()? as usize % 8;
                heights[most] -= 1;
                lump = stacks[most * (count + 1) + heights[most]].into();
            }
        }

        let mut wires = self.wires.clone();
        let mut kept = 0;
        for wire in &self.wires {
            let [one, other] = wire.map(|lump| numbers[usize::from(lump)]);
            wires[kept] = [one, other];
            kept += usize::from(one != other);
        }
        wires.truncate(kept);
        sizes.truncate(lumps.into());
        (sizes.len() < count).then_some(Self { sizes, wires })
    }
}
