//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("sorts a hand's cards before it compares them, as in poker", |text, part| {
        winnings(text, part, |_, strength| strength.cards.sort_by(|one, other| other.cmp(one)))
    }),
    Mistake::both("compares the cards as characters, so that T beats Q, K and A", |text, part| {
        winnings(text, part, |hand, strength| {
            let value =
                |card| if part == Part::Two && card == b'J' { 0 } else { usize::from(card) };
            strength.cards = hand.bytes().map(value).collect();
        })
    }),
    Mistake::both(
        "goes by the number of different cards, so that two pairs tie with three of a kind",
        |text, part| {
            winnings(text, part, |_, strength| strength.groups = vec![5 - strength.groups.len()])
        },
    ),
    Mistake::both(
        "goes by the largest group alone, so that a full house ties with three of a kind",
        |text, part| winnings(text, part, |_, strength| strength.groups.truncate(1)),
    ),
    Mistake::both("ranks a full house above four of a kind", |text, part| {
        winnings(text, part, |_, strength| {
            if strength.groups == [3, 2] {
                strength.groups = vec![4, 2];
            }
        })
    }),
    Mistake::both("takes a full house for three of a kind", |text, part| {
        winnings(text, part, |_, strength| {
            if strength.groups == [3, 2] {
                strength.groups = vec![3, 1, 1];
            }
        })
    }),
    Mistake::both("counts the ranks from 0", |text, part| {
        let bids: u128 = parse(text)?.iter().map(|hand| u128::from(hand.bid)).sum();
        (DAY.answer(part, text)?.parse::<u128>()? - bids).into_text()
    }),
    Mistake::both("gives rank 1 to the strongest hand", |text, part| {
        let hands = parse(text)?;
        let bids: u128 = hands.iter().map(|hand| u128::from(hand.bid)).sum();
        (bids * (hands.len() as u128 + 1) - DAY.answer(part, text)?.parse::<u128>()?).into_text()
    }),
    Mistake::part2(
        "finds no group for five jokers to join, and ranks them as the weakest type",
        |text| {
            winnings(text, Part::Two, |hand, strength| {
                if hand == "JJJJJ" {
                    strength.groups.clear();
                }
            })
        },
    ),
    Mistake::part2(
        "lets a joker keep the strength of a jack when hands of one type are compared",
        |text| {
            total_winnings(&parse(text)?, &Rules { cards: PLAIN.cards, joker: Some('J') })
                .into_text()
        },
    ),
    Mistake::part2(
        "turns jokers into the commonest card even when that is the joker, so that JJ234 stays a pair",
        |text| {
            winnings(text, Part::Two, |hand, strength| {
                if 2 * hand.matches('J').count() > strength.groups[0] {
                    strength.groups = groups(hand, &PLAIN);
                }
            })
        },
    ),
    Mistake::part2(
        "turns jokers into the first of the commonest cards, even when that is the joker",
        |text| {
            winnings(text, Part::Two, |hand, strength| {
                if hand.chars().rev().max_by_key(|&card| hand.matches(card).count()) == Some('J') {
                    strength.groups = groups(hand, &PLAIN);
                }
            })
        },
    ),
    Mistake::part2("adds the jokers to the largest group even when that is their own", |text| {
        winnings(text, Part::Two, |hand, strength| {
            let jokers = hand.matches('J').count();
            if 2 * jokers > strength.groups[0] {
                strength.groups = vec![(2 * jokers).min(5), 1];
                strength.groups.truncate(6 - strength.groups[0]);
            }
        })
    }),
    Mistake::part2("compares hands by the cards that their jokers stand for", |text| {
        winnings(text, Part::Two, |_, strength| {
            let others = strength.cards.iter().copied().filter(|&card| card > 0);
            let count = |card: usize| strength.cards.iter().filter(|&&other| other == card).count();
            let best = others.max_by_key(|&card| (count(card), card)).unwrap_or(12);
            strength.cards.iter_mut().filter(|card| **card == 0).for_each(|card| *card = best);
        })
    }),
];

/// `misjudge` changes the right strength of a hand.
fn winnings(text: &str, part: Part, misjudge: impl Fn(&str, &mut Strength)) -> Result<String> {
    let mut hands = parse(text)?;
    hands.sort_by_cached_key(|hand| {
        let mut strength = strength(hand.cards, part.pick(&PLAIN, &WITH_JOKERS));
        misjudge(hand.cards, &mut strength);
        strength
    });
    (1..).zip(hands).map(|(rank, hand)| rank * u64::from(hand.bid)).sum::<u64>().into_text()
}
