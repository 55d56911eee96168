//! A year's file of accepted answers and wrong guesses.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail};
use toml_edit::{DocumentMut, Item, Table};

use crate::Part;
use crate::{document, paths, text};

/// What the site has said about one day.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub accepted: [Option<String>; 2],
    pub wrong: Vec<Guess>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    pub part: Part,
    pub answer: String,
    pub hint: Option<Hint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    TooHigh,
    TooLow,
    /// Perhaps only the cookie was of the wrong account.
    SomeoneElses,
}

impl Hint {
    pub fn words(self) -> &'static str {
        match self {
            Self::TooHigh => "too high",
            Self::TooLow => "too low",
            Self::SomeoneElses => "someone else's",
        }
    }
}

/// Whether a solver's answer is the known one.
///
/// `None` for a picture against a known answer that the site has `accepted`: that one is the letters
/// which a person read in the picture.
pub fn compare(answer: &str, known: &str, accepted: bool) -> Option<bool> {
    let answer = answer.trim_end_matches('\n');
    let unreadable = accepted && answer.contains('\n') && !known.contains('\n');
    (!unreadable).then(|| answer == known)
}

/// The records by day. A missing file has none.
pub fn load(path: &Path) -> Result<BTreeMap<u8, Record>> {
    Ok(open(path)?.map(|(_, records)| records).unwrap_or_default())
}

/// The file as a document to edit, with its records.
pub fn open(path: &Path) -> Result<Option<(DocumentMut, BTreeMap<u8, Record>)>> {
    let Some(text) = text::read_if_present(path)? else { return Ok(None) };
    let read = || {
        let document = document::parse(&text)?;
        records(&document).map(|records| Some((document, records)))
    };
    read().with_context(|| format!("{} is damaged; mend it or move it away", paths::shown(path)))
}

/// The name of a day's table.
pub fn key(day: u8) -> String {
    format!("day{day:02}")
}

fn records(document: &DocumentMut) -> Result<BTreeMap<u8, Record>> {
    let days = document.iter().filter(|&(name, _)| name != "version");
    days.map(|(name, item)| {
        let day = (1..=25).find(|&day| key(day) == name);
        let day =
            day.with_context(|| format!("`{name}` is not a day with two digits, such as day07"))?;
        Ok((day, record(item).with_context(|| format!("in [{name}]"))?))
    })
    .collect()
}

fn record(item: &Item) -> Result<Record> {
    let table = item.as_table().context("a day must be a table with a [heading]")?;
    document::only_keys(table, &["part1", "part2", "wrong"])?;
    let wrong = document::tables(table, "wrong")?.into_iter().map(guess).collect::<Result<_>>()?;
    Ok(Record { accepted: document::answers(table)?, wrong })
}

fn guess(table: &Table) -> Result<Guess> {
    document::only_keys(table, &["part", "answer", "hint"])?;
    let part = match document::integer(table, "part") {
        Some(1) => Part::One,
        Some(2) => Part::Two,
        _ => bail!("a wrong guess needs `part = 1` or `part = 2`"),
    };
    let hint = table.get("hint").map(|item| {
        let mut hints = [Hint::TooHigh, Hint::TooLow, Hint::SomeoneElses].into_iter();
        let hint = hints.find(|hint| item.as_str() == Some(hint.words()));
        hint.context("`hint` must be \"too high\", \"too low\" or \"someone else's\"")
    });
    let answer = document::answer(table, "answer")?.context("a wrong guess needs an `answer`")?;
    Ok(Guess { part, answer, hint: hint.transpose()? })
}
