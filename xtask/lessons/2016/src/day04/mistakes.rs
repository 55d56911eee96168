//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1("breaks a tie by which letter comes first in the name", |text| {
        real_by_order(text, |name, letter| name.find(letter).unwrap_or(usize::MAX))
    })
    .by_lines(),
    Mistake::part1("breaks a tie from z down to a", |text| {
        real_by_order(text, |_, letter| 255 - letter as usize)
    })
    .by_lines(),
    Mistake::part1("accepts the right five letters in any order", |text| {
        sum_of(text, |room| {
            most_common_letters(room.name).chars().all(|it| room.checksum.contains(it))
        })
    })
    .by_lines(),
    Mistake::part1("counts the dashes as letters", |text| {
        sum_of(text, |room| {
            commonest(room.name, ('a'..='z').chain(['-']), |_, it| it as usize) == room.checksum
        })
    })
    .by_lines(),
    Mistake::part1(
        "only checks that the checksum's letters get no commoner from left to right",
        |text| {
            sum_of(text, |room| {
                let counts: Vec<usize> =
                    room.checksum.chars().map(|it| room.name.matches(it).count()).collect();
                !counts.contains(&0) && counts.iter().rev().is_sorted()
            })
        },
    )
    .by_lines(),
    Mistake::part1("counts the real rooms, and does not add up their sectors", |text| {
        parse(text)?.iter().filter(|room| room.is_real()).count().into_text()
    }),
    Mistake::part2("takes the first room whose name has the word storage in it", |text| {
        let is_a_store =
            |room: &Room| room.is_real() && shifted(room.name, room.sector).contains("storage");
        parse(text)?.into_iter().find(is_a_store).map(|room| room.sector).into_text()
    }),
    Mistake::part2("gives the sector after it has been reduced to a shift of under 26", |text| {
        (part2(&parse(text)?)? % 26).into_text()
    }),
];

fn sum_of(text: &str, is_real: impl Fn(&Room) -> bool) -> Result<String> {
    parse(text)?
        .iter()
        .filter(|room| is_real(room))
        .map(|room| room.sector)
        .sum::<u32>()
        .into_text()
}

fn real_by_order(text: &str, tie_break: fn(&str, char) -> usize) -> Result<String> {
    sum_of(text, |room| commonest(room.name, 'a'..='z', tie_break) == room.checksum)
}

fn commonest(
    name: &str,
    alphabet: impl Iterator<Item = char>,
    tie_break: fn(&str, char) -> usize,
) -> String {
    let mut letters: Vec<char> = alphabet.collect();
    letters.sort_by_cached_key(|&letter| {
        (Reverse(name.matches(letter).count()), tie_break(name, letter))
    });
    letters[..5].iter().collect()
}
