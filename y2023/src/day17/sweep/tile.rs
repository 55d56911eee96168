//! The city cut into tiles, with heat losses stored so that a run needs no additions.
//!
//! For a block with digit `c`, let `P` be the sum of its row up to and including it, and `Q` the
//! same for its column. A run to the right adds to the heat loss exactly what it adds to `P`, so
//! `loss − P` is the same at both its ends, and the best of several runs is a plain minimum. In
//! the same way a run down keeps `loss − Q`, and a run to the left keeps `loss + P − c`. A tile
//! stores the first of these measures, and the offsets to the other two.

use fearless_simd::prelude::*;

use super::lanes::{LANES, Row, Square, Vector, transpose};
use crate::day17::City;

#[derive(Clone, Copy)]
pub(super) struct Tile {
    /// The least `loss − P` of arriving vertically, plus the scale's bias.
    pub best: Square,
    /// `P − Q`, which turns the measure for running right into that for running down.
    pub to_down: Square,
    /// `2P − c`, which turns it into that for running left. Past the city's right edge it
    /// saturates the sum, so no run comes back in from there.
    pub to_left: Square,
}

/// How heat losses fit in 16 bits.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// No `P` or `Q` is greater, so adding it keeps every measure above zero.
    bias: u16,
    /// The heat loss that unreached blocks start with. It leaves room for every measure.
    ceiling: u16,
}

impl Scale {
    pub fn of(city: &City) -> Option<Self> {
        let bias = u16::try_from(9 * city.longer_side()).ok()?;
        Some(Self { bias, ceiling: u16::MAX.checked_sub(bias.checked_mul(2)?)? })
    }
}

impl Tile {
    /// The heat loss of arriving vertically on a block with this `digit`, if below the ceiling.
    pub fn heat_loss(&self, x: usize, y: usize, digit: u8, scale: Scale) -> Option<u32> {
        let row_sum = (self.to_left[y].0[x] + u16::from(digit)) / 2;
        let heat_loss = self.best[y].0[x] + row_sum - scale.bias;
        (heat_loss < scale.ceiling).then_some(heat_loss.into())
    }
}

/// The tiles of the city in reading order, and then those of its transpose. Only the start is reached.
#[inline(always)]
pub(super) fn lay_out<S: Simd>(simd: S, city: &City, scale: Scale) -> Vec<Tile> {
    let sides = [city.blocks().width(), city.blocks().height()];
    let mut tiles = Vec::with_capacity(2 * sides[0].div_ceil(LANES) * sides[1].div_ceil(LANES));
    let unreached = Vector::splat(simd, scale.ceiling + scale.bias);
    let lane = Vector::from_fn(simd, |lane| lane as u16);

    for transposed in [0, 1] {
        let (width, height) = (sides[transposed], sides[1 - transposed]);
        let start = tiles.len();
        let mut column_sums = vec![Row::ZERO; width.div_ceil(LANES)];
        for top in (0..height).step_by(LANES) {
            let mut row_sum = Row::ZERO.load(simd);
            for (left, carried) in (0..width).step_by(LANES).zip(&mut column_sums) {
                let corner = [left, top];
                let as_read = digits(simd, city, corner[transposed], corner[1 - transposed]);
                let turned = transpose(simd, &as_read);
                let (rows, columns) =
                    if transposed == 0 { (&as_read, &turned) } else { (&turned, &as_read) };

                // Sums run from vector to vector, so those along a row are taken on its transpose.
                let mut row_sums = Row::SQUARE;
                for (sums, column) in row_sums.iter_mut().zip(columns) {
                    row_sum += column.load(simd);
                    *sums = Row::of(row_sum);
                }
                let row_sums = transpose(simd, &row_sums);

                let outside = lane.simd_ge((width - left).min(LANES) as u16);
                let outside = outside.select(Row::NOTHING.load(simd), Row::ZERO.load(simd));
                let mut tile =
                    Tile { best: Row::SQUARE, to_down: Row::SQUARE, to_left: Row::SQUARE };
                let mut q = carried.load(simd);
                for y in 0..LANES {
                    let (c, p) = (rows[y].load(simd), row_sums[y].load(simd));
                    q += c;
                    tile.best[y] = Row::of(unreached - p);
                    tile.to_down[y] = Row::of(p - q);
                    tile.to_left[y] = Row::of((p + p - c) | outside);
                }
                *carried = Row::of(q);
                // Nothing improves on zero, so rows past the bottom edge never make a tile stale.
                tile.best[(height - top).min(LANES)..].fill(Row::ZERO);
                tiles.push(tile);
            }
        }
        tiles[start].best[0].0[0] -= scale.ceiling;
    }
    tiles
}

/// The square of digits with this top left block. What lies outside the city is arbitrary, and
/// only ever enters the sums of other blocks outside it.
#[inline(always)]
fn digits<S: Simd>(simd: S, city: &City, left: usize, top: usize) -> Square {
    let (cells, width) = (city.blocks().cells(), city.blocks().width());
    let mut square = Row::SQUARE;
    for (y, row) in (top..city.blocks().height()).zip(&mut square) {
        let rest = &cells[y * width + left..];
        let mut short = [0; LANES];
        let bytes = rest.first_chunk().unwrap_or_else(|| {
            short[..rest.len()].copy_from_slice(rest);
            &short
        });
        *row = Row::of(Vector::load_array(simd, bytes.map(u16::from)));
    }
    square
}
