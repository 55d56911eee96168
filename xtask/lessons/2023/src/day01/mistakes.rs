//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake, Part};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::both(
        "takes a line's only digit for its whole value, and not for both the first and the last",
        |text, part| {
            total(text, |line| match digits(line, part)[..] {
                [only] => vec![0, only],
                ref several => several.to_vec(),
            })
        },
    )
    .by_lines(),
    Mistake::both("takes the first two digits of a line", |text, part| {
        total(text, |line| digits(line, part).into_iter().take(2).collect())
    })
    .by_lines(),
    Mistake::both(
        "looks up only the first place of each digit, and misses one that comes again",
        |text, part| {
            total(text, |line| {
                let is_the_first = |&at: &usize| line.find(token_at(&line[at..])) == Some(at);
                (0..line.len())
                    .filter(is_the_first)
                    .filter_map(|at| digit_at(&line[at..], part))
                    .collect()
            })
        },
    )
    .by_lines(),
    Mistake::part1("takes digits that stand together for one number", |text| {
        let value = |line: &str| -> Option<u128> {
            let runs: Vec<&str> =
                line.split(char::is_alphabetic).filter(|run| !run.is_empty()).collect();
            format!("{}{}", runs.first()?, runs.last()?).parse().ok()
        };
        text.lines().map(value).sum::<Option<u128>>().into_text()
    })
    .by_lines(),
    Mistake::part2("never lets two words share a letter", |text| {
        total(text, |mut line| {
            let mut digits = Vec::new();
            while !line.is_empty() {
                digits.extend(plain_or_spelt_digit(line));
                line = &line[token_at(line).len()..];
            }
            digits
        })
    })
    .by_lines(),
    Mistake::part2("replaces the words with digits, from one up to nine", |text| {
        replaced(text, WORDS.into_iter(), |line, word, digit| {
            line.replace(word, &digit.to_string())
        })
    })
    .by_lines(),
    Mistake::part2("replaces the words with digits, from nine down to one", |text| {
        replaced(text, WORDS.into_iter().rev(), |line, word, digit| {
            line.replace(word, &digit.to_string())
        })
    })
    .by_lines(),
    Mistake::part2(
        "looks up only the first place of each word, and misses a word that comes again",
        |text| {
            replaced(text, WORDS.into_iter(), |line, word, digit| {
                line.replacen(word, &format!("{word}{digit}{word}"), 1)
            })
        },
    )
    .by_lines(),
    Mistake::part2("misses a word that ends its line", |text| {
        total(text, |line| {
            let is_whole =
                |&at: &usize| at + token_at(&line[at..]).len() < line.len() || at + 1 == line.len();
            (0..line.len())
                .filter(is_whole)
                .filter_map(|at| plain_or_spelt_digit(&line[at..]))
                .collect()
        })
    })
    .by_lines(),
];

/// `digits_of` gives a line's digits.
fn total(text: &str, digits_of: impl Fn(&str) -> Vec<u32>) -> Result<String> {
    let value = |digits: Vec<u32>| Some(10 * digits.first()? + digits.last()?);
    text.lines().map(digits_of).map(value).sum::<Option<u32>>().into_text()
}

fn digit_at(text: &str, part: Part) -> Option<u32> {
    part.pick(plain_digit(text), plain_or_spelt_digit(text))
}

fn digits(line: &str, part: Part) -> Vec<u32> {
    (0..line.len()).filter_map(|at| digit_at(&line[at..], part)).collect()
}

/// The word that `text` starts with, or else its first character.
fn token_at(text: &str) -> &str {
    WORDS.iter().map(|(word, _)| *word).find(|word| text.starts_with(word)).unwrap_or(&text[..1])
}

fn replaced(
    text: &str,
    words: impl Iterator<Item = (&'static str, u32)> + Clone,
    replace: fn(&str, &str, u32) -> String,
) -> Result<String> {
    total(text, |line| {
        let line =
            words.clone().fold(line.to_owned(), |line, (word, digit)| replace(&line, word, digit));
        digits(&line, Part::One)
    })
}
