//! The lesson makes a hash look-up and a call for each count, and branches on every spring.
//!
//! Packed to the left, a row's groups leave some slack: the springs to spare. A group stands as far
//! to the right as the slack used before it. So one list of counts, by slack used, is enough. Each
//! group updates it in place, as a running sum that a damaged spring resets:
//!
//! ```text
//! sum = 0 if the gap after the group is damaged, else sum + (ways[slack] if the group fits there)
//! ```
//!
//! That has no branch, so eight rows of a like shape go side by side in vectors. The springs are
//! bits, and the counts are floats, which are exact below 2⁵³.

use aoc_core::fast::{self, Bitmap, Cursor};
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f64x8, i64x8};

/// Five copies, each with the spring after it, fit in 128 bits.
const LONGEST_ROW: usize = 24;
const MOST_GROUPS: usize = 8;
const LANES: usize = 8;
const EXACT: f64 = (1_u64 << 53) as f64;
/// Waking another thread pays only for more rows than this.
const ROWS_A_SHARE: usize = 1024;

#[derive(Clone, Copy)]
pub struct Row {
    /// One bit a spring, the first lowest. The bit after the last stands for an unknown one.
    may_be_damaged: u32,
    may_work: u32,
    /// With that one.
    length: u8,
    slack: u8,
    group_count: u8,
    groups: [u8; MOST_GROUPS],
}

/// The rows, with those of a like shape together.
pub fn parse(text: &str) -> Option<Vec<Row>> {
    let bytes = text.as_bytes();
    let may_be_damaged = Bitmap::of(bytes, |spring| (spring == b'#') | (spring == b'?'));
    let may_work = Bitmap::of(bytes, |spring| (spring == b'.') | (spring == b'?'));

    let mut rows = Vec::with_capacity(text.len() / 16);
    for line in Bitmap::of(bytes, |byte| byte == b'\n').gaps() {
        let springs = [&may_be_damaged, &may_work].map(|bits| bits.window(line.start));
        rows.push(row(Cursor::at(text, line.start), springs)?);
    }

    let shape = |(index, row): (usize, &Row)| {
        u64::from(row.group_count) << 40 | u64::from(row.slack) << 32 | index as u64
    };
    let mut order: Vec<u64> = rows.iter().enumerate().map(shape).collect();
    order.sort_unstable();
    Some(order.into_iter().map(|key| rows[key as u32 as usize]).collect())
}

fn row(mut cursor: Cursor, [may_be_damaged, may_work]: [u64; 2]) -> Option<Row> {
    let springs = (may_be_damaged | may_work).trailing_ones() as usize;
    if !(1..=LONGEST_ROW).contains(&springs) {
        return None;
    }
    cursor.skip(springs);
    cursor.expect(b" ")?;

    let mut groups = [0; MOST_GROUPS];
    let mut group_count = 0;
    let mut slack = springs as u64 + 1;
    loop {
        let size = cursor.short_number().filter(|&size| size > 0)?;
        slack = slack.checked_sub(size + 1)?;
        *groups.get_mut(group_count)? = size as u8;
        group_count += 1;
        if !cursor.eat(b",") {
            break;
        }
    }
    cursor.end_line()?;

    let with_the_joint = |bits: u64| (bits as u32 & ((1 << springs) - 1)) | 1 << springs;
    Some(Row {
        may_be_damaged: with_the_joint(may_be_damaged),
        may_work: with_the_joint(may_work),
        length: springs as u8 + 1,
        slack: slack as u8,
        group_count: group_count as u8,
        groups,
    })
}

pub fn part1(rows: &[Row]) -> Option<u128> {
    total(rows, 1)
}

pub fn part2(rows: &[Row]) -> Option<u128> {
    total(rows, 5)
}

fn total(rows: &[Row], copies: usize) -> Option<u128> {
    let level = fast::level();
    let share = |rows: &&[Row]| {
        let alike = rows.chunk_by(|one, other| one.group_count == other.group_count);
        let batches = alike.flat_map(|rows| rows.chunks(LANES));
        batches
            .map(|batch| dispatch!(level, simd => count(simd, batch, copies)))
            .sum::<Option<u128>>()
    };
    if rows.len() <= ROWS_A_SHARE {
        return share(&rows);
    }
    let shares: Vec<&[Row]> = rows.chunks(ROWS_A_SHARE / 4).collect();
    fast::threads().map(&shares, share).into_iter().sum()
}

/// An unfolded row as bits, the first spring highest.
#[derive(Clone, Copy, Default)]
struct Unfolded {
    may_work: u128,
    /// For each group of one copy, the places where it can start.
    starts: [u128; MOST_GROUPS],
}

#[inline(always)]
fn unfold(row: &Row, copies: usize) -> Unfolded {
    let repeated = |bits: u32| {
        let first = u128::from(bits.reverse_bits()) << 96;
        (0..copies).fold(0, |all, copy| all | first >> (copy * usize::from(row.length)))
    };
    // A group that starts in one copy ends in the next at the latest.
    let two_copies = u64::from(row.may_be_damaged) | u64::from(row.may_be_damaged) << row.length;

    let mut unfolded = Unfolded { may_work: repeated(row.may_work), ..Unfolded::default() };
    for (starts, &size) in unfolded.starts.iter_mut().zip(&row.groups[..row.group_count.into()]) {
        *starts =
            repeated(starts_of_runs(two_copies, size.into()) as u32 & ((1 << row.length) - 1));
    }
    unfolded
}

/// The bits from which `size` in a row are set. The run that is tested doubles each time.
#[inline(always)]
fn starts_of_runs(mut bits: u64, size: u32) -> u64 {
    let mut tested = 1;
    for _ in 0..5 {
        let further = tested.min(size - tested);
        bits &= bits >> further;
        tested += further;
    }
    bits
}

/// The arrangements of up to eight rows that have equally many groups, the most slack last.
#[inline(always)]
fn count<S: Simd>(simd: S, rows: &[Row], copies: usize) -> Option<u128> {
    let mut unfolded = [Unfolded::default(); LANES];
    for (unfolded, row) in unfolded.iter_mut().zip(rows) {
        *unfolded = unfold(row, copies);
    }
    let zero = f64x8::splat(simd, 0.0);
    let mut ways = [zero; 128];
    let ways = &mut ways[..=copies * usize::from(rows.last()?.slack)];

    // Before the first group, slack can be used up to the first damaged spring.
    for (lane, row) in unfolded[..rows.len()].iter().enumerate() {
        for ways in ways.iter_mut().take(row.may_work.leading_ones() as usize + 1) {
            ways[lane] = 1.0;
        }
    }

    let mut packed = [0; LANES];
    for group in (0..usize::from(rows[0].group_count))
        .cycle()
        .take(copies * usize::from(rows[0].group_count))
    {
        let mut fits = [0_u128; LANES];
        let mut gaps = [0_u128; LANES];
        for (lane, row) in rows.iter().enumerate() {
            let gap = packed[lane] + u32::from(row.groups[group]);
            fits[lane] = unfolded[lane].starts[group] << packed[lane];
            gaps[lane] = unfolded[lane].may_work << gap;
            packed[lane] = gap + 1;
        }

        let mut sum = zero;
        for (ways, shift) in ways.chunks_mut(64).zip([64, 0]) {
            let mut fits = i64x8::load_array(simd, fits.map(|bits| (bits >> shift) as i64));
            let mut gaps = i64x8::load_array(simd, gaps.map(|bits| (bits >> shift) as i64));
            for ways in ways {
                sum += fits.simd_lt(0).select(*ways, zero);
                sum = gaps.simd_lt(0).select(sum, zero);
                *ways = sum;
                fits += fits;
                gaps += gaps;
            }
        }
    }

    let mut total = 0;
    for (lane, row) in rows.iter().enumerate() {
        let count = ways[copies * usize::from(row.slack)][lane];
        total += u128::from((count < EXACT).then_some(count as u64)?);
    }
    Some(total)
}
