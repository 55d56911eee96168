//! The lesson makes two lists for each hand, and sorts by comparing lists.
//!
//! Here a hand is one integer: its type, its five cards and its bid. The type is the number of
//! pairs of equal cards, from 0 for a high card to 10 for five of a kind. With jokers, the new type
//! follows from the old one and the number of jokers alone.

use aoc_core::fast::Cursor;

const JACK: u64 = 10;
/// The bits of a bid, and those of a bid and the cards.
const BID: u32 = 24;
const CARDS: u32 = BID + 20;

/// Each byte's strength as a card from 1, or 0 if it is none.
static STRENGTHS: [u8; 256] = {
    let cards = b"23456789TJQKA";
    let mut strengths = [0; 256];
    let mut card = 0;
    while card < cards.len() {
        strengths[cards[card] as usize] = card as u8 + 1;
        card += 1;
    }
    strengths
};

/// The type of a hand with jokers, by the number of jokers and its type without them.
static PROMOTED: [[u8; 11]; 6] = [
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    [1, 3, 4, 6, 0, 0, 10, 0, 0, 0, 0],
    [0, 3, 6, 0, 10, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 6, 10, 0, 0, 0, 0, 0, 0],
    [10; 11],
    [10; 11],
];

pub fn parse(text: &str) -> Option<Vec<u64>> {
    let mut cursor = Cursor::new(text);
    let mut hands = Vec::with_capacity(text.len() / 8);
    while !cursor.is_done() {
        let mut cards = 0;
        let mut pairs = 0;
        // Four bits count each kind of card. A card pairs with each equal one before it.
        let mut counts = 0_u64;
        for &card in cursor.bytes::<5>()? {
            let strength = STRENGTHS[usize::from(card)] % 16;
            cards = cards << 4 | u64::from(strength);
            pairs += counts >> (4 * strength) & 15;
            counts += 1 << (4 * strength);
        }
        if counts & 15 != 0 {
            return None;
        }

        cursor.expect(b" ")?;
        hands.push(pairs << CARDS | cards << BID | cursor.short_number()?);
        cursor.end_line()?;
    }
    Some(hands)
}

pub fn part1(hands: &[u64]) -> Option<u64> {
    winnings(hands.to_vec())
}

pub fn part2(hands: &[u64]) -> Option<u64> {
    winnings(hands.iter().map(|&hand| with_jokers(hand)).collect())
}

fn with_jokers(hand: u64) -> u64 {
    const EACH_CARD: u64 = 0x11111 << BID;
    let differences = hand ^ (JACK * EACH_CARD);
    let jacks = !(differences | differences >> 1 | differences >> 2 | differences >> 3) & EACH_CARD;
    // The product adds the five bits up in the place of the first card.
    let count = (jacks * 0x11111) >> (CARDS - 4) & 15;

    let pairs = PROMOTED[count as usize][(hand >> CARDS) as usize];
    u64::from(pairs) << CARDS | hand & ((1 << CARDS) - 1) & !(15 * jacks)
}

fn winnings(mut hands: Vec<u64>) -> Option<u64> {
    hands.sort_unstable();
    let mut prizes = (1..).zip(hands).map(|(rank, hand)| rank * (hand & ((1 << BID) - 1)));
    prizes.try_fold(0, u64::checked_add)
}
