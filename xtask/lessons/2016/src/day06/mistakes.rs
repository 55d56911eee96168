//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both("loses the last line of the input", |text, part| {
        let copies = parse(text)?;
        Ok(first_of_the_best(&copies[..copies.len() - 1], part))
    }),
    Mistake::both("reads only six columns, as the example has", |text, part| {
        Ok(DAY.answer(part, text)?.chars().take(6).collect())
    }),
    Mistake::both("keeps its counts from one column to the next", |text, part| {
        let copies = parse(text)?;
        let mut so_far: Vec<&str> = Vec::new();
        let mut message = String::new();
        for column in 0..copies[0].len() {
            so_far.extend(copies.iter().map(|copy| &copy[column..=column]));
            message += &first_of_the_best(&so_far, part);
        }
        Ok(message)
    }),
    Mistake::part2("takes a letter that is not in the column for the least common", |text| {
        let copies = parse(text)?;
        let rarest = |column| ('a'..='z').zip(letter_counts(&copies, column)).min_by_key(|it| it.1);
        Ok((0..copies[0].len()).filter_map(rarest).map(|(letter, _)| letter).collect())
    }),
];

/// Of letters that tie, this takes the one that comes first in the column.
fn first_of_the_best(copies: &[&str], part: Part) -> String {
    let best = |column: usize| {
        let counts = letter_counts(copies, column);
        let count = |letter: &u8| counts[usize::from(letter - b'a')] as i64;
        let letters = copies.iter().map(|copy| copy.as_bytes()[column]);
        letters.min_by_key(|letter| part.pick(-count(letter), count(letter)))
    };
    (0..copies[0].len()).filter_map(best).map(char::from).collect()
}
