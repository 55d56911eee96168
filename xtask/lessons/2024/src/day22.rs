//! # [Monkey Market](https://adventofcode.com/2024/day/22)
//!
//! Each buyer has a secret number, which a fixed recipe changes 2,000 times. Part 1 adds up the
//! last secrets. A buyer's price is the last digit of each secret. In part 2, we choose one run of
//! four price changes, sell to each buyer when that run first comes, and want the most bananas in
//! all.
//!
//! There are 19⁴ runs, and trying each on every buyer takes half a trillion steps. So we turn the
//! question round. We go through each buyer's prices once, and add each price to the total of the
//! run that leads up to it:
//!
//! ```text
//! prices     3   0   6   5   4   4   6
//! changes     -3   6  -1  -1   0   2
//!             └─────────────┘             -3,6,-1,-1 earns 4, and so does 6,-1,-1,0
//! ```
//!
//! The trap is that only a run's first coming counts for a buyer, even if a later one pays more.
//!
//! A change is one of 19 numbers, so a run is a number of four digits in base 19. That serves as an
//! index into a plain list of totals, and a sliding window updates it in one step.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 22,
    title: "Monkey Market",
    samples: "../samples/day22.toml",
    fast: fast,
    generator: generate::input,
    cuts: aoc_core::generate::any_lines,
    mistakes: mistakes::ALL,
    test_cost: 4,
}

const MOST_BUYERS: usize = 200_000;
const NEW_SECRETS: usize = 2000;
const PRUNE: u64 = 16_777_216;
const RUNS: usize = 19 * 19 * 19 * 19;

/// A run of four changes, and the price that it ends on.
#[derive(Clone, Copy)]
struct Offer {
    run: usize,
    price: u32,
}

fn parse(text: &str) -> Result<Vec<u64>> {
    let secrets = parse::lines(text, |line| line.integer_in(0..=u64::from(u32::MAX)))?;
    parse::at_most(MOST_BUYERS, "buyers", secrets.len(), text)?;
    Ok(secrets)
}

fn part1(buyers: &[u64]) -> u64 {
    let mut total = 0;
    for &first in buyers {
        let last = (0..NEW_SECRETS).fold(first, |secret, _| next_secret(secret));
        debugln!("{first} ends as {last}");
        total += last;
    }
    total
}

fn part2(buyers: &[u64]) -> Option<u32> {
    let mut bananas = vec![0; RUNS];
    // Noting who last had each run spares us clearing a set for every buyer.
    let mut last_buyer = vec![None; RUNS];

    for (buyer, &first) in buyers.iter().enumerate() {
        for Offer { run, price } in offers(first) {
            if last_buyer[run] != Some(buyer) {
                last_buyer[run] = Some(buyer);
                bananas[run] += price;
            }
        }
    }

    let best = (0..RUNS).max_by_key(|&run| bananas[run])?;
    debugln!(
        "the best run is {:?}",
        [3, 2, 1, 0].map(|place| (best / 19_usize.pow(place) % 19) as i64 - 9)
    );
    Some(bananas[best])
}

fn offers(mut secret: u64) -> Vec<Offer> {
    let mut offers = Vec::with_capacity(NEW_SECRETS);
    let mut run = 0;

    for changes in 1..=NEW_SECRETS {
        let old_price = secret % 10;
        secret = next_secret(secret);
        let price = secret % 10;

        // Adding 9 makes a digit of the change. The remainder drops the oldest digit.
        let digit = (price + 9 - old_price) as usize;
        run = (19 * run + digit) % RUNS;
        if changes >= 4 {
            offers.push(Offer { run, price: price as u32 });
        }
    }
    offers
}

fn next_secret(mut secret: u64) -> u64 {
    secret = (secret ^ (secret * 64)) % PRUNE;
    secret = (secret ^ (secret / 32)) % PRUNE;
    (secret ^ (secret * 2048)) % PRUNE
}
