//! The lesson compares cell by cell, for every mirror, in both parts.
//!
//! Here each row and each column is one integer, so comparing two is one XOR. A first pass with no
//! branch keeps only the mirrors whose two innermost lines differ in at most one cell, which leaves
//! two or three to check in full. Both parts come from that one check.

use aoc_core::fast::Bitmap;

const LONGEST_SIDE: usize = 24;

/// The total score for no smudge, and for one.
type Totals = [Option<usize>; 2];

pub fn parse(text: &str) -> Option<Totals> {
    let bytes = text.as_bytes();
    let rocks = Bitmap::of(bytes, |cell| cell == b'#');
    let mut lines = Bitmap::of(bytes, |cell| (cell != b'#') & (cell != b'.')).gaps();
    let padded = [bytes, &[b'\n'; LONGEST_SIDE]].concat();

    let mut totals = [Some(0); 2];
    while let Some(first) = lines.next() {
        let width = Some(first.len()).filter(|width| (1..=LONGEST_SIDE).contains(width))?;
        let mut rows = [0; LONGEST_SIDE];
        let mut columns = [0_u32; LONGEST_SIDE];
        let mut height = 0;

        for line in std::iter::once(first).chain(&mut lines) {
            if padded[line.end] != b'\n' || (line.len() != width && !line.is_empty()) {
                return None;
            }
            if line.is_empty() {
                break;
            }
            *rows.get_mut(height)? = rocks.window(line.start) as u32 & ((1 << width) - 1);
            height += 1;
            // Of the two characters, only `#` has its lowest bit set.
            for (column, cell) in columns.iter_mut().zip(&padded[line.start..][..LONGEST_SIDE]) {
                *column = *column << 1 | u32::from(cell & 1);
            }
        }

        let across = mirrors(&rows[..height]);
        let down = mirrors(&columns[..width]);
        for smudges in 0..2 {
            let score = across[smudges].map(|above| 100 * above).or(down[smudges]);
            totals[smudges] = totals[smudges].zip(score).map(|(total, score)| total + score);
        }
    }
    Some(totals)
}

pub fn part1(totals: &Totals) -> Option<usize> {
    totals[0]
}

pub fn part2(totals: &Totals) -> Option<usize> {
    totals[1]
}

/// The first mirror with no smudge, and the first with one.
fn mirrors(lines: &[u32]) -> [Option<usize>; 2] {
    let at_most_one = |bits: u32| bits & bits.wrapping_sub(1) == 0;
    let mut candidates = 0_u32;
    for (before, pair) in (1..).zip(lines.windows(2)) {
        candidates |= u32::from(at_most_one(pair[0] ^ pair[1])) << before;
    }

    let mut found = [None; 2];
    while candidates != 0 {
        let before = candidates.trailing_zeros() as usize;
        candidates &= candidates - 1;

        let mut smudges = 0;
        for (one, other) in lines[..before].iter().rev().zip(&lines[before..]) {
            smudges += usize::from(one != other) + usize::from(!at_most_one(one ^ other));
        }
        if let Some(first) = found.get_mut(smudges) {
            first.get_or_insert(before);
        }
    }
    found
}
