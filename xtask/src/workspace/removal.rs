//! Works out what goes with a day or a year, and takes it out in an order that always builds.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use aoc_common::{paths, text};
use toml_edit::{DocumentMut, Item};

use super::{Workspace, files_below};
use crate::calendar::Puzzle;
use crate::store::{self, Readers};

pub enum Step {
    /// A file that stays, with its new text.
    Rewrite(PathBuf, String),
    /// A file or a folder.
    Delete(PathBuf),
}

/// The steps in order. Whatever uses something goes before it.
pub struct Plan(pub Vec<Step>);

impl Plan {
    pub fn for_year(workspace: &Workspace, year: u16) -> Result<Self> {
        let (mut plan, folder) = (Self(Vec::new()), workspace.year(year));
        if paths::exists(&folder)? {
            let others = workspace.years()?.into_iter().filter(|&other| other != year);
            must_be_unused(
                others.map(|other| workspace.year(other).join("Cargo.toml")),
                &format!("y{year}"),
            )?;
            plan.drop_members(workspace, &folder)?;
            plan.0.push(Step::Delete(folder));
        }
        Ok(plan)
    }

    pub fn for_day(workspace: &Workspace, puzzle: Puzzle) -> Result<Self> {
        let (mut plan, folder) = (Self(Vec::new()), workspace.year(puzzle.year));
        let (day, source) = (format!("day{:02}", puzzle.day), folder.join("src"));
        let (library, listing) = (source.join("lib.rs"), folder.join("tests/days/main.rs"));
        let own = module(&source, &day);
        let mut others = files_below(&source);
        others.retain(|file| *file != library && !own.iter().any(|own| file.starts_with(own)));
        must_be_unused(others.iter().cloned(), &day)?;
        let import = format!("y{}::{day}", puzzle.year);
        for year in workspace.years()?.into_iter().filter(|&year| year != puzzle.year) {
            must_be_unused(files_below(&workspace.year(year).join("src")), &import)?;
        }

        // Crates inside the year, and its tests, benchmarks and examples.
        let goes = |path: &PathBuf| stem(path) == day || uses(path, &import);
        for nested in entries(&folder)
            .into_iter()
            .filter(|path| path.join("Cargo.toml").is_file())
            .filter(goes)
        {
            plan.drop_members(workspace, &nested)?;
            plan.0.push(Step::Delete(nested));
        }
        plan.drop_lines(&listing, &[&day])?;
        let kinds = ["tests", "tests/days", "benches", "examples"];
        let mut targets: Vec<PathBuf> =
            kinds.iter().flat_map(|kind| entries(&folder.join(kind))).collect();
        targets.retain(|path| !listing.starts_with(path) && goes(path));
        plan.drop_targets(&folder, &targets)?;
        plan.0.extend(targets.into_iter().map(Step::Delete));

        let is_orphan = |name: &&str| {
            let (files, path) = (module(&source, name), format!("crate::{name}"));
            let mut outside =
                others.iter().filter(|other| !files.iter().any(|own| other.starts_with(own)));
            own.iter().any(|file| uses(file, &path))
                && !outside.any(|file| uses(file, &path) || uses(file, &format!("super::{name}")))
        };
        let siblings = entries(&source);
        let shared = siblings.iter().filter(|path| path.is_file()).map(|path| stem(path));
        let shared: Vec<&str> =
            shared.filter(|name| !name.starts_with("day")).filter(is_orphan).collect();
        plan.drop_lines(&library, &[&shared[..], &[&day]].concat())?;
        plan.0.extend(shared.iter().flat_map(|name| module(&source, name)).map(Step::Delete));
        // The day's own file goes last, so that running the command again finishes the job.
        let samples =
            Some(workspace.samples(puzzle)).filter(|path| path.symlink_metadata().is_ok());
        plan.0.extend(samples.into_iter().chain(own).map(Step::Delete));
        Ok(plan)
    }

    pub fn doomed_files(&self) -> Vec<PathBuf> {
        let deleted = self.0.iter().filter_map(|step| match step {
            Step::Delete(path) => Some(path),
            Step::Rewrite(..) => None,
        });
        deleted.flat_map(|path| files_below(path)).collect()
    }

    /// Takes the lines that start with one of `names`, or declare it as a module, out of a listing.
    fn drop_lines(&mut self, path: &Path, names: &[&str]) -> Result<()> {
        let Some(before) = text::read_if_present(path)? else { return Ok(()) };
        let mut kept: Vec<&str> = Vec::new();
        for line in before.split_inclusive('\n') {
            let code = line.trim_start().trim_start_matches("pub ").trim_start_matches("mod ");
            let lists = |name: &&str| {
                code.strip_prefix(name).is_some_and(|rest| rest.starts_with([';', ':']))
            };
            if names.iter().any(lists) && code.matches("::DAY").count() <= 1 {
                // Comments and attributes above a module belong to it.
                while kept
                    .pop_if(|above| above.starts_with("///") || above.starts_with("#["))
                    .is_some()
                {}
            } else if let Some(name) = names.iter().find(|name| mentions(line, name)) {
                bail!(
                    "{} names {name} in a way that is not known; take it out by hand first",
                    paths::shown(path)
                );
            } else {
                kept.push(line);
            }
        }
        let mut after = kept.concat();
        for newline in ["\n", "\r\n"] {
            after = after.replace(&newline.repeat(3), &newline.repeat(2));
        }
        self.rewrite(path, &before, after);
        Ok(())
    }

    fn drop_members(&mut self, workspace: &Workspace, gone: &Path) -> Result<()> {
        self.edit_manifest(&workspace.root.join("Cargo.toml"), |manifest| {
            let members = manifest.get_mut("workspace")?.get_mut("members")?.as_array_mut()?;
            members.retain(|member| {
                !member.as_str().is_some_and(|path| workspace.root.join(path).starts_with(gone))
            });
            Some(())
        })
    }

    fn drop_targets(&mut self, folder: &Path, targets: &[PathBuf]) -> Result<()> {
        self.edit_manifest(&folder.join("Cargo.toml"), |manifest| {
            for (kind, place) in [("test", "tests"), ("bench", "benches"), ("example", "examples")]
            {
                let is_gone = |name: &str| {
                    targets
                        .iter()
                        .any(|path| path.with_extension("") == folder.join(place).join(name))
                };
                if let Some(tables) = manifest
                    .get_mut(kind)
                    .filter(|item| !item.is_none())
                    .and_then(Item::as_array_of_tables_mut)
                {
                    tables.retain(|table| {
                        !table.get("name").and_then(Item::as_str).is_some_and(is_gone)
                    });
                }
            }
            Some(())
        })
    }

    fn edit_manifest(
        &mut self,
        path: &Path,
        edit: impl FnOnce(&mut DocumentMut) -> Option<()>,
    ) -> Result<()> {
        // An earlier step may have changed the same file.
        let planned = self.0.iter().rev().find_map(|step| match step {
            Step::Rewrite(other, text) if other == path => Some(text.clone()),
            _ => None,
        });
        let Some(text) = planned.or(text::read_if_present(path)?) else { return Ok(()) };
        let mut manifest: DocumentMut = text
            .parse()
            .with_context(|| format!("{} is not valid; mend it first", paths::shown(path)))?;
        let before = manifest.to_string();
        edit(&mut manifest);
        self.rewrite(path, &before, manifest.to_string());
        Ok(())
    }

    fn rewrite(&mut self, path: &Path, before: &str, after: String) {
        self.0.extend((after != before).then(|| Step::Rewrite(path.to_owned(), after)));
    }
}

impl Step {
    pub fn take(&self, workspace: &Workspace) -> Result<()> {
        match self {
            Self::Rewrite(path, text) => store::write(path, text, Readers::Anyone),
            Self::Delete(path) => {
                // Half a folder could break the build, so it leaves all at once.
                let trash = workspace.root.join(".xtask-trash");
                let _ = fs::remove_dir_all(&trash);
                let moved =
                    fs::create_dir(&trash).and_then(|()| fs::rename(path, trash.join("gone")));
                moved
                    .and(fs::remove_dir_all(&trash))
                    .with_context(|| format!("cannot remove {}", paths::shown(path)))
            }
        }
    }
}

fn must_be_unused(files: impl IntoIterator<Item = PathBuf>, name: &str) -> Result<()> {
    match files.into_iter().find(|file| uses(file, name)) {
        Some(user) => bail!(
            "{} uses {name}, so nothing is removed; change or remove that first",
            paths::shown(&user)
        ),
        None => Ok(()),
    }
}

/// Whether the code of a file, or of any in a folder, has `name` as a whole word.
fn uses(path: &Path, name: &str) -> bool {
    let is_code =
        |file: &PathBuf| file.extension().is_some_and(|kind| kind == "rs") || file == path;
    let mut texts = files_below(path)
        .into_iter()
        .filter(is_code)
        .filter_map(|file| fs::read_to_string(file).ok());
    texts.any(|text| text.lines().any(|line| mentions(line, name)))
}

fn mentions(line: &str, name: &str) -> bool {
    let (code, is_word) =
        (line.split("//").next().unwrap_or(line), |c: char| c.is_alphanumeric() || c == '_');
    code.match_indices(name).any(|(at, _)| {
        !code[..at].ends_with(is_word) && !code[at + name.len()..].starts_with(is_word)
    })
}

/// A module's folder and its file, as far as they exist.
fn module(source: &Path, name: &str) -> Vec<PathBuf> {
    let both = [source.join(name), source.join(format!("{name}.rs"))];
    both.into_iter().filter(|path| path.symlink_metadata().is_ok()).collect()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut all: Vec<PathBuf> =
        folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    all.sort();
    all
}

fn stem(path: &Path) -> &str {
    path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}
