//! The lesson's time goes on following every trail on its own, with a new list at each step.
//!
//! Here each cell is visited once, from the peaks down, and combines what its higher neighbours
//! know. The peaks within nine steps of a cell lie on a slanted lattice of 10 × 10. So numbering
//! the peaks in a pattern that repeats every ten lets one 128-bit number hold any such set.

use aoc_core::fast::{Bitmap, Rectangle};

#[derive(Default)]
pub struct Totals {
    scores: u64,
    ratings: u64,
}

pub fn parse(text: &str) -> Option<Totals> {
    let map = Rectangle::of(text, |cell| cell.is_ascii_digit() | (cell == b'.'))?;
    let stride = map.stride();
    let margin = vec![b'.'; stride];
    let heights = [&margin, map.bytes, &margin].concat();
    let cells_of = |height: u8| {
        Bitmap::of(&heights, |cell| cell == height).places().into_iter().map(|cell| cell as usize)
    };

    // The extra first entry stays empty, and stands in for any neighbour that is not one higher.
    let mut peaks = vec![0_u128; heights.len()];
    let mut trails = vec![0_u32; heights.len()];
    for peak in cells_of(b'9') {
        peaks[peak] = 1 << number_in_the_pattern(peak % stride, peak / stride);
        trails[peak] = 1;
    }

    for height in (b'0'..=b'8').rev() {
        for cell in cells_of(height) {
            let higher = [cell - stride, cell - 1, cell + 1, cell + stride]
                .map(|next| std::hint::select_unpredictable(heights[next] == height + 1, next, 0));
            peaks[cell] = higher.iter().fold(0, |all, &next| all | peaks[next]);
            trails[cell] = higher.iter().map(|&next| trails[next]).sum();
        }
    }

    let mut totals = Totals::default();
    for trailhead in cells_of(b'0') {
        totals.scores += u64::from(peaks[trailhead].count_ones());
        totals.ratings += u64::from(trails[trailhead]);
    }
    Some(totals)
}

pub fn part1(totals: &Totals) -> Option<u64> {
    Some(totals.scores)
}

pub fn part2(totals: &Totals) -> Option<u64> {
    Some(totals.ratings)
}

/// Adding 19 times `y` is the same as subtracting it, as far as the pattern goes.
fn number_in_the_pattern(x: usize, y: usize) -> usize {
    (x + y) % 20 / 2 * 10 + (x + 19 * y) % 20 / 2
}
