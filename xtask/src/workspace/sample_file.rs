//! Reads a day's samples file, and adds to it.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail};
use aoc_common::samples::{self, Sample};
use aoc_common::terminal::notice;
use aoc_common::{Part, document, paths, text};
use toml_edit::{Array, DocumentMut, Table};

use super::Workspace;
use crate::calendar::Puzzle;
use crate::store::{self, Readers};

/// A day's parameters, by the names of their flags.
pub type Params = BTreeMap<String, String>;

/// What the user says about a sample.
pub struct Entry {
    pub text: String,
    pub params: Params,
    pub answers: [Option<String>; 2],
}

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

/// Adds a sample, or adds to the one that the entry describes. Gives its number.
pub fn add(workspace: &Workspace, puzzle: Puzzle, entry: &Entry) -> Result<usize> {
    let _lock = workspace.lock()?;
    let path = workspace.samples(puzzle);
    let (file, samples) = open(&path)?;
    let mut document: DocumentMut = file.parse()?;
    let tables = document
        .entry("sample")
        .or_insert(toml_edit::array())
        .as_array_of_tables_mut()
        .context("the samples are not tables")?;

    let same = entry.describes(&samples)?;
    let is_placeholder = |number: &usize| samples.iter().all(|sample| sample.number != *number);
    let number = same
        .map(|sample| sample.number)
        .or((1..=tables.len()).find(is_placeholder))
        .unwrap_or_else(|| {
            tables.push(Table::new());
            tables.len()
        });
    let table = tables.get_mut(number - 1).context("the sample has gone")?;
    for (part, answer) in Part::BOTH.into_iter().zip(&entry.answers) {
        match (same.and_then(|sample| sample.expected[part as usize].as_ref()), answer) {
            (None, Some(answer)) => document::set(table, &format!("part{part}"), answer),
            (Some(known), Some(answer)) if known != answer => bail!(
                "sample {number} already expects {known} for part {part}; edit {} to change that",
                paths::shown(&path)
            ),
            _ => {}
        }
    }
    let known = same.map(params_of).unwrap_or_default();
    // A further sample of one text keeps the parameters that the entry does not change.
    let twin = samples.iter().find(|sample| same.is_none() && sample.text == entry.text);
    let mut params = twin.map(params_of).unwrap_or_default();
    params.extend(entry.params.clone());
    let mut added = params.iter().filter(|(name, _)| !known.contains_key(*name)).peekable();
    if added.peek().is_some() {
        let mut args = table
            .get("args")
            .and_then(|args| args.as_array())
            .map_or_else(Array::new, Array::clone);
        args.extend(added.map(|(name, value)| {
            if value.is_empty() { format!("--{name}") } else { format!("--{name}={value}") }
        }));
        document::set(table, "args", args);
    }
    if same.is_none() {
        document::set(table, "text", format!("{}\n", entry.text));
    }
    store::write_text(&path, &document.to_string(), Readers::Anyone)?;
    Ok(number)
}

/// Says so if the day does not name its samples file, since then no sample runs.
pub fn remind_to_declare(workspace: &Workspace, puzzle: Puzzle) -> Result<()> {
    let source = workspace.day_source(puzzle);
    if !text::read_if_present(&source)?.is_some_and(|code| code.contains("samples:")) {
        notice(format_args!(
            "add `samples: \"../samples/day{:02}.toml\"` to the day! in {}",
            puzzle.day,
            paths::shown(&source)
        ));
    }
    Ok(())
}

impl Entry {
    /// The saved sample that is meant, if any. Its parameters need not be repeated.
    fn describes<'a>(&self, samples: &'a [Sample]) -> Result<Option<&'a Sample>> {
        let same_text = || samples.iter().filter(|sample| sample.text == self.text);
        if let Some(exact) = same_text().find(|sample| params_of(sample) == self.params) {
            return Ok(Some(exact));
        }
        // With a new answer, a new parameter makes a new sample: the old answers may not hold under it.
        let adds_no_answer = |sample: &Sample| {
            self.answers.iter().zip(&sample.expected).all(|(new, old)| new.is_none() || new == old)
        };
        let fits = |sample: &&Sample| {
            let known = params_of(sample);
            self.params.iter().all(|(name, value)| {
                known.get(name).map_or_else(|| adds_no_answer(sample), |known| known == value)
            })
        };
        match same_text().filter(fits).collect::<Vec<_>>()[..] {
            [] => Ok(None),
            [sample] => Ok(Some(sample)),
            [first, second, ..] => bail!(
                "samples {} and {} both have this text; say which with --set NAME=VALUE",
                first.number,
                second.number
            ),
        }
    }
}

/// Reads `--size=7` and `--size 7` alike.
fn params_of(sample: &Sample) -> Params {
    let (mut params, mut args) = (Params::new(), sample.args.iter().peekable());
    while let Some(arg) = args.next() {
        let (name, value) = arg.split_once('=').unwrap_or_else(|| {
            (arg, args.next_if(|next| !next.starts_with("--")).map_or("", String::as_str))
        });
        params.insert(name.trim_start_matches('-').replace('_', "-"), value.to_owned());
    }
    params
}
