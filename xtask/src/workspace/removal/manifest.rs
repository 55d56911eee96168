//! The edits that a removal makes to a `Cargo.toml`.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use aoc_common::paths;
use toml_edit::{DocumentMut, Item};

use super::{Rewrite, read_exactly};
use crate::store;

/// The table that says which days each further module, benchmark or crate of a year serves.
const SERVES: [&str; 3] = ["package", "metadata", "serves"];

pub struct Manifest {
    path: PathBuf,
    original: String,
    document: DocumentMut,
    /// The document as it prints before any edit, which can differ from the original.
    unedited: String,
}

impl Manifest {
    pub fn open(path: &Path) -> Result<Self> {
        let original = read_exactly(path)?;
        let document: DocumentMut = original
            .parse()
            .with_context(|| format!("{} is not valid; mend it first", paths::shown(path)))?;
        Ok(Self { path: path.to_owned(), original, unedited: document.to_string(), document })
    }

    pub fn depends_on(&self, package: &str) -> bool {
        let kinds = ["dependencies", "dev-dependencies"];
        let tables = kinds.iter().filter_map(|kind| self.document.get(kind)?.as_table_like());
        tables.flat_map(toml_edit::TableLike::iter).any(|(name, entry)| {
            entry.get("package").and_then(Item::as_str).unwrap_or(name) == package
        })
    }

    /// Strikes `day` from the table of what serves whom, and gives the paths that now serve no day.
    pub fn forget_day(&mut self, day: u8) -> Result<Vec<PathBuf>> {
        let name = paths::shown(&self.path);
        let Some(table) = self.item(&SERVES).and_then(Item::as_table_like_mut) else {
            return Ok(Vec::new());
        };

        let mut unused = Vec::new();
        for (path, days) in table.iter_mut() {
            let days = days.as_array_mut().with_context(|| {
                format!("in {name}, {path} must serve a list of days, such as [5, 14]")
            })?;
            let count = days.len();
            days.retain(|served| served.as_integer() != Some(day.into()));
            if days.len() < count {
                days.fmt();
                unused.extend(days.is_empty().then(|| path.get().to_owned()));
            }
        }

        for path in &unused {
            let mut steps = Path::new(path).components();
            let is_inside = steps.all(|step| matches!(step, Component::Normal(_)));
            ensure!(is_inside && !path.is_empty(), "in {name}, {path:?} is not inside the year");
            table.remove(path);
        }
        Ok(unused.into_iter().map(PathBuf::from).collect())
    }

    /// Drops the tests, benchmarks and examples that are at one of `paths`.
    pub fn drop_targets(&mut self, paths: &[PathBuf]) {
        for (kind, folder) in [("test", "tests"), ("bench", "benches"), ("example", "examples")] {
            let Some(targets) = self.item(&[kind]).and_then(Item::as_array_of_tables_mut) else {
                continue;
            };
            targets.retain(|target| {
                let name = target.get("name").and_then(Item::as_str).unwrap_or_default();
                let place = Path::new(folder).join(name);
                paths.iter().all(|path| path.with_extension("") != place)
            });
        }
    }

    pub fn drop_members(&mut self, is_gone: impl Fn(&str) -> bool) {
        if let Some(members) = self.item(&["workspace", "members"]).and_then(Item::as_array_mut) {
            members.retain(|member| !member.as_str().is_some_and(&is_gone));
        }
    }

    pub fn changes(self) -> Rewrite {
        let edited = self.document.to_string();
        let after = if edited == self.unedited {
            self.original.clone()
        } else {
            store::in_the_style_of(self.original.as_bytes(), &edited)
        };

        let comments = self.original.lines().filter_map(|line| Some(&line[line.find('#')?..]));
        let dropped = comments.filter(|comment| !after.contains(comment));
        let dropped_notes = dropped.map(String::from).collect();
        Rewrite { path: self.path, before: self.original, after, dropped_notes }
    }

    /// Unlike `get_mut` on an item, this adds no key that is missing.
    fn item(&mut self, keys: &[&str]) -> Option<&mut Item> {
        let root = self.document.as_item_mut();
        keys.iter().try_fold(root, |item, key| item.as_table_like_mut()?.get_mut(key))
    }
}
