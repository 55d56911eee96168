//! All the paths of one level, a vector's worth to a pack.

use aoc_core::prelude::*;
use fearless_simd::prelude::*;

use crate::day17::{Floor, Passcode};
use lessons_2016::md5::{ALL_WORDS, FIRST_WORD, INITIAL_STATE, Lanes, compress};

/// A room or a set of doors is one byte for each of these. Opposites are two bytes apart.
const SIDES: [Direction; 4] = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
const EACH_BYTE: u32 = 0x0101_0101;

#[derive(Clone, Copy)]
struct Pack<V> {
    /// MD5's state after the finished blocks.
    state: [V; 4],
    /// The unfinished block, with zeros after its last byte.
    block: [V; 16],
    /// How many rooms lie to each side.
    room: V,
    /// 1 in the byte of each open door.
    doors: V,
    /// A number that the caller gives a path, and that its forks inherit.
    tag: V,
}

pub(super) struct Frontier<S, V> {
    simd: S,
    packs: Vec<Pack<V>>,
    /// The paths are the first `len` lanes. The last pack's other lanes are hashed and ignored.
    len: usize,
    /// The length of every path's message.
    bytes: usize,
    /// The lanes with no open door, in order, and those with several. Both only ever grow.
    dead_ends: Vec<u32>,
    forks: Vec<u32>,
}

impl<S: Simd, V: Lanes<S>> Frontier<S, V> {
    /// The most packs that are hashed at once. A fourth needs the 32 registers of AVX-512.
    const INTERLEAVE: usize = if V::LEN >= 16 { 4 } else { 3 };

    /// The empty path alone.
    #[inline(always)]
    pub fn new(simd: S, passcode: &Passcode, floor: Floor) -> Self {
        let (zero, vault) = (V::splat(simd, 0), floor.vault());
        let room = V::splat(simd, u32::from_le_bytes([0, 0, vault.y as u8, vault.x as u8]));
        let state = INITIAL_STATE.map(|word| V::splat(simd, word));
        let packs = vec![Pack { state, block: [zero; 16], room, doors: zero, tag: zero }];
        let mut frontier =
            Self { simd, packs, len: 1, bytes: 0, dead_ends: Vec::new(), forks: Vec::new() };
        for byte in passcode.as_str().bytes() {
            frontier.packs[0].block[frontier.bytes % 64 / 4] |=
                u32::from(byte) << (frontier.bytes % 4 * 8);
            frontier.count_a_byte();
        }
        frontier
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Hashes every path to find its open doors. Says whether any path is in the vault.
    #[inline(always)]
    pub fn open_doors(&mut self) -> bool {
        let (simd, bytes) = (self.simd, self.bytes);
        let mut rest = &mut self.packs[..];
        while !rest.is_empty() {
            // Even groups, because one pack alone takes nearly as long as three.
            let size = rest.len().div_ceil(rest.len().div_ceil(Self::INTERLEAVE));
            let (group, later) = rest.split_at_mut(size);
            match size {
                1 => hash::<S, V, 1>(simd, group, bytes),
                2 => hash::<S, V, 2>(simd, group, bytes),
                4 if Self::INTERLEAVE == 4 => hash::<S, V, 4>(simd, group, bytes),
                _ => hash::<S, V, 3>(simd, group, bytes),
            }
            rest = later;
        }

        let mut arrived = V::Mask::splat(simd, false);
        let mut lane = V::from_fn(simd, |lane| lane as u32);
        for pack in &mut self.packs {
            // `hash` left the first word here. Spread its hex digits into the order of `SIDES`.
            let digits = ((pack.doors >> 4) & 0x0f0f) | ((pack.doors & 0x0f0f) << 16);
            // Each sum carries into a byte's top bit from 0xb up, and from one room up.
            let open = (digits + 0x75 * EACH_BYTE) & (pack.room + 0x7f * EACH_BYTE);
            let in_vault = (pack.room >> 16).simd_eq(0);
            pack.doors = in_vault.select(V::splat(simd, 0), (open >> 7) & EACH_BYTE);
            arrived |= in_vault & lane.simd_lt(self.len as u32);
            lane += V::LEN as u32;
        }
        arrived.any_true()
    }

    /// Makes one lane for each open door. Afterwards a lane's own door is the lowest in its set.
    #[inline(always)]
    pub fn fork(&mut self) {
        let (mut dead_ends, mut forks) = self.sort_lanes();
        let (mut forked, mut reused) = (0, 0);
        while forked < forks {
            let from = self.forks[forked] as usize;
            forked += 1;
            let to = if reused < dead_ends {
                reused += 1;
                self.dead_ends[reused - 1] as usize
            } else {
                self.add_lane()
            };
            let doors = self.copy_lane(from, to);
            // The copy takes all doors but the first, and is forked in turn if that is several.
            let others = doors & (doors - 1);
            self.packs[to / V::LEN].doors.as_mut_slice()[to % V::LEN] = others;
            self.forks[forks] = to as u32;
            forks += usize::from(others & (others - 1) != 0);
        }
        while dead_ends > reused {
            dead_ends -= 1;
            self.len -= 1;
            self.copy_lane(self.len, self.dead_ends[dead_ends] as usize);
        }
        self.packs.truncate(self.len.div_ceil(V::LEN));
    }

    /// Takes every lane through its door.
    #[inline(always)]
    pub fn step(&mut self) {
        let letters = u32::from_be_bytes(SIDES.map(|side| side.letter() as u8));
        let (word, shift) = (self.bytes % 64 / 4, self.bytes as u32 % 4 * 8);
        for pack in &mut self.packs {
            let door = pack.doors & !(pack.doors - 1);
            pack.room += ((door << 16) | (door >> 16)) - door;
            // The product moves the door's letter to the top byte.
            pack.block[word] |= ((door * letters) >> 24) << shift;
        }
        self.count_a_byte();
    }

    /// Between `fork` and `step`: replaces each lane's tag, given its old one and its door.
    pub fn retag(&mut self, mut new_tag: impl FnMut(u32, Direction) -> u32) {
        for lane in 0..self.len {
            let pack = &mut self.packs[lane / V::LEN];
            let door = SIDES[pack.doors.as_slice()[lane % V::LEN].trailing_zeros() as usize / 8];
            let tag = &mut pack.tag.as_mut_slice()[lane % V::LEN];
            *tag = new_tag(*tag, door);
        }
    }

    pub fn tags_in_the_vault(&self) -> Vec<u32> {
        let lanes =
            self.packs.iter().flat_map(|pack| pack.room.as_slice().iter().zip(pack.tag.as_slice()));
        lanes.take(self.len).filter(|&(room, _)| room >> 16 == 0).map(|(_, &tag)| tag).collect()
    }

    /// Lists the dead ends and the forks, and counts them.
    #[inline(always)]
    fn sort_lanes(&mut self) -> (usize, usize) {
        // A lane with four doors is listed three times, and vectors are stored whole.
        let room = 3 * self.len + V::LEN;
        if self.forks.len() < room {
            self.forks.resize(2 * room, 0);
            self.dead_ends.resize(2 * room, 0);
        }
        let (mut dead_ends, mut forks) = (0, 0);
        let mut lane = V::from_fn(self.simd, |lane| lane as u32);
        for pack in &self.packs {
            let used = lane.simd_lt(self.len as u32);
            let dead = used & pack.doors.simd_eq(0);
            let forking = used & (pack.doors & (pack.doors - 1)).simd_ne(0);
            lane.compress(dead).store_slice(&mut self.dead_ends[dead_ends..][..V::LEN]);
            lane.compress(forking).store_slice(&mut self.forks[forks..][..V::LEN]);
            dead_ends += dead.to_bitmask().count_ones() as usize;
            forks += forking.to_bitmask().count_ones() as usize;
            lane += V::LEN as u32;
        }
        (dead_ends, forks)
    }

    #[inline(always)]
    fn add_lane(&mut self) -> usize {
        if self.len.is_multiple_of(V::LEN) {
            // Any pack will do, for the zeros at the end of its block.
            self.packs.push(self.packs[0]);
        }
        self.len += 1;
        self.len - 1
    }

    /// Copies a path, and gives its doors.
    #[inline(always)]
    fn copy_lane(&mut self, from: usize, to: usize) -> u32 {
        let packs = &mut self.packs[..];
        macro_rules! copy {
            ($($column:tt)*) => {
                packs[to / V::LEN].$($column)*.as_mut_slice()[to % V::LEN] =
                    packs[from / V::LEN].$($column)*.as_slice()[from % V::LEN]
            };
        }
        for four in 0..(self.bytes % 64).div_ceil(16) {
            for word in 4 * four..4 * four + 4 {
                copy!(block[word]);
            }
        }
        for word in 0..4 {
            copy!(state[word]);
        }
        copy!(room);
        copy!(tag);
        copy!(doors);
        packs[from / V::LEN].doors.as_slice()[from % V::LEN]
    }

    /// Notes that every message has grown, and folds a finished block into the state.
    #[inline(always)]
    fn count_a_byte(&mut self) {
        self.bytes += 1;
        if self.bytes.is_multiple_of(64) {
            let (simd, packs) = (self.simd, &mut self.packs);
            simd.vectorize(
                #[inline(always)]
                || {
                    for pack in packs {
                        [pack.state] = compress(simd, [pack.state], [&pack.block], ALL_WORDS);
                        pack.block = [V::splat(simd, 0); 16];
                    }
                },
            );
        }
    }
}

/// Leaves the first word of each path's hash in `doors`, for `N` packs.
#[inline(always)]
fn hash<S: Simd, V: Lanes<S>, const N: usize>(simd: S, packs: &mut [Pack<V>], bytes: usize) {
    let packs: &mut [Pack<V>; N] = packs.try_into().expect("the group has N packs");
    let zero = V::splat(simd, 0);
    let (word, end_mark) = (bytes % 64 / 4, 0x80_u32 << (bytes % 4 * 8));
    // The work limit keeps the length in bits within one word.
    let bits = V::splat(simd, 8 * bytes as u32);
    // From 56 bytes on, the length has no room and takes a block of its own.
    let overflow = (word >= 14).then(|| {
        let mut block = [zero; 16];
        block[14] = bits;
        block
    });

    let mut states = [[zero; 4]; N];
    for (pack, state) in packs.iter_mut().zip(&mut states) {
        *state = pack.state;
        pack.block[word] ^= end_mark;
        if overflow.is_none() {
            pack.block[14] = bits;
        }
    }
    // A loop and not two calls, so that there is one copy of the long code.
    let mut blocks = packs.each_ref().map(|pack| &pack.block);
    let mut next = overflow.as_ref();
    loop {
        states =
            compress(simd, states, blocks, if next.is_some() { ALL_WORDS } else { FIRST_WORD });
        let Some(block) = next.take() else { break };
        blocks = [block; N];
    }
    for (pack, state) in packs.iter_mut().zip(states) {
        pack.doors = state[0];
        pack.block[word] ^= end_mark;
        if overflow.is_none() {
            pack.block[14] = zero;
        }
    }
}
