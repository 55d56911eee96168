//! # [Signals and Noise](https://adventofcode.com/2016/day/6)
//!
//! One message was sent many times, and each copy is garbled. In part 1, each letter of the message
//! is the most common one in its column. In part 2 it is the least common, of those that are there
//! at all.
//!
//! ```text
//! hx
//! hi    the first column has h twice and o once, and the second has i twice and x once,
//! oi    so part 1 is `hi` and part 2 is `ox`
//! ```
//!
//! So we take one column at a time, and count its letters, which is known as frequency analysis.
//! If two letters tie, the message cannot be known, and we say so.

mod generate;
mod mistakes;

use aoc_core::prelude::*;

day! {
    day: 6,
    title: "Signals and Noise",
    samples: "../samples/day06.toml",
    generator: generate::input,
    cuts: generate::keeps_promises,
    mistakes: mistakes::ALL,
}

#[derive(Clone, Copy)]
enum Choice {
    MostCommon,
    LeastCommon,
}

fn parse(text: &str) -> Result<Vec<&str>> {
    let copies =
        parse::lines(text, |line| line.characters("a small letter", char::is_ascii_lowercase))?;
    for copy in &copies {
        let fits = copy.len() == copies[0].len();
        ensure!(fits, ParseError::at(copy, "this message is not as long as the first"));
    }
    Ok(copies)
}

fn part1(copies: &[&str]) -> Result<String> {
    message(copies, Choice::MostCommon)
}

fn part2(copies: &[&str]) -> Result<String> {
    message(copies, Choice::LeastCommon)
}

fn message(copies: &[&str], choice: Choice) -> Result<String> {
    let length = copies.first().context("there is no message")?.len();
    let mut message = String::new();
    for column in 0..length {
        let counts = letter_counts(copies, column);
        debugln!(
            "column {}: {:?}",
            column + 1,
            Vec::from_iter(('a'..='z').zip(counts).filter(|it| it.1 > 0))
        );

        let letter = chosen_letter(&counts, choice);
        message.push(letter.with_context(|| format!("letters tie in column {}", column + 1))?);
    }
    Ok(message)
}

/// How often each letter from a to z stands in a column.
fn letter_counts(copies: &[&str], column: usize) -> [usize; 26] {
    let mut counts = [0; 26];
    for copy in copies {
        let letter = copy.as_bytes()[column];
        counts[usize::from(letter - b'a')] += 1;
    }
    counts
}

/// It is `None` if there is a tie.
fn chosen_letter(counts: &[usize; 26], choice: Choice) -> Option<char> {
    let present = counts.iter().filter(|&&count| count > 0);
    let best = match choice {
        Choice::MostCommon => present.max()?,
        Choice::LeastCommon => present.min()?,
    };

    let mut winners = ('a'..='z').zip(counts).filter(|&(_, count)| count == best);
    let (letter, _) = winners.next()?;
    if winners.next().is_some() { None } else { Some(letter) }
}
