//! As in real inputs, a list has no number twice, and no card wins cards past the end of the pile.

use aoc_core::generate::{Rng, Scale};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let cards = scale.count(3, 200);
    let winning = scale.up_to(4, 10);
    let held = scale.up_to(6, 25);
    let width = cards.to_string().len().max(3);

    // Cards win only within a batch, which keeps the count in the millions.
    let mut left_in_batch = 0;
    let mut id = 0;
    rng.lines(cards, |rng| {
        if left_in_batch == 0 {
            left_in_batch = rng.range(10..=22).min(cards - id);
        }
        id += 1;
        left_in_batch -= 1;
        let matches = rng.range(0..=winning + 2).min(winning).min(left_in_batch);

        let mut numbers: Vec<u8> = (1..100).collect();
        rng.shuffle(&mut numbers);
        let left = column(rng, &numbers[..winning]);
        let right = column(rng, &numbers[winning - matches..][..held]);
        format!("Card {id:width$}:{left} |{right}")
    })
}

/// The cards must still be numbered 1, 2, 3 and so on, and win none past the end.
pub fn keeps_promises(text: &str) -> bool {
    let Ok(cards) = super::parse(text) else { return false };
    let is_numbered = |(id, line): (usize, &str)| line.contains(&format!(" {id}:"));
    let stays_in_the_pile = |(later, card): (usize, &super::Card)| card.matches() <= later;
    (1..).zip(text.lines()).all(is_numbered)
        && cards.iter().rev().enumerate().all(stays_in_the_pile)
}

fn column(rng: &mut Rng, numbers: &[u8]) -> String {
    let mut fields: Vec<String> = numbers.iter().map(|number| format!("{number:3}")).collect();
    rng.shuffle(&mut fields);
    fields.concat()
}
