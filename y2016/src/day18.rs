//! The four rules say only that a tile is a trap if its left and right parents differ: an XOR.
//!
//! XOR is linear, so 2ᵏ rows on, a tile is the XOR of just the two tiles 2ᵏ to either side, with
//! the walls acting as mirrors. That lets us jump to 64 evenly spaced rows and work down from all
//! of them at once, with one integer for each column and one bit of it for each of those rows.

use aoc_core::prelude::*;
use aoc_core::runner::Solver;
use fearless_simd::dispatch;

day! {
    day: 18,
    title: "Like a Rogue",
    samples: "../samples/day18.toml",
    params: {
        /// The rows of part 1.
        rows: u32 = 40,
        /// The rows of part 2.
        more_rows: u32 = 400_000,
    },
    uses: [solver],
}

const MOST_TILES: u64 = 100_000_000_000;

/// Whether each tile is a trap, with a wall at each end.
fn parse(text: &str, _: &Params) -> Result<Vec<bool>> {
    let tiles = parse::line(text, |line| line.symbols(". or ^", |tile| b".^".contains(tile)))?;
    Ok(format!(".{tiles}.").bytes().map(|tile| tile == b'^').collect())
}

fn part1(first: &[bool], params: &Params) -> Result<u64> {
    safe_tiles(first, params.rows, params.solver)
}

fn part2(first: &[bool], params: &Params) -> Result<u64> {
    safe_tiles(first, params.more_rows, params.solver)
}

fn safe_tiles(first: &[bool], rows: u32, solver: Solver) -> Result<u64> {
    let tiles = u64::from(rows) * (first.len() as u64 - 2);
    ensure!(tiles <= MOST_TILES, "the room has more than the limit of {MOST_TILES} tiles");
    let mut columns: Vec<u64> = first.iter().map(|&trap| if trap { u64::MAX } else { 0 }).collect();
    let Solver::Vector(level) = solver else { return Ok(tiles - traps(&mut columns, rows, 1)) };

    let spacing = rows / 64;
    for bit in 0..6 {
        let moving =
            (0..64).filter(|lane| lane >> bit & 1 == 1).fold(0, |lanes, lane| lanes | 1 << lane);
        let powers = (0..32).map(|power| 1 << power).filter(|power| (spacing << bit) & power != 0);
        powers.for_each(|power| columns = jump(&columns, power as usize, moving));
    }
    // The last lane goes on alone through the rows that are left over.
    let count =
        |columns: &mut Vec<u64>, rows, lanes| dispatch!(level, _ => traps(columns, rows, lanes));
    Ok(tiles - count(&mut columns, spacing, u64::MAX) - count(&mut columns, rows % 64, 1 << 63))
}

/// Counts the traps of some `lanes` in the next `rows`, and moves past those.
#[inline(always)]
fn traps(columns: &mut Vec<u64>, rows: u32, lanes: u64) -> u64 {
    let (mut next, mut traps, width) = (columns.clone(), 0_u64, columns.len() - 2);
    for _ in 0..rows {
        let (left, middle, right, below) =
            (&columns[..width], &columns[1..=width], &columns[2..width + 2], &mut next[1..=width]);
        for x in 0..width {
            traps = traps.wrapping_add((middle[x] & lanes).count_ones().into());
            below[x] = left[x] ^ right[x];
        }
        std::mem::swap(columns, &mut next);
    }
    traps
}

/// Takes the `moving` lanes down by `rows`, a power of two.
fn jump(columns: &[u64], rows: usize, moving: u64) -> Vec<u64> {
    let mirrored = [columns, &Vec::from_iter(columns[1..columns.len() - 1].iter().copied().rev())]
        .concat()
        .repeat(2);
    let (period, shift) = (mirrored.len() / 2, rows % (mirrored.len() / 2));
    let parents = mirrored[shift..].iter().zip(&mirrored[period - shift..]);
    columns
        .iter()
        .zip(parents)
        .map(|(own, (right, left))| (left ^ right) & moving | own & !moving)
        .collect()
}
