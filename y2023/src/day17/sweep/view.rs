//! One of the two views, and its sweep. Directions here are the view's own.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::lanes::{LANES, Row, Square, least_a_run_away, transpose};
use super::tile::{Scale, Tile};
use crate::day17::Runs;

/// The horizontal arrivals in one column of tiles, for the latest even band and the latest odd one.
///
/// They are in the measure for running down, which is the one that the other view stores.
type Arrivals = [Square; 2];

/// A band is a row of tiles.
pub(super) struct View<'a> {
    tiles: &'a mut [Tile],
    width: usize,
    height: usize,
    /// For each band, a span that covers the tiles with runs still to be tried.
    stale: Vec<Range<usize>>,
    arrivals: Vec<Arrivals>,
}

impl<'a> View<'a> {
    pub fn new(tiles: &'a mut [Tile], width: usize, height: usize) -> Self {
        let mut stale = vec![0..0; height.div_ceil(LANES)];
        stale[0] = 0..1;
        let arrivals = vec![[[Row::NOTHING; LANES]; 2]; width.div_ceil(LANES)];
        Self { tiles, width, height, stale, arrivals }
    }

    /// The first diagonal of tiles that has a stale one.
    pub fn earliest_stale(&self) -> Option<usize> {
        let spans = self.stale.iter().enumerate().filter(|(_, span)| !span.is_empty());
        spans.map(|(band, span)| band + span.start).min()
    }

    pub fn at_the_factory(&self, digit: u8, scale: Scale) -> Option<u32> {
        self.tiles.last()?.heat_loss(
            (self.width - 1) % LANES,
            (self.height - 1) % LANES,
            digit,
            scale,
        )
    }

    /// Sweeps the stale tiles before diagonal `limit` from the top, and counts the tiles visited.
    #[inline(always)]
    pub fn sweep<S: Simd>(&mut self, simd: S, other: &mut View, runs: Runs, limit: usize) -> usize {
        let (across, down) = (self.arrivals.len(), self.stale.len());
        let mut visits = 0;
        let mut reached_above = 0..0;
        for band in 0..down.min(limit) {
            let span = self.stale[band].start..self.stale[band].end.min(limit - band);
            if span.is_empty() {
                reached_above = 0..0;
                continue;
            }
            self.stale[band].start = span.end;
            for tile in span.clone().filter(|tile| !reached_above.contains(tile)) {
                self.arrivals[tile][1 - band % 2] = [Row::NOTHING; LANES];
            }

            // A run is no longer than a tile, so it ends at most one tile from where it starts.
            let reach = span.start.saturating_sub(1)..across.min(span.end + 1);
            let tiles = &mut self.tiles[band * across..][reach.clone()];
            let arrivals = &mut self.arrivals[reach.clone()];
            let stale = span.start - reach.start..span.end - reach.start;
            let rows = LANES.min(self.height - band * LANES);
            for y in band * LANES..band * LANES + rows {
                relax_row(simd, tiles, arrivals, stale.clone(), y, runs);
            }

            for (tile, arrivals) in reach.clone().zip(arrivals) {
                let square = &mut arrivals[band % 2];
                square[rows..].fill(Row::NOTHING);
                if hand_over(simd, square, &mut other.tiles[tile * down + band]) {
                    cover(&mut other.stale[tile], band);
                    // Not needed for exactness, but it lets this sweep carry the gain on down.
                    if let Some(below) = self.stale.get_mut(band + 1) {
                        cover(below, tile);
                    }
                }
            }
            visits += reach.len();
            reached_above = reach;
        }
        visits
    }
}

/// Takes the runs down into row `y` of the `stale` tiles, and then the runs along it out of them.
#[inline(always)]
fn relax_row<S: Simd>(
    simd: S,
    tiles: &mut [Tile],
    arrivals: &mut [Arrivals],
    stale: Range<usize>,
    y: usize,
    runs: Runs,
) {
    let nothing = Row::NOTHING.load(simd);
    let (mut rightward, mut leftward) = ([nothing; 2], [nothing; 2]);
    let row = y % LANES;
    // Runs to the left start in the next tile, so the second step trails the first by one tile.
    for i in 0..tiles.len() + 1 {
        let mut best = nothing;
        leftward = [leftward[1], nothing];
        if stale.contains(&i) {
            let (tile, above) = (&mut tiles[i], arrivals[i].as_flattened());
            let to_down = tile.to_down[row].load(simd);
            best = tile.best[row].load(simd) + to_down;
            // The nearest row was stored last, so it is read last.
            for run in (runs.min() as usize..LANES.min(runs.max() as usize) + 1).rev() {
                best = best.min(above[y.wrapping_sub(run) % (2 * LANES)].load(simd));
            }
            best -= to_down;
            tile.best[row] = Row::of(best);
            leftward[1] = best.saturating_add(tile.to_left[row].load(simd));
        }
        if i > 0 {
            let tile = &tiles[i - 1];
            let [from_left, from_right] = least_a_run_away(rightward, leftward, runs);
            let least = from_left.min(from_right - tile.to_left[row].load(simd));
            arrivals[i - 1][y / LANES % 2][row] = Row::of(least + tile.to_down[row].load(simd));
        }
        rightward = [rightward[1], best];
    }
}

/// Offers horizontal arrivals to the other view, where they are vertical. Says whether any was better.
#[inline(always)]
fn hand_over<S: Simd>(simd: S, arrivals: &Square, tile: &mut Tile) -> bool {
    let mut gains = Row::ZERO.load(simd);
    for (best, offer) in tile.best.iter_mut().zip(&transpose(simd, arrivals)) {
        let gain = best.load(simd).saturating_sub(offer.load(simd));
        *best = Row::of(best.load(simd) - gain);
        gains |= gain;
    }
    gains.simd_eq(0).any_false()
}

fn cover(span: &mut Range<usize>, tile: usize) {
    let (start, end) = if span.start < span.end { (span.start, span.end) } else { (tile, tile) };
    *span = start.min(tile)..end.max(tile + 1);
}
