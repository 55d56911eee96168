//! The lesson's time goes on 400,000 rows, each of which waits for the one above.
//!
//! "Left and right differ" is an XOR. Two rows down, a tile is (a ^ b) ^ (b ^ c), in which the
//! middle one cancels. The same happens at every power of two: 2ᵏ rows down, a tile is the XOR of
//! just the two tiles 2ᵏ to either side, with the walls acting as mirrors.
//!
//! That lets us jump to 64 evenly spaced rows, and work down from all of them at once. Each column
//! is one integer, with a bit for each of those lanes, and a row's columns fill vectors.

use aoc_core::fast::level;
use fearless_simd::dispatch;

use super::{MOST_TILES, Params, Tile};

const LANES: u32 = u64::BITS;

/// A set bit is a trap. There is a column of zeros for each wall.
type Columns = Vec<u64>;

pub fn parse(text: &str) -> Option<Columns> {
    let mut columns = vec![0];
    for tile in super::parse(text).ok()? {
        columns.push(if tile == Tile::Trap { u64::MAX } else { 0 });
    }
    columns.push(0);
    Some(columns)
}

pub fn part1(first_row: &Columns, params: &Params) -> Option<u64> {
    safe_tiles(first_row, params.rows)
}

pub fn part2(first_row: &Columns, params: &Params) -> Option<u64> {
    safe_tiles(first_row, params.more_rows)
}

fn safe_tiles(first_row: &Columns, rows: u32) -> Option<u64> {
    let tiles = u64::from(rows) * (first_row.len() as u64 - 2);
    if tiles > MOST_TILES {
        return None;
    }

    let spacing = rows / LANES;
    let mut columns = spread_out(first_row.clone(), spacing);
    let in_all_lanes = count_traps(&mut columns, spacing, u64::MAX);

    // The last lane goes on alone through the rows that are left over.
    let left_over = count_traps(&mut columns, rows % LANES, 1 << (LANES - 1));
    Some(tiles - in_all_lanes - left_over)
}

/// Takes each lane down by `spacing` times its number, one bit of that number at a time.
fn spread_out(mut columns: Columns, spacing: u32) -> Columns {
    for bit in 0..LANES.ilog2() {
        let with_this_bit = (0..LANES).filter(|lane| lane >> bit & 1 == 1);
        let moving = with_this_bit.map(|lane| 1_u64 << lane).sum();

        let mut distance = spacing << bit;
        while distance != 0 {
            columns = jump(&columns, 1 << distance.trailing_zeros(), moving);
            distance &= distance - 1;
        }
    }
    columns
}

/// Takes the `moving` lanes down by `rows`, a power of two.
fn jump(columns: &Columns, rows: usize, moving: u64) -> Columns {
    // Between two mirrors, the row and its reflection repeat for ever.
    let mut mirrored = columns.clone();
    mirrored.extend(columns[1..columns.len() - 1].iter().rev());
    let period = mirrored.len();
    mirrored.extend_from_within(..);

    let rights = &mirrored[rows % period..];
    let lefts = &mirrored[period - rows % period..];
    let below = lefts.iter().zip(rights).map(|(left, right)| left ^ right);
    columns.iter().zip(below).map(|(own, below)| below & moving | own & !moving).collect()
}

/// Counts the traps of some `lanes` in the next `rows`, and moves past those.
fn count_traps(columns: &mut Columns, rows: u32, lanes: u64) -> u64 {
    dispatch!(level(), _ => count_in_vectors(columns, rows, lanes))
}

#[inline(always)]
fn count_in_vectors(columns: &mut Columns, rows: u32, lanes: u64) -> u64 {
    let width = columns.len() - 2;
    let mut next = columns.clone();
    let mut traps = 0_u64;

    for _ in 0..rows {
        let left = &columns[..width];
        let centre = &columns[1..=width];
        let right = &columns[2..width + 2];
        let below = &mut next[1..=width];
        for x in 0..width {
            // An overflow check would keep the loop from being turned into vectors.
            traps = traps.wrapping_add((centre[x] & lanes).count_ones().into());
            below[x] = left[x] ^ right[x];
        }
        std::mem::swap(columns, &mut next);
    }
    traps
}
