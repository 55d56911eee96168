//! # [Camel Cards](https://adventofcode.com/2023/day/7)
//!
//! Hands of five cards are ranked, first by their type, such as a full house, and then card by
//! card from the left. Each hand wins its bid times its rank. In part 2, a `J` is a joker: it
//! counts as whatever makes the best type, but is the weakest card when hands are compared.
//!
//! A hand's type is no more than the sizes of its groups of equal cards, the largest first. Lists
//! are compared item by item, and that happens to put the seven types in the puzzle's order:
//!
//! ```text
//! 23456      22345     22334    22234    22233   22223   22222
//! 1,1,1,1,1  2,1,1,1   2,2,1    3,1,1    3,2     4,1     5
//! ```
//!
//! There is no need to try each card for a joker. The largest group decides first, so jokers
//! always do best by joining it: `KTJJT` has the groups 2,1 and two jokers, which makes 4,1.
//!
//! So each hand becomes a sort key: its groups, and then its cards as numbers. A plain sort does
//! the rest.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 7,
    title: "Camel Cards",
    samples: "../samples/day07.toml",
    fast: fast,
    generator: generate::input,
    cuts: aoc_core::generate::any_lines,
    mistakes: mistakes::ALL,
}

struct Rules {
    /// From the weakest to the strongest.
    cards: &'static str,
    joker: Option<char>,
}

const PLAIN: Rules = Rules { cards: "23456789TJQKA", joker: None };
const WITH_JOKERS: Rules = Rules { cards: "J23456789TQKA", joker: Some('J') };

struct Hand<'a> {
    cards: &'a str,
    bid: u32,
}

/// A derived order compares the fields one after another, from the first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Strength {
    groups: Vec<usize>,
    cards: Vec<usize>,
}

fn parse(text: &str) -> Result<Vec<Hand<'_>>> {
    parse::lines(text, |line| {
        let cards = line.characters("a card", PLAIN.cards)?;
        ensure!(cards.len() == 5, ParseError::at(cards, "expected five cards"));
        let bid = line.integer()?;
        Ok(Hand { cards, bid })
    })
}

fn part1(hands: &[Hand]) -> u128 {
    total_winnings(hands, &PLAIN)
}

fn part2(hands: &[Hand]) -> u128 {
    total_winnings(hands, &WITH_JOKERS)
}

fn total_winnings(hands: &[Hand], rules: &Rules) -> u128 {
    // Equal hands, which the puzzle does not have, end up in the order of their bids.
    let mut ranked: Vec<_> =
        hands.iter().map(|hand| (strength(hand.cards, rules), hand.bid, hand.cards)).collect();
    ranked.sort();

    let mut total = 0;
    for (rank, (strength, bid, cards)) in (1..).zip(ranked) {
        debugln!(
            "rank {rank} is {cards}, with the groups {:?} and a bid of {bid}",
            strength.groups
        );
        total += rank * u128::from(bid);
    }
    total
}

fn strength(hand: &str, rules: &Rules) -> Strength {
    let cards = hand.chars().filter_map(|card| rules.cards.find(card)).collect();
    Strength { groups: groups(hand, rules), cards }
}

/// The sizes of the hand's groups of equal cards, the largest first.
fn groups(hand: &str, rules: &Rules) -> Vec<usize> {
    let mut jokers = 0;
    let mut sizes = Vec::new();
    for card in rules.cards.chars() {
        let count = hand.matches(card).count();
        if Some(card) == rules.joker {
            jokers = count;
        } else if count > 0 {
            sizes.push(count);
        }
    }
    sizes.sort();
    sizes.reverse();

    match sizes.first_mut() {
        Some(largest) => *largest += jokers,
        // Five jokers have no group to join, and make one of their own.
        None => sizes.push(jokers),
    }
    sizes
}
