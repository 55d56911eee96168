//! What the hand-editable TOML files share: a version, and strict keys.

use anyhow::{Result, anyhow, bail, ensure};
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use crate::answer::clean;
use crate::text;

/// The version that every structured file is written with.
pub const VERSION: i64 = 1;

/// What a file that does not exist yet starts as.
pub fn blank() -> String {
    format!("version = {VERSION}\n")
}

/// Parses a file, and checks that this release understands it.
pub fn parse(text: &str) -> Result<DocumentMut> {
    // The parser's own message quotes the line, which could hold a cookie.
    let document: DocumentMut = text.parse().map_err(|error: toml_edit::TomlError| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        anyhow!("line {} is not TOML: {}", before.matches('\n').count() + 1, error.message())
    })?;
    match integer(document.as_table(), "version") {
        Some(VERSION) => Ok(document),
        Some(other) => {
            bail!("it has version {other}, and this release reads only version {VERSION}")
        }
        None => bail!("it must start with the line `version = {VERSION}`"),
    }
}

/// A whole number, in quotes or not.
pub fn integer(table: &dyn TableLike, key: &str) -> Option<i64> {
    let item = table.get(key)?;
    item.as_integer().or_else(|| item.as_str()?.parse().ok())
}

/// Refuses other keys than `known`, so that a misspelt answer is not silently left unchecked.
pub fn only_keys(table: &dyn TableLike, known: &[&str]) -> Result<()> {
    for (key, _) in table.iter() {
        ensure!(known.contains(&key), "`{key}` is not one of the keys {}", known.join(", "));
    }
    Ok(())
}

/// An answer, which may be written as a string or an integer.
pub fn answer(table: &dyn TableLike, key: &str) -> Result<Option<String>> {
    let Some(item) = table.get(key) else { return Ok(None) };
    match (item.as_str(), item.as_integer()) {
        (Some(text), _) => Ok(Some(clean(&text::normalise(text)))),
        (_, Some(number)) => Ok(Some(number.to_string())),
        _ => bail!("`{key}` must be a string or an integer"),
    }
}

/// The answers under `part1` and `part2`. An empty string is no answer.
pub fn answers(table: &dyn TableLike) -> Result<[Option<String>; 2]> {
    let both = [answer(table, "part1")?, answer(table, "part2")?];
    Ok(both.map(|answer| answer.filter(|text| !text.is_empty())))
}

/// The tables written as `[[key]]`.
pub fn tables<'a>(table: &'a dyn TableLike, key: &str) -> Result<Vec<&'a Table>> {
    match table.get(key).map(Item::as_array_of_tables) {
        None => Ok(Vec::new()),
        Some(Some(tables)) => Ok(tables.iter().collect()),
        Some(None) => bail!("each `{key}` must be a table with a [[double-bracketed]] heading"),
    }
}

/// Changes or adds a value, and keeps the comment beside it.
pub fn set(table: &mut Table, key: &str, value: impl Into<Value>) {
    let mut value = value.into();
    if let Some(old) = table.get(key).and_then(Item::as_value) {
        *value.decor_mut() = old.decor().clone();
    }
    table[key] = Item::Value(value);
}
