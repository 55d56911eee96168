//! All that matters about a card is how many of its numbers win.
//!
//! A card only wins copies of later cards, so by the time that a card is reached, its number of
//! copies is final. One pass from the top settles them all. The numbers on a card go up to 255.

use aoc_core::prelude::*;

day! { day: 4, title: "Scratchcards", samples: "../samples/day04.toml" }

/// Each card's matches.
fn parse(text: &str) -> Result<Vec<u32>> {
    parse::lines(text, |card| {
        card.expect("Card")?;
        card.integer::<u32>()?;
        card.expect(":")?;
        let (mut winning, mut matches) = ([false; 256], 0);
        card.each_integer(|number: u8| winning[usize::from(number)] = true)?;
        card.expect("|")?;
        card.each_integer(|number: u8| matches += u32::from(winning[usize::from(number)]))?;
        Ok(matches)
    })
}

fn part1(cards: &[u32]) -> Result<u64> {
    let add = |points: u64, &matches: &u32| points.checked_add(1_u64.checked_shl(matches)? / 2);
    cards.iter().try_fold(0, add).context("the points do not fit in 64 bits")
}

fn part2(cards: &[u32]) -> Result<u64> {
    let mut copies = vec![1_u64; cards.len()];
    for (card, &matches) in cards.iter().enumerate() {
        let held = copies[card];
        for won in copies[card + 1..].iter_mut().take(matches as usize) {
            *won = won.saturating_add(held);
        }
    }
    let total = copies.into_iter().fold(0, u64::saturating_add);
    ensure!(total < u64::MAX, "the number of cards does not fit in 64 bits");
    Ok(total)
}
