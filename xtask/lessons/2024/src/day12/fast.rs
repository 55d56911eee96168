//! The lesson's time goes on visiting every plot and each of its four sides, several times.
//!
//! Here the unit is a run of one plant within a row, and vectors find where runs start. Alone, a run
//! is a rectangle with four sides. Where it touches a run of the same plant above, the two join in a
//! union-find. They lose the fence between them, and two sides at each end where they line up.

use aoc_core::fast::{Bitmap, Rectangle, tuned};

use super::MOST_PLOTS;

#[derive(Default)]
pub struct Prices {
    by_perimeter: u64,
    by_sides: u64,
}

/// A run that is its own `leader` has the figures of its whole region. The others have no area.
#[derive(Clone, Copy)]
struct Run {
    leader: u32,
    area: u32,
    perimeter: u32,
    sides: u32,
}

/// The line ends count as runs too, which have no area.
struct Starts {
    bits: Bitmap,
    places: Vec<u32>,
    before_each_word: Vec<u32>,
}

pub fn parse(text: &str) -> Option<Prices> {
    let garden = Rectangle::of(text, |plant| plant.is_ascii_uppercase())?;
    if text.len() > MOST_PLOTS {
        return None;
    }

    let bytes = [b"\n", garden.bytes, b"\n"].concat();
    let starts = Starts::of(differences(&bytes, 1));
    let unlike_below = differences(&bytes[1..], garden.stride());
    let mut runs: Vec<Run> = (0..)
        .zip(starts.places.windows(2))
        .map(|(leader, ends)| {
            let length = ends[1] - ends[0];
            let area = length * u32::from(garden.bytes[ends[0] as usize] != b'\n');
            Run { leader, area, perimeter: 2 * length + 2, sides: 4 }
        })
        .collect();

    let upper_rows = text.len().saturating_sub(garden.stride());
    tuned!(join_rows(&mut runs, &starts, &unlike_below, upper_rows, garden.stride()));

    let mut prices = Prices::default();
    for run in runs {
        prices.by_perimeter += u64::from(run.area) * u64::from(run.perimeter);
        prices.by_sides += u64::from(run.area) * u64::from(run.sides);
    }
    Some(prices)
}

pub fn part1(prices: &Prices) -> Option<u64> {
    Some(prices.by_perimeter)
}

pub fn part2(prices: &Prices) -> Option<u64> {
    Some(prices.by_sides)
}

/// The bytes that differ from the one `distance` further on.
fn differences(bytes: &[u8], distance: usize) -> Bitmap {
    let changes: Vec<u8> =
        bytes.iter().zip(&bytes[distance..]).map(|(one, other)| one ^ other).collect();
    Bitmap::of(&changes, |change| change != 0)
}

/// `upper_rows` is the length of the text without its last row.
#[inline(always)]
fn join_rows(
    runs: &mut [Run],
    starts: &Starts,
    unlike_below: &Bitmap,
    upper_rows: usize,
    stride: usize,
) {
    for first in (0..upper_rows).step_by(64) {
        let within = u64::MAX >> (first + 64).saturating_sub(upper_rows);
        let either_starts = starts.bits.window(first) | starts.bits.window(first + stride);
        let mut contacts = either_starts & !unlike_below.window(first) & within;

        while contacts != 0 {
            let place = first + contacts.trailing_zeros() as usize;
            contacts &= contacts - 1;

            let [upper, lower] = [starts.run_at(place), starts.run_at(place + stride)];
            let [start, end] = [starts.places[upper], starts.places[upper + 1]];
            let [lower_start, lower_end] =
                [lower, lower + 1].map(|run| starts.places[run] - stride as u32);

            let region = join(runs, upper, lower);
            region.perimeter -= 2 * (end.min(lower_end) - place as u32);
            region.sides -= 2 * (u32::from(start == lower_start) + u32::from(end == lower_end));
        }
    }
}

#[inline(always)]
fn join(runs: &mut [Run], upper: usize, lower: usize) -> &mut Run {
    let [kept, joined] = [leader(runs, upper), leader(runs, lower)];
    if kept != joined {
        let Run { area, perimeter, sides, .. } = runs[joined];
        runs[joined].leader = kept as u32;
        runs[joined].area = 0;

        runs[kept].area += area;
        runs[kept].perimeter += perimeter;
        runs[kept].sides += sides;
    }
    &mut runs[kept]
}

/// It shortens the way as it goes.
#[inline(always)]
fn leader(runs: &mut [Run], mut run: usize) -> usize {
    loop {
        let next = runs[run].leader as usize;
        let beyond = runs[next].leader;
        if beyond as usize == next {
            return next;
        }
        runs[run].leader = beyond;
        run = beyond as usize;
    }
}

impl Starts {
    fn of(bits: Bitmap) -> Self {
        let counts = bits
            .words()
            .iter()
            .scan(0, |count, word| Some(std::mem::replace(count, *count + word.count_ones())));
        Self { places: bits.places(), before_each_word: counts.collect(), bits }
    }

    #[inline(always)]
    fn run_at(&self, place: usize) -> usize {
        let up_to_here = self.bits.words()[place / 64] << (63 - place % 64);
        (self.before_each_word[place / 64] + up_to_here.count_ones()) as usize - 1
    }
}
