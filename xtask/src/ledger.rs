//! Changes to a year's file of accepted answers and wrong guesses.

use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use aoc_common::paths::{self, Inputs};
use aoc_common::verdicts::{self, Guess, Verdicts};
use aoc_common::{Part, answer, document};
use toml_edit::{Item, Table, value};

use crate::calendar::Puzzle;
use crate::store::{self, Readers};

/// One day's entry.
pub struct Ledger {
    path: PathBuf,
    day: u8,
}

impl Ledger {
    pub fn of(puzzle: Puzzle) -> Result<Self> {
        Ok(Self { path: Inputs::locate()?.answers(puzzle.year), day: puzzle.day })
    }

    /// The file, for messages.
    pub fn name(&self) -> String {
        paths::shown(&self.path)
    }

    pub fn verdicts(&self) -> Result<Verdicts> {
        Ok(verdicts::load(&self.path)?.remove(&self.day).unwrap_or_default())
    }

    pub fn must_be_writable(&self) -> Result<()> {
        store::must_be_writable(&self.path)?;
        self.lock().map(drop)
    }

    /// Refuses the `answers` on a page if one differs from the one that is recorded.
    pub fn must_be_of_this_account(&self, answers: &[String]) -> Result<()> {
        // A damaged file is reported where an answer is to go into it.
        let accepted = self.verdicts().unwrap_or_default().accepted;
        for ((part, shown), known) in Part::BOTH.into_iter().zip(answers).zip(accepted) {
            if let Some(known) =
                known.filter(|known| answer::same(known, shown).is_ok_and(|same| !same))
            {
                bail!(
                    "the page has {shown} for part {part}, but {} has {known}, so the cookie is of another account. Give each account its own AOC_INPUTS, or mend the file",
                    self.name()
                );
            }
        }
        Ok(())
    }

    /// Notes an accepted answer. One that is there already stays.
    pub fn accept(&self, part: Part, answer: &str) -> Result<()> {
        self.edit(|table, known| {
            if known.accepted[part as usize].is_none() {
                document::set(table, &format!("part{part}"), answer);
            }
            Some(())
        })
    }

    pub fn reject(&self, guess: &Guess) -> Result<()> {
        let entry = |hint: Option<&str>| {
            let mut entry = Table::new();
            entry["part"] = value(guess.part as i64 + 1);
            entry["answer"] = value(&guess.answer);
            entry.extend(hint.map(|hint| ("hint", hint)));
            entry
        };
        let mut entries: Vec<Table> = guess.hints().into_iter().map(Some).map(entry).collect();
        if entries.is_empty() {
            entries.push(entry(None));
        }
        self.edit(|table, _| {
            let wrong = table.entry("wrong").or_insert(toml_edit::array());
            wrong.as_array_of_tables_mut()?.extend(entries);
            Some(())
        })
    }

    fn lock(&self) -> Result<File> {
        store::lock(&self.path.with_file_name(".answers.lock"))
    }

    /// Reads, changes and writes under a lock, so that two writers lose nothing.
    fn edit(&self, change: impl FnOnce(&mut Table, Verdicts) -> Option<()>) -> Result<()> {
        let _lock = self.lock()?;
        let (mut document, mut days) = match verdicts::open(&self.path)? {
            Some(opened) => opened,
            None => (document::blank().parse()?, std::collections::BTreeMap::new()),
        };
        let before = document.to_string();
        let known = days.remove(&self.day).unwrap_or_default();
        let table = document
            .entry(&verdicts::key(self.day))
            .or_insert(Item::Table(Table::new()))
            .as_table_mut();
        table
            .and_then(|table| change(table, known))
            .context("the answers file has an unexpected shape")?;
        let after = document.to_string();
        if after == before {
            return Ok(());
        }
        store::write_text(&self.path, &after, Readers::Anyone)
    }
}
