//! The lesson's time goes on hashing a few thousand stones again at every blink.
//!
//! Here each stone is hashed at most once, to give it an index. What a stone becomes in `n` blinks
//! is the sum of what its one or two successors become in `n − 1`. So each blink is one pass over a
//! list. The stones are listed as they first appear, and the late ones drop out of the passes early.

use aoc_core::prelude::*;

use super::Params;

/// So many keep every count within 64 bits.
const MOST_BLINKS: u8 = 80;
/// The index that stands for a missing second successor. Its count is always 0.
const NOTHING: u32 = 0;

/// How many stones there are after each number of blinks.
pub struct Totals(Vec<u128>);

struct Family {
    successors: Vec<[u32; 2]>,
    /// How long the list is after each number of blinks.
    known: Vec<usize>,
}

pub fn parse(text: &str, params: &Params) -> Option<Totals> {
    let stones = super::parse(text, params).ok()?;
    let blinks = Some(params.blinks.max(params.more_blinks)).filter(|&it| it <= MOST_BLINKS)?;
    let Family { successors, known } = family(&stones, blinks)?;

    let mut counts = vec![1_u64; *known.last()?];
    counts[NOTHING as usize] = 0;
    let mut next = counts.clone();

    let mut totals = vec![stones.len() as u128];
    for &needed in known.iter().rev().skip(1) {
        for (count, &[one, other]) in next.iter_mut().zip(&successors[..needed]) {
            *count = counts[one as usize] + counts[other as usize];
        }
        std::mem::swap(&mut counts, &mut next);
        totals.push(counts[1..=stones.len()].iter().map(|&count| u128::from(count)).sum());
    }
    Some(Totals(totals))
}

pub fn part1(Totals(totals): &Totals, params: &Params) -> Option<u128> {
    totals.get(usize::from(params.blinks)).copied()
}

pub fn part2(Totals(totals): &Totals, params: &Params) -> Option<u128> {
    totals.get(usize::from(params.more_blinks)).copied()
}

fn family(first_stones: &[u64], blinks: u8) -> Option<Family> {
    let mut stones = [&[0], first_stones].concat();
    let mut halves = FastMap::with_capacity_and_hasher(3000, Default::default());
    let mut successors = vec![[NOTHING; 2]];
    let mut known = vec![stones.len()];

    for _ in 0..blinks {
        for index in successors.len()..stones.len() {
            let stone = stones[index];
            let mut add = |stone: u64| {
                stones.push(stone);
                stones.len() as u32 - 1
            };

            // Any stone soon splits, so it is enough to look for repeats among the halves.
            let digits = stone.max(1).ilog10() + 1;
            successors.push(if digits.is_multiple_of(2) {
                let shift = 10_u64.pow(digits / 2);
                [stone / shift, stone % shift]
                    .map(|half| *halves.entry(half).or_insert_with(|| add(half)))
            } else {
                [add(stone.checked_mul(2024)?.max(1)), NOTHING]
            });
        }
        known.push(stones.len());
    }
    Some(Family { successors, known })
}
