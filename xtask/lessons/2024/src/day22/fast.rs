//! The lesson's time goes on four million steps, each of which waits for the one before.
//!
//! A step only shifts bits and XORs them, so it is linear: where a secret ends up is the XOR of
//! where its 24 bits would end up alone. So part 1 takes 2,000 steps just once for each bit.
//!
//! Part 2 jumps ahead in the same way, to cut each buyer's secrets into 16 stretches, which vectors
//! step side by side. What is left is the tally's scattered writes, so the tally is made small: most
//! runs of four changes cannot happen, and the rest fit in 50,000 places. One word holds both a
//! run's bananas and its last buyer, and each thread has its own tally.

use aoc_core::fast::{self, Cursor, tuned};
use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u32x16};

use super::{MOST_BUYERS, NEW_SECRETS};

const BITS: usize = 24;
const LANES: usize = 16;
const STRETCH: usize = NEW_SECRETS / LANES;
/// The changes in a run.
const RUN: usize = 4;
/// A tally's low half counts bananas, so it must not have more buyers than this.
const MOST_IN_A_SHARE: usize = 7000;
const BUYER: u32 = 1 << 16;
/// With a place for every 16-bit number, an index needs no check.
const TALLY: usize = 1 << 16;
const USED: usize = 50_000;

type Lanes = [u32; LANES];

pub struct Market {
    secrets: Vec<u32>,
    /// Where each bit has gone at the start of each stretch.
    stretch_starts: [Lanes; BITS],
    ends: [u32; BITS],
}

/// The offers of one buyer. Each lane is a stretch, which runs on into the next for one more run.
struct Offers {
    prices: [Lanes; STRETCH + RUN],
    /// The run that starts at each price.
    runs: [[u16; LANES]; STRETCH],
}

pub fn parse(text: &str) -> Option<Market> {
    let mut secrets = Vec::with_capacity(text.len() / 7);
    let mut cursor = Cursor::new(text);
    while !cursor.is_done() {
        secrets.push(cursor.number().filter(|secret| secret >> BITS == 0)? as u32);
        cursor.end_line()?;
    }

    let mut bits: [u32; BITS] = std::array::from_fn(|bit| 1 << bit);
    let mut stretch_starts = [[0; LANES]; BITS];
    tuned!(for lane in 0..LANES {
        stretch_starts.iter_mut().zip(bits).for_each(|(starts, bit)| starts[lane] = bit);
        for _ in 0..STRETCH {
            bits.iter_mut().for_each(|bit| *bit = next_secret(*bit));
        }
    });
    (secrets.len() <= MOST_BUYERS).then_some(Market { secrets, stretch_starts, ends: bits })
}

pub fn part1(market: &Market) -> Option<u64> {
    let last = |secret: u32| {
        (0..BITS).fold(0, |last, bit| last ^ ((secret >> bit & 1) * market.ends[bit]))
    };
    Some(tuned!(market.secrets.iter().map(|&secret| u64::from(last(secret))).sum()))
}

pub fn part2(market: &Market) -> Option<u32> {
    let threads = fast::threads();
    let size = market.secrets.len().div_ceil(threads.count()).clamp(64, MOST_IN_A_SHARE);
    let shares: Vec<&[u32]> = market.secrets.chunks(size).collect();
    let mut tallies = threads.map(&shares, |share| tuned!(simd => market.tally(simd, share)));

    let mut first = tallies.pop()??;
    let totals = &mut first[..USED];
    tuned!(totals.iter_mut().for_each(|total| *total %= BUYER));
    for tally in tallies {
        let tally = tally?;
        tuned!(
            totals.iter_mut().zip(tally.iter()).for_each(|(total, entry)| *total += entry % BUYER)
        );
    }
    Some(tuned!(totals.iter().fold(0, |most, &total| most.max(total))))
}

/// It serves a single secret and a vector of them alike.
#[inline(always)]
fn next_secret<T>(mut secret: T) -> T
where
    T: Copy
        + std::ops::BitXor<Output = T>
        + std::ops::Shl<u32, Output = T>
        + std::ops::Shr<u32, Output = T>
        + std::ops::BitAnd<u32, Output = T>,
{
    const PRUNED: u32 = (1 << BITS) - 1;
    secret = (secret ^ secret << 6) & PRUNED;
    secret = secret ^ secret >> 5;
    (secret ^ secret << 11) & PRUNED
}

/// 4,096 ends in 6, which folds a secret small enough to divide by 10 with one multiplication.
#[inline(always)]
fn last_digit<S: Simd>(secrets: u32x16<S>) -> u32x16<S> {
    let folded = (secrets >> 12) * 6 + (secrets & 4095);
    folded - ((folded * 52_429) >> 19) * 10
}

impl Market {
    #[inline(always)]
    fn tally<S: Simd>(&self, simd: S, secrets: &[u32]) -> Option<Box<[u32; TALLY]>> {
        let mut tally: Box<[u32; TALLY]> = vec![0; TALLY].try_into().ok()?;
        let mut offers =
            Offers { prices: [[0; LANES]; STRETCH + RUN], runs: [[0; LANES]; STRETCH] };

        for (number, &secret) in (1..).zip(secrets) {
            let buyer = number * BUYER;
            offers.fill(self.starts(simd, secret), buyer);

            for lane in 0..LANES {
                for (runs, prices) in offers.runs.iter().zip(&offers.prices[RUN..]) {
                    let entry = &mut tally[usize::from(runs[lane])];
                    let sold = (*entry % BUYER).wrapping_add(prices[lane]);
                    *entry = std::hint::select_unpredictable(*entry < buyer, sold, *entry);
                }
            }
        }
        Some(tally)
    }

    #[inline(always)]
    fn starts<S: Simd>(&self, simd: S, secret: u32) -> u32x16<S> {
        let mut starts = u32x16::splat(simd, 0);
        for (bit, &lanes) in self.stretch_starts.iter().enumerate() {
            starts ^= u32x16::load_array(simd, lanes) & (secret >> bit & 1).wrapping_neg();
        }
        starts
    }
}

impl Offers {
    /// Each price gets the buyer's number in its high half.
    #[inline(always)]
    fn fill<S: Simd>(&mut self, mut secrets: u32x16<S>, buyer: u32) {
        let simd = secrets.simd;
        let mut digits = [u16x16::splat(simd, 0); STRETCH + RUN];
        for (prices, narrow) in self.prices.iter_mut().zip(&mut digits) {
            let wide = last_digit(secrets);
            *prices = (wide + buyer).to_array();

            let (low, high) = wide.split();
            *narrow = low.relaxed_narrow(high);
            secrets = next_secret(secrets);
        }

        for (run, prices) in self.runs.iter_mut().zip(digits.windows(RUN + 1)) {
            *run = place_of_run(prices[0], &prices[1..]).to_array();
        }

        // The last stretch has run on past the end of the day.
        for runs in &mut self.runs[STRETCH + 1 - RUN..] {
            runs[LANES - 1] = USED as u16;
        }
    }
}

/// Its digits are each later price less the first, modulo 10. Those that wrapped round are always
/// the largest digits, so their number is all that is needed to tell the run.
#[inline(always)]
fn place_of_run<S: Simd>(first: u16x16<S>, later: &[u16x16<S>]) -> u16x16<S> {
    let mut digits = u16x16::splat(first.simd, 0);
    let mut wrapped = digits;
    for &price in later {
        let rise = price - first;
        digits = digits * 10 + rise.min(rise + 10);
        wrapped += rise >> 15;
    }
    digits * (RUN as u16 + 1) + wrapped
}
