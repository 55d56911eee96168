//! Two buttons that push the same way can reach a prize in many ways.
//!
//! One of them then goes further for a token. Presses of the other can be traded for it in bundles,
//! so the cheapest way has less than one bundle of the other, and we try each such count.

use super::{LONGEST_MOVE, Machine, Presses};

pub fn presses(Machine { a, b, prize }: Machine, most: i64) -> Option<Presses> {
    let few_of_a = (0..=LONGEST_MOVE).map(|few| Presses { a: few, b: (prize.x - few * a.x) / b.x });
    let few_of_b = (0..=LONGEST_MOVE).map(|few| Presses { a: (prize.x - few * b.x) / a.x, b: few });

    let wins =
        |presses: &Presses| presses.are_within(most) && a * presses.a + b * presses.b == prize;
    few_of_a.chain(few_of_b).filter(wins).min_by_key(|presses| presses.tokens())
}
