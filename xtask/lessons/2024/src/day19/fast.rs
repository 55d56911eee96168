//! The lesson's time goes on hashing every stretch of every design.
//!
//! Here the towels make an Aho–Corasick automaton. After each stripe, one lookup gives the lengths
//! of all the towels that end there. The ways to make the design so far are then a masked sum of
//! the last eight counts, which vectors work out for four designs at a time.

use aoc_core::fast::{Bitmap, tuned};
use fearless_simd::prelude::*;
use fearless_simd::u64x4;

const LANES: usize = 4;
const LONGEST_TOWEL: usize = 8;
/// So few stripes have fewer ways than 64 bits can count.
const LONGEST_DESIGN: usize = 64;
const COLOURS: usize = 8;

#[derive(Default)]
pub struct Totals {
    possible: usize,
    ways: u128,
}

/// A state stands for the longest start of a towel that the stripes so far end in.
#[derive(Clone, Copy, Default)]
struct State {
    next: [u16; COLOURS],
    /// Bit `n` is set if a towel of `n + 1` stripes ends here.
    lengths: u8,
}

pub fn parse(text: &str) -> Option<Totals> {
    let (towels, designs) = text.split_once("\n\n")?;
    let designs = designs.as_bytes();
    if Bitmap::of(designs, |byte| !is_colour(byte) & (byte != b'\n')).count() > 0 {
        return None;
    }

    let lines = Bitmap::of(designs, |byte| byte == b'\n').gaps();
    let designs: Vec<&[u8]> = lines.map(|line| &designs[line]).collect();
    if !designs.iter().all(|design| (1..=LONGEST_DESIGN).contains(&design.len())) {
        return None;
    }

    let states = automaton(trie(towels.as_bytes())?);
    Some(tuned!(simd => totals(simd, &states, &designs)))
}

pub fn part1(totals: &Totals) -> Option<usize> {
    Some(totals.possible)
}

pub fn part2(totals: &Totals) -> Option<u128> {
    Some(totals.ways)
}

fn is_colour(byte: u8) -> bool {
    (byte == b'w') | (byte == b'u') | (byte == b'b') | (byte == b'r') | (byte == b'g')
}

/// It happens to differ for the five letters.
fn number_of(colour: u8) -> usize {
    usize::from(colour ^ colour >> 4) % COLOURS
}

/// State 0 is the root, and a `next` of 0 means that no towel goes on that way.
fn trie(towels: &[u8]) -> Option<Vec<State>> {
    let mut states = Vec::with_capacity(towels.len() / 2);
    states.push(State::default());

    for (index, listed) in Bitmap::of(towels, |byte| byte == b',').gaps().enumerate() {
        let towel = if index == 0 { &towels[listed] } else { towels[listed].strip_prefix(b" ")? };
        if !(1..=LONGEST_TOWEL).contains(&towel.len()) {
            return None;
        }

        let mut state = 0;
        for &stripe in towel {
            let colour = is_colour(stripe).then_some(number_of(stripe))?;
            if states[state].next[colour] == 0 {
                states[state].next[colour] = u16::try_from(states.len()).ok()?;
                states.push(State::default());
            }
            state = states[state].next[colour].into();
        }
        states[state].lengths = 1 << (towel.len() - 1);
    }
    Some(states)
}

/// Fills in the missing ways on, from the state that stands for the next shorter ending.
fn automaton(mut states: Vec<State>) -> Vec<State> {
    let mut queue: Vec<[u16; 2]> = Vec::with_capacity(states.len());
    queue.extend(states[0].next.iter().filter(|&&child| child != 0).map(|&child| [child, 0]));

    let mut done = 0;
    while let Some(&[state, shorter]) = queue.get(done) {
        done += 1;
        let shorter = states[usize::from(shorter)];
        let state = &mut states[usize::from(state)];

        state.lengths |= shorter.lengths;
        for colour in b"wubrg".map(number_of) {
            match state.next[colour] {
                0 => state.next[colour] = shorter.next[colour],
                child => queue.push([child, shorter.next[colour]]),
            }
        }
    }
    states
}

#[inline(always)]
fn totals<S: Simd>(simd: S, states: &[State], designs: &[&[u8]]) -> Totals {
    let mut totals = Totals::default();
    let mut ways = [u64x4::splat(simd, 0); LONGEST_TOWEL + LONGEST_DESIGN];
    ways[LONGEST_TOWEL - 1] = u64x4::splat(simd, 1);

    for batch in designs.chunks(LANES) {
        let longest = batch.iter().map(|design| design.len()).max().unwrap_or(0);
        let all_lengths = lengths_ending(states, batch, longest);

        for (place, &lengths) in all_lengths[..longest].iter().enumerate() {
            let lengths = u64x4::load_array(simd, lengths);
            let mut sum = u64x4::splat(simd, 0);
            for shorter in (0..LONGEST_TOWEL).rev() {
                let bit = u64x4::splat(simd, 1 << shorter);
                let before = ways[place + LONGEST_TOWEL - 1 - shorter];
                sum += (lengths & bit).simd_eq(bit).select(before, u64x4::splat(simd, 0));
            }
            ways[place + LONGEST_TOWEL] = sum;
        }

        for (lane, design) in batch.iter().enumerate() {
            let count = ways[design.len() + LONGEST_TOWEL - 1].to_array()[lane];
            totals.possible += usize::from(count > 0);
            totals.ways += u128::from(count);
        }
    }
    totals
}

/// The designs go side by side, so that none waits for its own last lookup.
#[inline(always)]
fn lengths_ending(
    states: &[State],
    batch: &[&[u8]],
    longest: usize,
) -> [[u64; LANES]; LONGEST_DESIGN] {
    let mut colours = [[0; LONGEST_DESIGN]; LANES];
    for (padded, design) in colours.iter_mut().zip(batch) {
        padded[..design.len()].copy_from_slice(design);
        *padded = padded.map(|stripe| number_of(stripe) as u8);
    }

    let mut lengths = [[0; LANES]; LONGEST_DESIGN];
    let mut current = [&states[0]; LANES];
    for (place, ending) in lengths.iter_mut().enumerate().take(longest) {
        for lane in 0..LANES {
            let next = current[lane].next[usize::from(colours[lane][place]) % COLOURS];
            current[lane] = &states[usize::from(next)];
            ending[lane] = current[lane].lengths.into();
        }
    }
    lengths
}
