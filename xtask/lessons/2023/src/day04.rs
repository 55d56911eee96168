//! # [Scratchcards](https://adventofcode.com/2023/day/4)
//!
//! A card has winning numbers, and then the numbers that we hold. In part 1, its first match is
//! worth a point, and each further match doubles that. In part 2, a card with `n` matches wins a
//! copy of each of the next `n` cards, and we count all the cards that we end up with.
//!
//! Scratching every copy would take millions of turns. But all copies of a card win the same
//! cards, and they only ever win later ones. So go down the pile once, with a count for each card:
//!
//! ```text
//! matches          2  1  0
//! at first         1  1  1
//! after card 1     1  2  2    its one copy wins one each of cards 2 and 3
//! after card 2     1  2  4    its two copies win two of card 3, which makes 7 in all
//! ```
//!
//! Building each count from earlier ones that are already final is called dynamic programming.

mod fast;
mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 4,
    title: "Scratchcards",
    samples: "../samples/day04.toml",
    fast: fast,
    generator: generate::input,
    cuts: generate::keeps_promises,
    mistakes: mistakes::ALL,
}

/// These two keep every total within 64 bits. A real card has 25 numbers that we hold.
const MOST_HELD: usize = 40;
const MOST_CARDS: u64 = u64::MAX / 4;

struct Card {
    winning: HashSet<u8>,
    held: Vec<u8>,
}

fn parse(text: &str) -> Result<Vec<Card>> {
    parse::lines(text, |line| {
        line.expect("Card")?;
        // Copies go by a card's place in the pile, so its printed number is not needed.
        line.integer::<u32>()?;
        line.expect(":")?;

        let winning = number_list(line)?.into_iter().collect();
        line.expect("|")?;
        let source = line.rest();
        let held = number_list(line)?;
        parse::at_most(MOST_HELD, "numbers that we hold", held.len(), source)?;
        Ok(Card { winning, held })
    })
}

fn number_list(line: &mut Scanner) -> Result<Vec<u8>> {
    let mut numbers = Vec::new();
    line.each_integer(|number| numbers.push(number))?;
    Ok(numbers)
}

fn part1(cards: &[Card]) -> u64 {
    let mut total = 0;
    for card in cards {
        debugln!("{} matches are worth {} points", card.matches(), card.points());
        total += card.points();
    }
    total
}

fn part2(cards: &[Card]) -> Result<u64> {
    let mut copies = vec![1; cards.len()];
    let mut total = 0;
    for (place, card) in cards.iter().enumerate() {
        // Every card that could win this one has had its turn, so this count is final.
        let copies_here = copies[place];
        debugln!(
            "there are {copies_here} of card {}, which has {} matches",
            place + 1,
            card.matches()
        );

        for later in copies[place + 1..].iter_mut().take(card.matches()) {
            *later += copies_here;
        }

        total += copies_here;
        ensure!(total <= MOST_CARDS, "the number of cards does not fit in 64 bits");
    }
    Ok(total)
}

impl Card {
    fn matches(&self) -> usize {
        self.held.iter().filter(|number| self.winning.contains(number)).count()
    }

    fn points(&self) -> u64 {
        match self.matches() {
            0 => 0,
            matches => 2_u64.pow(matches as u32 - 1),
        }
    }
}
