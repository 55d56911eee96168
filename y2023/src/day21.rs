//! The elf can waste steps in pairs, so a plot counts if its distance is at most the steps, and
//! has the same parity.
//!
//! A real garden has a clear border, and a clear row and column through the start. Repeated, those
//! are a lattice of streets round four kinds of block. No way to a block is shorter than the
//! streets to its nearest corner, so 16 small searches, one from each corner of each kind, give
//! the distance of every plot on the plane. Counting the copies of a block is then arithmetic.
//!
//! A garden without those streets, such as the example, is tiled and searched, up to 5,000 steps.

use std::hint::select_unpredictable;
use std::ops::Range;

use aoc_core::prelude::*;

day! {
    day: 21,
    title: "Step Counter",
    samples: "../samples/day21.toml",
    params: {
        /// The steps of part 1.
        steps: u32 = 64,
        /// The steps of part 2.
        infinite_steps: u32 = 26_501_365,
    },
    uses: [threads],
}

const MOST_STEPS_WITHOUT_STREETS: usize = 5000;

struct Garden {
    map: ByteGrid,
    start: [usize; 2],
}

/// A block's extent along one axis, with the streets on both sides, as seen from the start.
struct Stretch {
    cells: Range<usize>,
    /// The end that is nearer, and the distance to it in the block's first copy.
    near: usize,
    distance: usize,
    /// How far from that end the start's street is, if the next block counts it too.
    shared: Option<usize>,
}

fn parse(text: &str, _: &Params) -> Result<Garden> {
    let map = ByteGrid::parse(text, b".#S")?;
    let [start] = map.find_all(|cell| cell == b'S').collect::<Vec<_>>()[..] else {
        bail!(ParseError::at(text, "expected exactly one S"))
    };
    Ok(Garden { start: [start % map.width(), start / map.width()], map })
}

fn part1(Garden { map, start }: &Garden, params: &Params) -> usize {
    let steps = params.steps as usize;
    exactly(&rings(&Vec::from_iter(map.rows()), *start, steps), steps)
}

fn part2(garden: &Garden, params: &Params) -> Result<u128> {
    let Garden { map, start: [x, y] } = garden;
    let (steps, size) = (params.infinite_steps as usize, map.width());
    let rows_clear = [0, *y, map.height() - 1].iter().all(|&y| !map.row(y).contains(&b'#'));
    let columns_clear = map.rows().all(|row| ![row[0], row[*x], row[size - 1]].contains(&b'#'));
    if !(rows_clear && columns_clear && map.height() == size) {
        return tile_and_search(garden, steps);
    }
    let (across, down) = (stretches(*x, size), stretches(*y, size));
    let blocks: Vec<_> =
        across.iter().flat_map(|across| down.iter().map(move |down| (across, down))).collect();
    let plots = params.threads.map(&blocks, |(across, down)| {
        let rows = Vec::from_iter(down.cells.clone().map(|y| &map.row(y)[across.cells.clone()]));
        let corner = [across.near, down.near];
        let mut rings = if rows.len() <= 128 {
            rings_from_corner(&rows, corner)
        } else {
            rings(&rows, corner, usize::MAX)
        };
        // Take out the shared streets. Along those, a plot's distance is its x plus its y.
        let column = across.shared.into_iter().flat_map(|x| x..x + down.cells.len());
        let row = (0..across.cells.len()).filter(|&x| Some(x) != across.shared);
        column.chain(row.filter_map(|x| Some(x + down.shared?))).for_each(|ring| rings[ring] -= 1);
        let left = steps.checked_sub(across.distance + down.distance);
        left.map_or(0, |left| in_all_copies(&rings, left, size))
    });
    Ok(plots.into_iter().sum())
}

/// The two blocks of an axis, seen forwards and then backwards.
fn stretches(start: usize, size: usize) -> [Stretch; 4] {
    [
        Stretch { cells: start..size, near: 0, distance: 0, shared: None },
        Stretch { cells: 0..start + 1, near: 0, distance: size - start, shared: Some(start) },
        Stretch { cells: 0..start + 1, near: start, distance: 0, shared: Some(0) },
        Stretch { cells: start..size, near: size - 1 - start, distance: start + 1, shared: None },
    ]
}

/// There are `n + 1` copies of a block that are `n` gardens further away than the first.
fn in_all_copies(rings: &[usize], steps: usize, size: usize) -> u128 {
    let plots = |n: usize| exactly(rings, steps.saturating_sub(n * size)) as u128;
    // The nearer copies are filled, and differ only by parity.
    let filled = steps.saturating_sub(rings.len()) / size;
    let (even, odd) = (filled.div_ceil(2) as u128, filled as u128 / 2);
    let rim: u128 = (filled..=steps / size).map(|n| (n as u128 + 1) * plots(n)).sum();
    even * even * plots(0) + odd * (odd + 1) * plots(1) + rim
}

fn tile_and_search(Garden { map, start }: &Garden, steps: usize) -> Result<u128> {
    ensure!(
        steps <= MOST_STEPS_WITHOUT_STREETS,
        "over {MOST_STEPS_WITHOUT_STREETS} steps need a square garden with no rock on its border or in line with S"
    );
    let around = |at: usize, size: usize| {
        (0..2 * steps + 1).map(move |n| (at + n + size - steps % size) % size)
    };
    let widen = |y| Vec::from_iter(around(start[0], map.width()).map(|x| map.row(y)[x]));
    let wide: Vec<_> = around(start[1], map.height()).take(map.height()).map(widen).collect();
    let rows = Vec::from_iter((0..2 * steps + 1).map(|y| &wide[y % wide.len()][..]));
    Ok(exactly(&rings(&rows, [steps, steps], steps), steps) as u128)
}

fn exactly(rings: &[usize], steps: usize) -> usize {
    rings.iter().take(steps.saturating_add(1)).skip(steps % 2).step_by(2).sum()
}

/// How many plots there are at each distance from `[x, y]`, up to `most`.
fn rings(rows: &[&[u8]], [x, y]: [usize; 2], most: usize) -> Vec<usize> {
    let stride = rows[0].len() + 1;
    let mut free = vec![false; stride * (rows.len() + 2)];
    for (free, row) in free.chunks_mut(stride).skip(1).zip(rows) {
        free.iter_mut().zip(*row).for_each(|(free, &cell)| *free = cell != b'#');
    }
    let (mut ring, mut next, mut sizes) = (vec![(y + 1) * stride + x], Vec::new(), Vec::new());
    free[ring[0]] = false;
    while !ring.is_empty() && sizes.len() <= most {
        sizes.push(ring.len());
        for at in ring.drain(..) {
            let around = [at - stride, at - 1, at + 1, at + stride];
            around
                .into_iter()
                .filter(|&to| std::mem::take(&mut free[to]))
                .for_each(|to| next.push(to));
        }
        std::mem::swap(&mut ring, &mut next);
    }
    sizes
}

/// The same from a corner. A ring then lies on a few diagonals, and each diagonal is one integer.
fn rings_from_corner(rows: &[&[u8]], [x, y]: [usize; 2]) -> Vec<usize> {
    let mut free = vec![0_u128; rows.len() + rows[0].len() + 2];
    for (row, cells) in rows.iter().enumerate() {
        let down = row.abs_diff(y);
        for (across, free) in free[down + 1..][..cells.len()].iter_mut().enumerate() {
            *free |= select_unpredictable(cells[across.abs_diff(x)] == b'#', 0, 1 << down);
        }
    }
    let (mut ring, mut sizes, mut live) = (vec![0_u128; free.len() + 1], Vec::new(), Some((1, 1)));
    ring[0] = 1;
    while let Some((first, last)) = live.take() {
        let mut size = 0;
        for diagonal in (first..=last).step_by(2).filter(|&diagonal| diagonal > 0) {
            let (before, after) = (ring[diagonal - 1], ring[diagonal + 1]);
            ring[diagonal] = (before | before << 1 | after | after >> 1) & free[diagonal];
            if ring[diagonal] != 0 {
                free[diagonal] ^= ring[diagonal];
                size += ring[diagonal].count_ones() as usize;
                live = Some((live.map_or(diagonal - 1, |(first, _)| first), diagonal + 1));
            }
        }
        sizes.push(size);
    }
    sizes
}
