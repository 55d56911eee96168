//! A year's file of accepted answers and wrong guesses.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail};
use toml_edit::{DocumentMut, Item, Table};

use crate::number::Number;
use crate::{Part, document, paths, text};

/// The `hint` of a guess that is right for another account's input.
pub const SOMEONE_ELSES: &str = "someone else's";

/// What the site has said about one day.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdicts {
    /// The right answer of each part.
    pub accepted: [Option<String>; 2],
    /// The wrong answers, oldest first.
    pub wrong: Vec<Guess>,
}

/// An answer that the site called wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    /// The part that it was sent for.
    pub part: Part,
    /// What was sent.
    pub answer: String,
    /// Which way it was off, if the site said.
    pub bound: Option<Bound>,
    /// It is right for another input, so perhaps only the cookie was of the wrong account.
    pub someone_elses: bool,
}

/// Which way a wrong number was off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// The answer is lower.
    TooHigh,
    /// The answer is higher.
    TooLow,
}

impl Bound {
    /// As the site and the file say it.
    pub fn words(self) -> &'static str {
        match self {
            Self::TooHigh => "too high",
            Self::TooLow => "too low",
        }
    }
}

impl Guess {
    /// Whether this guess shows that `answer` is wrong too.
    pub fn rules_out(&self, answer: &str) -> bool {
        let beyond = self.bound.map(|bound| match bound {
            Bound::TooHigh => Ordering::Greater,
            Bound::TooLow => Ordering::Less,
        });
        self.is_repeated_by(answer) || (beyond.is_some() && self.order_of(answer) == beyond)
    }

    /// `812.0` repeats `812`. The reverse may be the mended form, and so may `0812`.
    pub fn is_repeated_by(&self, answer: &str) -> bool {
        let is_padded = answer.trim_start_matches('+').starts_with(&self.answer);
        answer == self.answer || (is_padded && self.order_of(answer) == Some(Ordering::Equal))
    }

    fn order_of(&self, answer: &str) -> Option<Ordering> {
        Some(Number::parse(answer)?.compare(&Number::parse(&self.answer)?))
    }

    /// What the site added to "wrong". An entry of the file holds one hint, so two take two entries.
    pub fn hints(&self) -> Vec<&'static str> {
        let bound = self.bound.map(Bound::words);
        bound.into_iter().chain(self.someone_elses.then_some(SOMEONE_ELSES)).collect()
    }
}

/// The verdicts by day. A missing file has none.
pub fn load(path: &Path) -> Result<BTreeMap<u8, Verdicts>> {
    Ok(open(path)?.map(|(_, days)| days).unwrap_or_default())
}

/// The file as a document to edit, with its verdicts.
pub fn open(path: &Path) -> Result<Option<(DocumentMut, BTreeMap<u8, Verdicts>)>> {
    let Some(text) = text::read_if_present(path)? else { return Ok(None) };
    let read = || {
        let document = document::parse(&text)?;
        days(&document).map(|days| Some((document, days)))
    };
    read().with_context(|| format!("{} is damaged; mend it or move it away", paths::shown(path)))
}

/// The name of a day's table.
pub fn key(day: u8) -> String {
    format!("day{day:02}")
}

fn days(document: &DocumentMut) -> Result<BTreeMap<u8, Verdicts>> {
    let days = document.iter().filter(|&(name, _)| name != "version");
    days.map(|(name, item)| {
        let day = (1..=25).find(|&day| key(day) == name);
        let day =
            day.with_context(|| format!("`{name}` is not a day with two digits, such as day07"))?;
        Ok((day, verdicts(item).with_context(|| format!("in [{name}]"))?))
    })
    .collect()
}

fn verdicts(item: &Item) -> Result<Verdicts> {
    let table = item.as_table().context("a day must be a table with a [heading]")?;
    document::only_keys(table, &["part1", "part2", "wrong"])?;
    let mut wrong: Vec<Guess> = Vec::new();
    for entry in document::tables(table, "wrong")? {
        let guess = guess(entry)?;
        let same = |last: &Guess| (last.part, &last.answer) == (guess.part, &guess.answer);
        match wrong.last_mut() {
            Some(last) if guess.someone_elses && last.bound.is_some() && same(last) => {
                last.someone_elses = true;
            }
            _ => wrong.push(guess),
        }
    }
    Ok(Verdicts { accepted: document::answers(table)?, wrong })
}

fn guess(table: &Table) -> Result<Guess> {
    document::only_keys(table, &["part", "answer", "hint"])?;
    let part = match document::integer(table, "part") {
        Some(1) => Part::One,
        Some(2) => Part::Two,
        _ => bail!("a wrong guess needs `part = 1` or `part = 2`"),
    };
    let says = |words| table.get("hint").and_then(Item::as_str) == Some(words);
    let guess = Guess {
        part,
        answer: document::answer(table, "answer")?.context("a wrong guess needs an `answer`")?,
        bound: [Bound::TooHigh, Bound::TooLow].into_iter().find(|bound| says(bound.words())),
        someone_elses: says(SOMEONE_ELSES),
    };
    if table.contains_key("hint") && guess.hints().is_empty() {
        bail!("`hint` must be \"too high\", \"too low\" or \"someone else's\"");
    }
    Ok(guess)
}
