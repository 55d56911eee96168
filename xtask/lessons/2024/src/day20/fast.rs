//! The lesson's time goes on trying 840 jumps from every tile, one at a time.
//!
//! A real track has no fork, so a cheat saves the difference of its ends' times, less its length.
//! That is the same in both directions, so half the jumps are enough. The times stand in a flat grid
//! of floats, where one jump is tried from 32 tiles at once. A wall is "not a number", which fails
//! every comparison by itself. The rows are shared among threads.

use aoc_core::fast::{self, tuned};
use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16};

use super::{MOST_TILES, Params};
use crate::map::Course;

const LANES: usize = 16;
const LONGEST_CHEAT: usize = 20;
const ROWS_A_SHARE: usize = 8;

/// Each row starts with walls enough for any cheat, and there are such rows below too.
pub struct Track {
    times: Vec<f32>,
    stride: usize,
    width: usize,
    height: usize,
}

pub fn parse(text: &str) -> Option<Track> {
    let Course { map, start, end } = Course::of(text)?;
    if text.len() > MOST_TILES {
        return None;
    }

    let stride = (map.width + LONGEST_CHEAT).next_multiple_of(LANES);
    let size = stride * (map.height + LONGEST_CHEAT + 4);
    let mut is_open = vec![false; size];
    for (flags, row) in is_open[stride..].chunks_mut(stride).zip(map.rows()) {
        flags.iter_mut().zip(row).for_each(|(flag, &tile)| *flag = tile != b'#');
    }

    let cell = |place: usize| (place / map.stride() + 1) * stride + place % map.stride();
    let times = times(is_open, stride, cell(start), cell(end))?;
    Some(Track { times, stride, width: map.width, height: map.height })
}

pub fn part1(track: &Track, params: &Params) -> Option<u64> {
    Some((1..=track.height).map(|y| tuned!(simd => track.cheats(simd, y, 2, params.saving))).sum())
}

pub fn part2(track: &Track, params: &Params) -> Option<u64> {
    let rows: Vec<usize> = (1..=track.height).collect();
    let shares: Vec<&[usize]> = rows.chunks(ROWS_A_SHARE).collect();
    let in_row = |&y: &usize| tuned!(simd => track.cheats(simd, y, LONGEST_CHEAT, params.saving));
    Some(
        fast::threads()
            .map(&shares, |share| share.iter().map(in_row).sum::<u64>())
            .into_iter()
            .sum(),
    )
}

/// It declines a track that forks, or goes on past an end.
fn times(mut is_open: Vec<bool>, stride: usize, start: usize, end: usize) -> Option<Vec<f32>> {
    let mut times = vec![f32::NAN; is_open.len()];
    let mut cell = start;
    let mut time = 0.0;
    loop {
        is_open[cell] = false;
        times[cell] = time;
        time += 1.0;

        let mut ways = 0;
        let mut onward = 0;
        for next in [cell - stride, cell - 1, cell + 1, cell + stride] {
            ways += usize::from(is_open[next]);
            onward |= usize::from(is_open[next]) * next;
        }
        if cell == end || ways != 1 {
            return (cell == end && ways == 0).then_some(times);
        }
        cell = onward;
    }
}

impl Track {
    /// Counts the cheats whose upper end is in row `y`, or whose left end if both are.
    #[inline(always)]
    fn cheats<S: Simd>(&self, simd: S, y: usize, longest: usize, saving: u16) -> u64 {
        let mut counts = i32x16::splat(simd, 0);
        for first in (y * self.stride..).step_by(LANES).take(self.width.div_ceil(LANES)) {
            let own = f32x16::from_slice(simd, &self.times[first..][..LANES]);

            for down in 0..=longest {
                let reach = longest - down;
                let row = &self.times[first + down * self.stride - reach..][..2 * reach + LANES];
                let mut others = row.windows(LANES);

                // The jumps get shorter up to the middle of the row, and then longer again.
                let mut needed = f32x16::splat(simd, f32::from(saving) + longest as f32);
                for times in others.by_ref().take(reach) {
                    if down > 0 {
                        counts = count_savers(counts, own, times, needed);
                    }
                    needed -= 1.0;
                }
                for (across, times) in others.enumerate() {
                    if down + across >= 2 {
                        counts = count_savers(counts, own, times, needed);
                    }
                    needed += 1.0;
                }
            }
        }
        counts.to_array().iter().map(|&count| count as u64).sum()
    }
}

#[inline(always)]
fn count_savers<S: Simd>(
    counts: i32x16<S>,
    own: f32x16<S>,
    others: &[f32],
    needed: f32x16<S>,
) -> i32x16<S> {
    let simd = counts.simd;
    let apart = (f32x16::from_slice(simd, others) - own).abs();
    counts - apart.simd_ge(needed).select(i32x16::splat(simd, -1), i32x16::splat(simd, 0))
}
