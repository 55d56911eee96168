//! As in real inputs, the secrets have up to 24 bits.
//!
//! On about one real input in seven, the best run is some buyer's very first or very last. A few
//! buyers would hardly ever show that by chance, so most small inputs are built round such a run.

use aoc_core::generate::{Rng, Scale};

use super::{Offer, PRUNE, offers};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let count = scale.count(5, 1900);
    let mut buyers: Vec<u64> = (0..count).map(|_| any_secret(rng)).collect();

    if count <= 10 && !rng.one_in(3) {
        let place = rng.pick(&[0, offers(1).len() - 1]);
        while offers(buyers[0])[place].price != 9 {
            buyers[0] = any_secret(rng);
        }

        let run = offers(buyers[0])[place].run;
        let pays_well = |secret: u64| {
            offers(secret)
                .iter()
                .find(|offer| offer.run == run)
                .is_some_and(|&Offer { price, .. }| price == 9)
        };
        for buyer in &mut buyers[1..] {
            while !pays_well(*buyer) {
                *buyer = any_secret(rng);
            }
        }
        rng.shuffle(&mut buyers);
    }
    buyers.iter().map(|secret| format!("{secret}\n")).collect()
}

fn any_secret(rng: &mut Rng) -> u64 {
    rng.range(100_000..PRUNE)
}
