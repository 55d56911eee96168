//! Works out what goes with a day or a year, in an order that builds after every step.

mod carry_out;
mod library;
pub mod losses;
mod manifest;
mod users;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use aoc_common::paths;

use self::manifest::Manifest;
use super::{Workspace, scaffold};
use crate::calendar::Puzzle;

pub enum Step {
    Rewrite(Rewrite),
    /// A file or a folder.
    Delete(PathBuf),
}

/// A change to a file that stays.
pub struct Rewrite {
    pub path: PathBuf,
    before: String,
    after: String,
    /// The comments and attributes that go with what is taken out.
    dropped_notes: Vec<String>,
}

pub struct Plan {
    year: u16,
    /// Whatever uses something goes before it.
    pub steps: Vec<Step>,
    /// The modules that leave a year which stays.
    modules: Vec<String>,
}

impl Plan {
    pub fn for_year(workspace: &Workspace, year: u16) -> Result<Self> {
        let mut plan = Self { year, steps: Vec::new(), modules: Vec::new() };
        let folder = workspace.year(year);
        if !paths::exists(&folder)? {
            return Ok(plan);
        }
        if let Some(user) = users::years_using(workspace, year)?.first() {
            bail!(
                "y{user}/Cargo.toml uses y{year}, so nothing is removed; change or remove that first"
            );
        }

        plan.drop_members(workspace, std::slice::from_ref(&folder))?;
        plan.steps.push(Step::Delete(folder));
        Ok(plan)
    }

    pub fn for_day(workspace: &Workspace, puzzle: Puzzle) -> Result<Self> {
        let folder = workspace.year(puzzle.year);
        let source = folder.join("src");
        let day = format!("day{:02}", puzzle.day);

        let mut manifest = Manifest::open(&folder.join("Cargo.toml"))?;
        let mut served = manifest.forget_day(puzzle.day)?;
        served.extend(["tests", "benches", "examples"].map(|kind| Path::new(kind).join(&day)));
        manifest.drop_targets(&served);
        let served = served.iter().flat_map(|path| file_and_folder(&folder.join(path)));
        let (shared, dependants): (Vec<_>, Vec<_>) =
            served.partition(|path| path.starts_with(&source));

        let mut modules: Vec<String> = shared.iter().filter_map(|path| stem(path)).collect();
        modules.dedup();
        modules.push(day.clone());
        let library =
            library::without(&source.join("lib.rs"), &modules, &scaffold::lesson_entry(puzzle))?;

        let mut plan = Self { year: puzzle.year, steps: Vec::new(), modules };
        plan.drop_members(workspace, &dependants)?;
        plan.rewrite(manifest.changes());
        plan.delete(dependants);
        plan.rewrite(library);
        plan.delete(shared);
        plan.delete(Some(workspace.samples(puzzle)).filter(|path| is_there(path)));
        // The day's own file goes last, so that running the command again finishes the job.
        plan.delete(file_and_folder(&source.join(day)));
        Ok(plan)
    }

    /// The files that would be deleted, less what builds leave.
    pub fn doomed_files(&self) -> Vec<PathBuf> {
        let deleted = self.steps.iter().filter_map(|step| match step {
            Step::Delete(path) => Some(path),
            Step::Rewrite(_) => None,
        });
        deleted.flat_map(|path| super::files_below(path)).collect()
    }

    fn drop_members(&mut self, workspace: &Workspace, folders: &[PathBuf]) -> Result<()> {
        let mut manifest = Manifest::open(&workspace.root.join("Cargo.toml"))?;
        manifest.drop_members(|member| {
            let member = workspace.root.join(member);
            folders.iter().any(|folder| member.starts_with(folder))
        });
        self.rewrite(manifest.changes());
        Ok(())
    }

    fn rewrite(&mut self, rewrite: Rewrite) {
        if rewrite.after != rewrite.before {
            self.steps.push(Step::Rewrite(rewrite));
        }
    }

    fn delete(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        self.steps.extend(paths.into_iter().map(Step::Delete));
    }
}

/// A source file exactly as it is, byte order mark and line ends included. A missing one is empty.
fn read_exactly(path: &Path) -> Result<String> {
    if !paths::exists(path)? {
        return Ok(String::new());
    }
    std::fs::read_to_string(path).with_context(|| format!("cannot read {}", paths::shown(path)))
}

/// The folder `path` and the file `path.rs`, as far as they exist.
fn file_and_folder(path: &Path) -> Vec<PathBuf> {
    let both = [path.with_extension(""), path.with_extension("rs")];
    both.into_iter().filter(|path| is_there(path)).collect()
}

/// Unlike `exists`, this counts a dangling link.
fn is_there(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn stem(path: &Path) -> Option<String> {
    Some(path.file_stem()?.to_str()?.to_owned())
}
