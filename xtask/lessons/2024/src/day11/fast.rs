//! The lesson's time goes on hashing a few thousand stones again at every blink.
//!
//! Here each stone is hashed once, to give it an index. Any stone splits within three blinks, so
//! only the stones that come out of a split need one. The count for a stone with `n` blinks to go
//! is then the sum of its halves' counts from one, two or three blinks less, and each blink is one
//! pass over a list.

use aoc_core::prelude::*;

use super::Params;

/// So many keep every count within 64 bits.
const MOST_BLINKS: u8 = 80;
/// Only the counts for the last few numbers of blinks are kept, in a ring.
const KEPT: usize = 4;

pub struct Totals {
    after_blinks: Vec<u128>,
}

struct Split {
    /// The blinks up to and with the one that splits the stone.
    delay: u32,
    halves: [u32; 2],
}

pub fn parse(text: &str, params: &Params) -> Option<Totals> {
    let stones = super::parse(text, params).ok()?;
    let blinks = Some(params.blinks.max(params.more_blinks)).filter(|&it| it <= MOST_BLINKS)?;
    let splits = splits(&stones)?;

    let mut counts = vec![[1_u64; KEPT]; splits.len()];
    let mut after_blinks = vec![stones.len() as u128];
    for blink in 1..=usize::from(blinks) {
        for (index, &Split { delay, halves: [left, right] }) in splits.iter().enumerate() {
            if let Some(then) = blink.checked_sub(delay as usize) {
                let count =
                    counts[left as usize][then % KEPT] + counts[right as usize][then % KEPT];
                counts[index][blink % KEPT] = count;
            }
        }
        after_blinks
            .push(counts[..stones.len()].iter().map(|ring| u128::from(ring[blink % KEPT])).sum());
    }
    Some(Totals { after_blinks })
}

pub fn part1(totals: &Totals, params: &Params) -> Option<u128> {
    totals.after_blinks.get(usize::from(params.blinks)).copied()
}

pub fn part2(totals: &Totals, params: &Params) -> Option<u128> {
    totals.after_blinks.get(usize::from(params.more_blinks)).copied()
}

/// Those of the first stones, in their order, and then those of all that can come of them.
fn splits(first_stones: &[u64]) -> Option<Vec<Split>> {
    let mut stones = first_stones.to_vec();
    let mut indices = FastMap::with_capacity_and_hasher(2000, Default::default());
    let mut splits = Vec::with_capacity(2000);

    while let Some(&stone) = stones.get(splits.len()) {
        let (delay, halves) = first_split(stone)?;
        let halves = halves.map(|half| {
            *indices.entry(half).or_insert_with(|| {
                stones.push(half);
                stones.len() as u32 - 1
            })
        });
        splits.push(Split { delay, halves });
    }
    Some(splits)
}

fn first_split(mut stone: u64) -> Option<(u32, [u64; 2])> {
    for delay in 1..KEPT as u32 {
        let digits = stone.max(1).ilog10() + 1;
        if digits.is_multiple_of(2) {
            let half = 10_u64.pow(digits / 2);
            return Some((delay, [stone / half, stone % half]));
        }
        stone = stone.checked_mul(2024)?.max(1);
    }
    None
}
