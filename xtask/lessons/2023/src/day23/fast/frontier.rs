//! The longest hike, by deciding one junction after another which two of its corridors it uses.
//!
//! The frontier is the corridors between the decided junctions and the rest. All that matters to
//! the rest is which of those are used, and which two are ends of the same piece of hike. Of all
//! choices that agree on that, only the longest is kept. Row by row, a real frontier has seven
//! corridors, and so only some two hundred states.

use aoc_core::prelude::*;

use super::{END, Junction, START};

/// The most states at one time, and over all junctions.
const MOST_STATES: usize = 1_000_000;
const MOST_WORK: usize = 20_000_000;
/// What a loose end leads to when its piece of hike begins at the start or the end.
const TERMINUS: u8 = 15;

/// Four bits for each slot from 1 to 14, which holds a corridor of the frontier: 0 if that is not
/// used, and otherwise the slot of its piece's other end.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Ends(u64);

impl Ends {
    fn get(self, slot: u8) -> u8 {
        (self.0 >> (4 * slot)) as u8 & 15
    }

    fn with(self, slot: u8, other: u8) -> Self {
        Self(self.0 & !(15 << (4 * slot)) | u64::from(other) << (4 * slot))
    }

    /// With these two as the ends of one piece.
    fn joined(self, one: u8, other: u8) -> Self {
        self.with(one, other).with(other, one).with(TERMINUS, 0)
    }
}

/// The most steps for each state. Unlike a general hash map, it takes a new state and a known one
/// by the same path, which spares a branch that cannot be predicted.
#[derive(Default)]
struct Best {
    /// The index of a state in `states`, or 0.
    table: Vec<u32>,
    /// Those from 1 to `count` are in use.
    states: Vec<(Ends, u32)>,
    count: usize,
}

impl Best {
    fn make_room(&mut self, most: usize) {
        self.table.clear();
        self.table.resize((8 * most).next_power_of_two(), 0);
        self.states.clear();
        self.states.resize(most + 1, (Ends::default(), 0));
        self.count = 0;
    }

    #[inline(always)]
    fn keep(&mut self, ends: Ends, steps: u32) {
        let mask = self.table.len() - 1;
        let mixed = (ends.0 ^ ends.0 >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut place = (mixed >> 36) as usize & mask;
        while (self.table[place] != 0) & (self.states[self.table[place] as usize].0 != ends) {
            place = (place + 1) & mask;
        }

        let is_new = self.table[place] == 0;
        self.count += usize::from(is_new);
        self.table[place] =
            std::hint::select_unpredictable(is_new, self.count as u32, self.table[place]);
        let state = &mut self.states[self.table[place] as usize];
        *state = (ends, steps.max(state.1));
    }

    fn move_to(&self, states: &mut Vec<(Ends, u32)>) {
        states.clear();
        states.extend_from_slice(&self.states[1..=self.count]);
    }
}

pub fn longest_hike(junctions: &[Junction]) -> Option<u32> {
    let mut slots: FastMap<usize, u8> = FastMap::default();
    let mut free: Vec<u8> = (1..TERMINUS).collect();
    let mut states = vec![(Ends::default(), 0)];
    let mut next = Best::default();
    let mut longest = None;
    let mut work = 0;

    for junction in sweep_order(junctions) {
        // The corridors that leave the frontier here, and those that join it, with their steps.
        let corridors = &junctions[junction].corridors;
        let closing: Vec<Option<u8>> =
            corridors.iter().map(|corridor| slots.remove(&corridor.number)).collect();
        free.extend(closing.iter().flatten());
        let mut opening = Vec::new();
        for (corridor, _) in corridors.iter().zip(&closing).filter(|(_, slot)| slot.is_none()) {
            let slot = free.pop()?;
            slots.insert(corridor.number, slot);
            opening.push((slot, corridor.steps));
        }
        let closing: Vec<u8> = closing.into_iter().flatten().collect();

        work += states.len();
        if work > MOST_WORK || states.len() > MOST_STATES {
            return None;
        }
        let is_terminus = junction == START || junction == END;
        next.make_room(states.len() * (1 + opening.len() * opening.len().saturating_sub(1) / 2));
        for &(ends, steps) in &states {
            let mut keep = |ends, steps| next.keep(ends, steps);

            // The far ends of the pieces that arrive here. A hike can take no more than two.
            let mut far = [TERMINUS; 5];
            let mut arriving = usize::from(is_terminus);
            let mut rest = ends;
            let mut closes_a_ring = false;
            for &slot in &closing {
                far[arriving] = ends.get(slot);
                closes_a_ring |= far[0] == slot && arriving == 1;
                arriving += usize::from(ends.get(slot) != 0);
                rest = rest.with(slot, 0);
            }

            match arriving {
                0 => {
                    keep(rest, steps);
                    for (index, &(one, one_steps)) in opening.iter().enumerate() {
                        for &(other, other_steps) in &opening[..index] {
                            keep(rest.joined(one, other), steps + one_steps + other_steps);
                        }
                    }
                }
                1 => opening
                    .iter()
                    .for_each(|&(slot, more)| keep(rest.joined(far[0], slot), steps + more)),
                2 if far[..2] == [TERMINUS; 2] && rest == Ends::default() => {
                    longest = longest.max(Some(steps))
                }
                2 if far[..2] != [TERMINUS; 2] && !closes_a_ring => {
                    keep(rest.joined(far[0], far[1]), steps)
                }
                _ => {}
            }
        }
        next.move_to(&mut states);
    }
    longest
}

/// Each time, the junction that widens the frontier least, and of those the one nearest the top.
fn sweep_order(junctions: &[Junction]) -> Vec<usize> {
    let mut widening: Vec<i32> =
        junctions.iter().map(|junction| junction.corridors.len() as i32).collect();
    let mut is_listed = vec![false; junctions.len()];
    is_listed[START] = true;

    let mut candidates = vec![START];
    let mut order = Vec::with_capacity(junctions.len());
    // A frontier of more candidates than slots is too wide in any case.
    while candidates.len() <= usize::from(TERMINUS) {
        let rank =
            |&index: &usize| (widening[candidates[index]], junctions[candidates[index]].tile);
        let Some(best) = (0..candidates.len()).min_by_key(rank) else { break };
        let junction = candidates.swap_remove(best);
        order.push(junction);

        for corridor in &junctions[junction].corridors {
            widening[corridor.to] -= 2;
            if !std::mem::replace(&mut is_listed[corridor.to], true) {
                candidates.push(corridor.to);
            }
        }
    }
    order
}
