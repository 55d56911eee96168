//! The lesson's time goes on looking at 180,000 letters one at a time.
//!
//! Here 64 bytes are compared at once with the bytes one, two and three places on, whatever lines
//! they belong to. That gives a bit for each place where a pattern starts. A running XOR of the
//! brackets' bits says which places are inside, and counting line ends says whose they are. Only
//! the few places with a pattern are then visited.

use aoc_core::fast::tuned;
use fearless_simd::prelude::*;
use fearless_simd::u8x64;

/// A block, and the three bytes that its last pattern reaches into.
const WINDOW: usize = 64 + 3;

const ABBA_OUTSIDE: u8 = 1;
const ABBA_INSIDE: u8 = 2;
const SSL: u8 = 4;

/// What was found in each address.
pub struct Findings(Vec<u8>);

/// One bit for each byte of a block.
struct Block {
    abbas: u64,
    abas: u64,
    inside: u64,
    line_ends: u64,
}

pub fn parse(text: &str) -> Option<Findings> {
    tuned!(simd => search(simd, text.as_bytes()))
}

pub fn part1(Findings(addresses): &Findings) -> Option<usize> {
    Some(addresses.iter().filter(|&&found| found & !SSL == ABBA_OUTSIDE).count())
}

pub fn part2(Findings(addresses): &Findings) -> Option<usize> {
    Some(addresses.iter().filter(|&&found| found & SSL != 0).count())
}

#[inline(always)]
fn search<S: Simd>(simd: S, bytes: &[u8]) -> Option<Findings> {
    let mut findings = Vec::new();
    // For each side and pair of letters, the last address that had them as an ABA.
    let mut last_seen = [[usize::MAX; 32 * 32]; 2];
    let mut first_line = 0;
    let mut was_inside = false;

    // Line ends fill up the last window, so an open bracket at the very end is noticed too.
    let mut spare = [b'\n'; WINDOW];
    for start in (0..=bytes.len()).step_by(64) {
        let window = bytes[start..].first_chunk().unwrap_or_else(|| {
            spare.fill(b'\n');
            spare[..bytes.len() - start].copy_from_slice(&bytes[start..]);
            &spare
        });
        let block = Block::of(simd, window, was_inside)?;
        if findings.len() <= first_line + 64 {
            findings.resize(first_line + 1024, 0);
        }

        let line_of =
            |at: usize| first_line + (block.line_ends & !(u64::MAX << at)).count_ones() as usize;
        let side_of = |at| (block.inside >> at & 1) as usize;
        for at in places(block.abbas) {
            findings[line_of(at)] |= [ABBA_OUTSIDE, ABBA_INSIDE][side_of(at)];
        }
        for at in places(block.abas) {
            let (line, side) = (line_of(at), side_of(at));
            // Inside, the letters are taken the other way round.
            let a = usize::from(window[at + side] % 32);
            let b = usize::from(window[at + 1 - side] % 32);
            last_seen[side][32 * a + b] = line;
            findings[line] |= SSL * u8::from(last_seen[1 - side][32 * a + b] == line);
        }

        first_line += block.line_ends.count_ones() as usize;
        was_inside = block.inside >> 63 == 1;
    }
    Some(Findings(findings))
}

impl Block {
    #[inline(always)]
    fn of<S: Simd>(simd: S, window: &[u8; WINDOW], was_inside: bool) -> Option<Self> {
        let first = u8x64::from_slice(simd, &window[..64]);
        let second = u8x64::from_slice(simd, &window[1..65]);
        let third = u8x64::from_slice(simd, &window[2..66]);
        let fourth = u8x64::from_slice(simd, &window[3..]);

        let letters = (first - b'a').simd_lt(26).to_bitmask();
        let opening = first.simd_eq(b'[').to_bitmask();
        let closing = first.simd_eq(b']').to_bitmask();
        let line_ends = first.simd_eq(b'\n').to_bitmask();

        let mut inside = (opening | closing) ^ u64::from(was_inside);
        for shift in [1, 2, 4, 8, 16, 32] {
            inside ^= inside << shift;
        }
        let sound = letters | (opening & inside) | ((closing | line_ends) & !inside);
        if sound != u64::MAX {
            return None;
        }

        let two_letters = (second - b'a').simd_lt(26) & !first.simd_eq(second);
        let starts = letters & two_letters.to_bitmask();
        let abbas = starts & (first.simd_eq(fourth) & second.simd_eq(third)).to_bitmask();
        let abas = starts & first.simd_eq(third).to_bitmask();
        Some(Self { abbas, abas, inside, line_ends })
    }
}

#[inline(always)]
fn places(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}
