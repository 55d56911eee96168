//! As in real inputs, no two hands are the same, and no two bids.

use aoc_core::generate::{Rng, Scale};
use aoc_core::prelude::*;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let count = scale.count(3, 1000);
    let mut bids: Vec<usize> = (1..=count.max(1000)).collect();
    rng.shuffle(&mut bids);

    let mut dealt = FastSet::default();
    let mut text = String::new();
    while dealt.len() < count {
        // Few kinds of card make the high types, and jokers are where mistakes hide.
        let kinds = rng.range(1..=8);
        let deck = rng.text(kinds, super::PLAIN.cards) + rng.pick(&["", "", "J", "JJ"]);
        let hand = rng.text(5, &deck);
        if dealt.insert(hand.clone()) {
            text += &format!("{hand} {}\n", bids[dealt.len() - 1]);
        }
    }
    text
}
