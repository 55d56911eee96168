//! Reads a day's samples file, and adds to it.

use std::path::Path;

use anyhow::{Context, Result, bail};
use aoc_common::Part;
use aoc_common::samples::{self, Sample};
use aoc_common::{document, paths, text};
use toml_edit::{DocumentMut, Table, value};

use crate::store::{self, Readers};

fn open(path: &Path) -> Result<(String, Vec<Sample>)> {
    let file = text::read_if_present(path)?.unwrap_or_else(document::blank);
    let samples = samples::parse(&file)
        .with_context(|| format!("{} is not valid; mend it first", paths::shown(path)))?;
    Ok((file, samples))
}

/// The samples. A missing file has none.
pub fn load(path: &Path) -> Result<Vec<Sample>> {
    Ok(open(path)?.1)
}

/// Adds a sample, or the answers that an equal one lacks. Gives its number.
pub fn add(path: &Path, text: &str, answers: &[Option<String>; 2]) -> Result<usize> {
    let (file, samples) = open(path)?;
    let mut document: DocumentMut = file.parse()?;
    let tables = document
        .entry("sample")
        .or_insert(toml_edit::array())
        .as_array_of_tables_mut()
        .context("the samples are not tables")?;

    let same = samples.iter().find(|sample| sample.text == text && sample.args.is_empty());
    let is_placeholder = |number: &usize| samples.iter().all(|sample| sample.number != *number);
    let number = same
        .map(|sample| sample.number)
        .or((1..=tables.len()).find(is_placeholder))
        .unwrap_or_else(|| {
            tables.push(Table::new());
            tables.len()
        });
    let table = tables.get_mut(number - 1).context("the sample has gone")?;
    for (part, answer) in Part::BOTH.into_iter().zip(answers) {
        match (same.and_then(|sample| sample.expected[part as usize].as_ref()), answer) {
            (None, Some(answer)) => table[&format!("part{part}")] = value(answer),
            (Some(known), Some(answer)) if known != answer => {
                bail!(
                    "sample {number} already expects {known} for part {part}; edit {} to change that",
                    paths::shown(path)
                )
            }
            _ => {}
        }
    }
    if same.is_none() {
        table["text"] = value(format!("{text}\n"));
    }
    store::write(path, document.to_string(), Readers::Anyone)?;
    Ok(number)
}
