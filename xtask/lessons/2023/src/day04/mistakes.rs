//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("reads the card's own number as one of its winning numbers", |text, part| {
        misread(text, part, |id, card, _| card.winning.extend(u8::try_from(id)))
    }),
    Mistake::both("splits the lists at single spaces, so that the padding of one-digit numbers makes a match", |text, part| {
        misread(text, part, |_, card, _| {
            card.winning.extend(card.winning.iter().any(|&number| number < 10).then_some(0));
            card.held.extend(card.held.iter().any(|&number| number < 10).then_some(0));
        })
    })
    .by_lines(),
    Mistake::both("splits the lists at single spaces, so that each padded one-digit number that it holds makes a match", |text, part| {
        misread(text, part, |_, card, _| {
            card.winning.extend(card.winning.iter().any(|&number| number < 10).then_some(0));
            card.held.extend(vec![0; card.held.iter().filter(|&&number| number < 10).count()]);
        })
    })
    .by_lines(),
    Mistake::both("reads only five winning numbers, as the example has", |text, part| {
        misread(text, part, |_, card, numbers| card.winning = numbers.iter().copied().take(5.min(card.winning.len())).collect())
    })
    .by_lines(),
    Mistake::both("misses the last number of each line, which has the line end stuck to it", |text, part| {
        misread(text, part, |_, card, _| _ = card.held.pop())
    })
    .by_lines(),
    Mistake::both("trims each list and splits it at single spaces, so that the padding between numbers makes a match", |text, part| {
        misread(text, part, |_, card, numbers| {
            let (winning, held) = numbers.split_at(card.winning.len());
            let is_padded = |list: &[u8]| list[1..].iter().any(|&number| number < 10);
            card.winning.extend(is_padded(winning).then_some(0));
            card.held.extend(is_padded(held).then_some(0));
        })
    })
    .by_lines(),
    Mistake::part1("doubles for the first match too", |text| points(text, |matches| (1 << matches) & !1)).by_lines(),
    Mistake::part1("gives a point to a card with no match", |text| points(text, |matches| 1 << matches.saturating_sub(1))).by_lines(),
    Mistake::part1("gives half a point to a card with no match", |text| {
        let halves: u64 = parse(text)?.iter().map(|card| 1 << card.matches()).sum();
        Ok((halves as f64 / 2.0).to_string())
    }),
    Mistake::part1("adds two points for each further match, and does not double", |text| {
        points(text, |matches| if matches < 2 { matches } else { 2 * (matches - 1) })
    })
    .by_lines(),
    Mistake::part2("lets only the original of each card win copies", |text| {
        parse(text)?.iter().map(|card| 1 + card.matches()).sum::<usize>().into_text()
    }),
    Mistake::part2("counts only the copies, and not the originals", |text| {
        let cards = parse(text)?;
        (part2(&cards)? - cards.len() as u64).into_text()
    }),
    Mistake::part2("wins one card too few with each card", |text| {
        misread(text, Part::Two, |_, card, _| {
            if let Some(at) = card.held.iter().position(|number| card.winning.contains(number)) {
                card.held.remove(at);
            }
        })
    }),
];

/// `change` gets each card with its number, and the numbers after its colon in order.
fn misread(text: &str, part: Part, change: fn(usize, &mut Card, &[u8])) -> Result<String> {
    let mut cards = parse(text)?;
    for ((id, card), line) in (1..).zip(&mut cards).zip(text.lines()) {
        change(id, card, &numbers(parse::split(line, ":")?.1)?);
    }
    part.pick(Ok(part1(&cards)), part2(&cards)).into_text()
}

fn points(text: &str, of_matches: fn(usize) -> usize) -> Result<String> {
    parse(text)?.iter().map(|card| of_matches(card.matches())).sum::<usize>().into_text()
}
