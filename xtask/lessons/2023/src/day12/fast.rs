//! The lesson makes a hash look-up and a call for each count, and branches on every spring.
//!
//! Packed to the left, a row's groups leave some slack: the springs to spare. A group stands as far
//! to the right as the slack used before it. So one short list is enough, which says for each amount
//! of slack in how many ways the groups so far can have used it up:
//!
//! ```text
//! ???.# 1,1 has 2 to spare    slack used    0  1  2
//! before any group                          1  1  1    that many springs can work at the start
//! after the first group                     1  2  3    it fits at 0, 1 and 2
//! after the second                          1  0  3    it fits at 2 and 4, and the # is no gap
//! ```
//!
//! Each group updates the list in place, from left to right, as a running sum. Add the old count if
//! the group fits there. Set the sum to 0 if the spring after the group is damaged. The last count
//! of the last list is the answer.
//!
//! That has no branch, so eight rows of a like shape go side by side in vectors. The springs are
//! bits, and the counts are floats, which are exact below 2⁵³. Part 2 unfolds nothing: a place in
//! five copies is the same place in one, wrapped round.

use aoc_core::fast::{self, Bitmap, Cursor, tuned};
use fearless_simd::prelude::*;
use fearless_simd::{f64x8, u64x8};

/// A row repeated over 64 bits then has a whole `STRIDE` after any place in its first copy.
const LONGEST_ROW: usize = 24;
const STRIDE: usize = 32;
const MOST_GROUPS: usize = 8;
const LANES: usize = 8;
const EXACT: f64 = (1_u64 << 53) as f64;
/// Waking another thread pays only for more rows than this.
const ROWS_A_SHARE: usize = 1024;

/// For each length, a bit at every multiple of it. A product with this repeats a row.
static REPEATS: [u64; LONGEST_ROW + 2] = {
    let mut repeats = [0; LONGEST_ROW + 2];
    let mut length = 1;
    while length < repeats.len() {
        let mut place = 0;
        while place < 64 {
            repeats[length] |= 1 << place;
            place += length;
        }
        length += 1;
    }
    repeats
};

#[derive(Clone, Copy, Default)]
pub struct Row {
    /// One bit a spring, the first lowest. The bit after the last is the unknown one that joins copies.
    may_work: u32,
    /// With that one.
    length: u8,
    slack: u8,
    group_count: u8,
    groups: [u8; MOST_GROUPS],
    /// For each group, the springs where it can start.
    starts: [u32; MOST_GROUPS],
}

/// The rows, with those of a like shape together.
pub fn parse(text: &str) -> Option<Vec<Row>> {
    let bytes = text.as_bytes();
    let may_be_damaged = Bitmap::of(bytes, |spring| (spring == b'#') | (spring == b'?'));
    let may_work = Bitmap::of(bytes, |spring| (spring == b'.') | (spring == b'?'));
    let mut lines = Bitmap::of(bytes, |byte| byte == b'\n').gaps();

    let mut rows = vec![Row::default(); lines.len()];
    tuned!({
        for (row, line) in rows.iter_mut().zip(&mut lines) {
            row.read(
                Cursor::at(text, line.start),
                may_be_damaged.window(line.start),
                may_work.window(line.start),
            )?;
        }
        Some(())
    })?;
    Some(sorted_by_shape(&rows))
}

impl Row {
    #[inline(always)]
    fn read(&mut self, mut cursor: Cursor, may_be_damaged: u64, may_work: u64) -> Option<()> {
        let springs = (may_be_damaged | may_work).trailing_ones() as usize;
        if !(1..=LONGEST_ROW).contains(&springs) {
            return None;
        }
        cursor.skip(springs);
        cursor.expect(b" ")?;

        let with_the_joint = |bits: u64| (bits & ((1 << springs) - 1)) | 1 << springs;
        let may_be_damaged = with_the_joint(may_be_damaged).wrapping_mul(REPEATS[springs + 1]);
        self.may_work = with_the_joint(may_work) as u32;
        self.length = springs as u8 + 1;
        self.slack = self.length;

        loop {
            let size =
                cursor.short_number().filter(|size| (1..=LONGEST_ROW as u64).contains(size))? as u8;
            let group = usize::from(self.group_count);
            self.slack = self.slack.checked_sub(size + 1)?;
            *self.groups.get_mut(group)? = size;
            self.starts[group] =
                starts_of_runs(may_be_damaged, size.into()) as u32 & ((1 << self.length) - 1);
            self.group_count += 1;
            if !cursor.eat(b",") {
                return cursor.end_line();
            }
        }
    }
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

/// A counting sort, by the number of groups and then by slack.
fn sorted_by_shape(rows: &[Row]) -> Vec<Row> {
    let shape = |row: &Row| usize::from(row.group_count) * LONGEST_ROW + usize::from(row.slack);
    let mut places = [0; (MOST_GROUPS + 1) * LONGEST_ROW + 1];
    for row in rows {
        places[shape(row) + 1] += 1;
    }
    for shape in 1..places.len() {
        places[shape] += places[shape - 1];
    }

    let mut sorted = rows.to_vec();
    for row in rows {
        sorted[places[shape(row)]] = *row;
        places[shape(row)] += 1;
    }
    sorted
}

pub fn part1(rows: &[Row]) -> Option<u128> {
    total(rows, 1)
}

pub fn part2(rows: &[Row]) -> Option<u128> {
    total(rows, 5)
}

fn total(rows: &[Row], copies: usize) -> Option<u128> {
    let share = |rows: &&[Row]| tuned!(simd => count_all(simd, rows, copies));
    if rows.len() <= ROWS_A_SHARE {
        return share(&rows);
    }
    let shares: Vec<&[Row]> = rows.chunks(ROWS_A_SHARE / 4).collect();
    fast::threads().map(&shares, share).into_iter().sum()
}

#[inline(always)]
fn count_all<S: Simd>(simd: S, rows: &[Row], copies: usize) -> Option<u128> {
    let mut ways = vec![f64x8::splat(simd, 0.0); copies * LONGEST_ROW];
    let mut total = 0;
    for alike in rows.chunk_by(|one, other| one.group_count == other.group_count) {
        for batch in alike.chunks(LANES) {
            let ways = &mut ways[..=copies * usize::from(batch.last()?.slack)];
            count(simd, batch, copies, ways);

            for (lane, row) in batch.iter().enumerate() {
                let count = ways[copies * usize::from(row.slack)][lane];
                if count >= EXACT {
                    return None;
                }
                total += u128::from(count as i64 as u64);
            }
        }
    }
    Some(total)
}

/// Up to eight rows that have equally many groups, one in each lane. The bits repeat to fill 64.
struct Batch<S: Simd> {
    may_work: u64x8<S>,
    length: u64x8<S>,
    /// How far along one copy a whole `STRIDE` of springs leads.
    stride: u64x8<S>,
    starts: [u64x8<S>; MOST_GROUPS],
    sizes: [u64x8<S>; MOST_GROUPS],
}

/// Fills `ways`, which has a place for each amount of slack.
#[inline(always)]
fn count<S: Simd>(simd: S, rows: &[Row], copies: usize, ways: &mut [f64x8<S>]) {
    let group_count = usize::from(rows[0].group_count);
    let batch = Batch::of(simd, rows, group_count);
    batch.start(simd, ways);

    // Where the next group starts if no slack is used, as a place within a copy.
    let mut packed = u64x8::splat(simd, 0);
    for group in (0..group_count).cycle().take(copies * group_count) {
        let gap = wrapped(packed + batch.sizes[group], batch.length);
        batch.lay(simd, group, packed, gap, ways);
        packed = wrapped(gap + u64x8::splat(simd, 1), batch.length);
    }
}

impl<S: Simd> Batch<S> {
    /// Spare lanes count the last row again.
    #[inline(always)]
    fn of(simd: S, rows: &[Row], group_count: usize) -> Self {
        let zero = u64x8::splat(simd, 0);
        let zeros = [zero; MOST_GROUPS];
        let mut batch =
            Self { may_work: zero, length: zero, stride: zero, starts: zeros, sizes: zeros };

        for lane in 0..LANES {
            let row = &rows[lane.min(rows.len() - 1)];
            let repeat = REPEATS[usize::from(row.length)];
            batch.may_work[lane] = u64::from(row.may_work).wrapping_mul(repeat);
            batch.length[lane] = row.length.into();
            batch.stride[lane] = (STRIDE as u8 % row.length).into();

            for group in 0..group_count {
                batch.starts[group][lane] = u64::from(row.starts[group]).wrapping_mul(repeat);
                batch.sizes[group][lane] = row.groups[group].into();
            }
        }
        batch
    }

    /// Before the first group, slack can be used up as far as the first damaged spring.
    #[inline(always)]
    fn start(&self, simd: S, ways: &mut [f64x8<S>]) {
        let one = u64x8::splat(simd, 1);
        let mut is_clear = one.simd_eq(one);
        let mut springs = self.may_work;

        for ways in ways {
            *ways = is_clear.select(f64x8::splat(simd, 1.0), f64x8::splat(simd, 0.0));
            is_clear &= (springs & one).simd_eq(one);
            springs = springs >> 1 | springs << 63;
        }
    }

    /// The header's running sum. With no slack used, the group is at `start` and ends before `gap`.
    #[inline(always)]
    fn lay(
        &self,
        simd: S,
        group: usize,
        mut start: u64x8<S>,
        mut gap: u64x8<S>,
        ways: &mut [f64x8<S>],
    ) {
        let mut sum = f64x8::splat(simd, 0.0);

        // A lane has the bits for only so many springs at a time.
        for ways in ways.chunks_mut(STRIDE) {
            let fits = self.starts[group] >> start;
            let gaps = self.may_work >> gap;

            let mut bit = u64x8::splat(simd, 1);
            for ways in ways {
                sum += only_where(fits, bit, *ways);
                sum = only_where(gaps, bit, sum);
                *ways = sum;
                bit += bit;
            }
            start = wrapped(start + self.stride, self.length);
            gap = wrapped(gap + self.stride, self.length);
        }
    }
}

/// A place that is less than two lengths along, as a place within one copy.
#[inline(always)]
fn wrapped<S: Simd>(place: u64x8<S>, length: u64x8<S>) -> u64x8<S> {
    place.cast_signed().simd_lt(length.cast_signed()).select(place, place - length)
}

/// `counts` in the lanes where `bits` has `bit`, and zero in the others.
#[inline(always)]
fn only_where<S: Simd>(bits: u64x8<S>, bit: u64x8<S>, counts: f64x8<S>) -> f64x8<S> {
    let mask = (bits & bit).simd_eq(bit).to_vector().cast_unsigned();
    f64x8::from_bits(counts.to_bits() & mask)
}
