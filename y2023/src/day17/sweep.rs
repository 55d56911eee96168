//! The vector solver: no queue, only sweeps that relax 16 blocks at a time until nothing improves.
//!
//! **The idea.** A route is a chain of straight runs on alternate axes. One [`View`] holds the
//! least heat loss of arriving on each block vertically. Sweeping it from the top, each row takes
//! the runs down into it and then the runs left and right out of it, so one sweep follows every
//! route that never goes up. A second view is the same thing transposed, and its sweep follows
//! every route that never goes left. Each view hands its improvements to the other. Good routes
//! seldom switch between going up and going left, so a real input settles in about seven sweeps.
//!
//! **Why it is exact.** Every number below the ceiling is the heat loss of a legal route, so none
//! is too low. Whenever a number falls, its tile is marked stale, and sweeping a stale tile tries
//! every legal run out of it. So when no tile is stale, no run improves anything, and by Bellman's
//! argument none is too high. Nothing depends on the digits being above zero, or on the order of
//! the work.
//!
//! **What it declines.** Runs longer than a vector, answers that reach the ceiling of 16-bit lanes
//! (which is also how "no route" looks), and mazes that use up the budget all give `None`.

mod lanes;
mod tile;
mod view;

use fearless_simd::{Level, Simd, dispatch};

use self::lanes::LANES;
use self::tile::Scale;
use self::view::View;
use super::{City, Runs};

/// How many diagonals of tiles past the earliest stale one a sweep may go.
///
/// Work further on would mostly be redone once the earlier tiles settle, and would make the time
/// grow faster than the area. A real input fits in one window.
const WINDOW: usize = 18;

/// The visits to a tile, on average, after which the bucket queue is the quicker way.
const BUDGET: usize = 40;

/// The least heat loss, or `None` if the sweeps cannot tell.
pub(super) fn least_heat_loss(level: Level, city: &City, runs: Runs) -> Option<u32> {
    let scale = Scale::of(city).filter(|_| runs.longest_in(city) <= LANES)?;
    let mut tiles = dispatch!(level, simd => tile::lay_out(simd, city, scale));
    let half = tiles.len() / 2;
    let (upright, transposed) = tiles.split_at_mut(half);
    let (width, height) = (city.blocks().width(), city.blocks().height());
    let mut views = [View::new(upright, width, height), View::new(transposed, height, width)];
    if !dispatch!(level, simd => settle(simd, &mut views, runs, BUDGET * half)) {
        return None;
    }
    let digit = city.blocks()[city.factory()];
    views.iter().filter_map(|view| view.at_the_factory(digit, scale)).min()
}

/// Sweeps the views in turn until neither has a stale tile. Says whether the budget was enough.
#[inline(always)]
fn settle<S: Simd>(simd: S, views: &mut [View; 2], runs: Runs, budget: usize) -> bool {
    let [mut this, mut other] = views.each_mut();
    let mut visits = 0;
    while let Some(earliest) = this.earliest_stale().into_iter().chain(other.earliest_stale()).min()
    {
        if visits > budget {
            return false;
        }
        let limit = earliest + WINDOW;
        // The puzzle's own runs each get a copy of the loop, unrolled for their constants.
        visits += match runs {
            Runs::CRUCIBLE => this.sweep(simd, other, Runs::CRUCIBLE, limit),
            Runs::ULTRA => this.sweep(simd, other, Runs::ULTRA, limit),
            _ => this.sweep(simd, other, runs, limit),
        };
        std::mem::swap(&mut this, &mut other);
    }
    true
}
