//! A hand's strength fits in one integer: its type, and then its five cards. Sorting does the rest.
//!
//! The number of pairs of equal cards in a hand orders the types, from 0 for a high card to 10 for
//! five of a kind. Jokers always do best by joining the largest group of other cards.

use aoc_core::prelude::*;

day! { day: 7, title: "Camel Cards", samples: "../samples/day07.toml" }

const CARDS: &[u8; 13] = b"23456789TJQKA";
const JACK: u8 = 10;
const JOKER: u8 = 0;

/// Each byte's strength as a card from 1, or 0 if it is none.
const STRENGTHS: [u8; 256] = {
    let (mut strengths, mut card) = ([0; 256], 0);
    while card < CARDS.len() {
        strengths[CARDS[card] as usize] = card as u8 + 1;
        card += 1;
    }
    strengths
};

struct Hand {
    cards: [u8; 5],
    bid: u32,
}

fn parse(text: &str) -> Result<Vec<Hand>> {
    parse::lines(text, |line| {
        let cards = line.symbols("a card", |&byte| STRENGTHS[usize::from(byte)] > 0)?;
        let five = <[u8; 5]>::try_from(cards.as_bytes())
            .map_err(|_| ParseError::at(cards, "expected five cards"))?;
        Ok(Hand { cards: five.map(|card| STRENGTHS[usize::from(card)]), bid: line.integer()? })
    })
}

fn part1(hands: &[Hand]) -> u128 {
    winnings(hands, |card| card)
}

fn part2(hands: &[Hand]) -> u128 {
    winnings(hands, |card| if card == JACK { JOKER } else { card })
}

/// Equal hands, which the puzzle does not have, are ranked by their bids.
fn winnings(hands: &[Hand], value: impl Fn(u8) -> u8) -> u128 {
    let key = |hand: &Hand| strength(hand.cards.map(&value)) << 32 | u64::from(hand.bid);
    let mut ranked: Vec<u64> = hands.iter().map(key).collect();
    ranked.sort_unstable();
    (1..).zip(ranked).map(|(rank, key)| u128::from(rank * u64::from(key as u32))).sum()
}

fn strength(cards: [u8; 5]) -> u64 {
    // Four bits count each kind of card. A card pairs with each equal one before it.
    let (mut counts, mut pairs, mut largest) = (0_u64, 0, 0);
    for card in cards {
        let (shift, real) = (4 * card, u64::from(card != JOKER));
        let before = (counts >> shift & 15) * real;
        (counts, pairs, largest) =
            (counts + (1 << shift), pairs + before, largest.max(before + real));
    }
    let jokers = counts & 15;
    pairs += jokers * largest + jokers * jokers.saturating_sub(1) / 2;
    cards.into_iter().fold(pairs, |strength, card| strength << 4 | u64::from(card))
}
