//! Changes to a year's file of accepted answers and wrong guesses.

use std::path::PathBuf;

use anyhow::{Context, Result};
use aoc_common::Part;
use aoc_common::answers::{self, Guess, Record};
use aoc_common::document;
use aoc_common::paths::{self, Inputs};
use aoc_common::terminal::notice;
use toml_edit::{Item, Table, value};

use crate::calendar::Puzzle;
use crate::store::{self, Readers};

/// One day's entry.
pub struct Ledger {
    pub path: PathBuf,
    day: u8,
}

impl Ledger {
    pub fn of(puzzle: Puzzle) -> Result<Self> {
        Ok(Self { path: Inputs::locate()?.answers(puzzle.year), day: puzzle.day })
    }

    pub fn record(&self) -> Result<Record> {
        Ok(answers::load(&self.path)?.remove(&self.day).unwrap_or_default())
    }

    /// Notes an accepted answer. One that is there already stays, since it may be another account's.
    pub fn accept(&self, part: Part, answer: &str) -> Result<()> {
        self.edit(|table, record| {
            match &record.accepted[part as usize] {
                None => table[&format!("part{part}")] = value(answer),
                Some(known) if known == answer => {}
                Some(known) => notice(format_args!(
                    "the site accepted {answer} for part {part}, but {} says {known}; edit it if the site is right",
                    paths::shown(&self.path)
                )),
            }
            Some(())
        })
    }

    pub fn reject(&self, guess: &Guess) -> Result<()> {
        let mut entry = Table::new();
        entry["part"] = value(guess.part as i64 + 1);
        entry["answer"] = value(&guess.answer);
        if let Some(hint) = guess.hint {
            entry["hint"] = value(hint.words());
        }
        self.edit(|table, _| {
            table
                .entry("wrong")
                .or_insert(toml_edit::array())
                .as_array_of_tables_mut()?
                .push(entry);
            Some(())
        })
    }

    /// Reads, changes and writes under a lock, so that two writers lose nothing.
    fn edit(&self, change: impl FnOnce(&mut Table, Record) -> Option<()>) -> Result<()> {
        let _lock = store::lock(&self.path.with_file_name(".answers.lock"))?;
        let (mut document, mut records) = match answers::open(&self.path)? {
            Some(opened) => opened,
            None => (document::blank().parse()?, Default::default()),
        };
        let before = document.to_string();
        let record = records.remove(&self.day).unwrap_or_default();
        let table = document
            .entry(&answers::key(self.day))
            .or_insert(Item::Table(Table::new()))
            .as_table_mut();
        table
            .and_then(|table| change(table, record))
            .context("the answers file has an unexpected shape")?;
        let after = document.to_string();
        if after == before { Ok(()) } else { store::write(&self.path, after, Readers::Anyone) }
    }
}
