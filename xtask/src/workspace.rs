//! The checkout around the current directory, and the year crates in it.

pub mod binary;
mod git;
pub mod removal;
pub mod sample_file;
pub mod scaffold;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use aoc_common::paths;

use crate::calendar::Puzzle;
use crate::home::cookie;

pub struct Workspace {
    root: PathBuf,
}

impl Workspace {
    /// `purpose` is what needs it, for the error.
    pub fn find(purpose: &str) -> Result<Self> {
        let root = paths::workspace().with_context(|| {
            format!("{purpose} needs the workspace; run it from inside a checkout")
        })?;
        Ok(Self { root })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The years that have a crate, in order.
    pub fn years(&self) -> Result<Vec<u16>> {
        let entries = self.root.read_dir().context("cannot read the workspace")?.flatten();
        let named =
            entries.filter_map(|entry| entry.file_name().to_str()?.strip_prefix('y')?.parse().ok());
        let mut years: Vec<u16> =
            named.filter(|&year| self.year(year).join("Cargo.toml").is_file()).collect();
        years.sort_unstable();
        Ok(years)
    }

    /// A command that runs at the root.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = without_cookie(program);
        command.current_dir(&self.root);
        command
    }

    /// Brings `Cargo.lock` in step with the members, without the network. Says whether that worked.
    pub fn refresh_lock_file(&self) -> bool {
        let update = || self.command(cargo()).args(["update", "--workspace", "--offline"]).output();
        !self.root.join("Cargo.lock").exists()
            || update().is_ok_and(|output| output.status.success())
    }

    /// Keeps two commands from changing the workspace's files at once.
    pub fn lock(&self) -> Result<std::fs::File> {
        crate::store::lock(&self.root.join(".xtask.lock"))
    }

    fn year(&self, year: u16) -> PathBuf {
        self.root.join(format!("y{year}"))
    }

    /// The crate of the year's lessons, if it has any.
    pub fn lessons(&self, year: u16) -> PathBuf {
        self.root.join("xtask").join("lessons").join(year.to_string())
    }

    /// The day's file, which Rust allows to be `day06.rs` or `day06/mod.rs`.
    pub fn day_source(&self, puzzle: Puzzle) -> PathBuf {
        paths::day_source(&self.year(puzzle.year), puzzle.day)
    }

    pub fn samples(&self, puzzle: Puzzle) -> PathBuf {
        samples_in(&self.year(puzzle.year), puzzle.day)
    }

    pub fn lessons_samples(&self, puzzle: Puzzle) -> PathBuf {
        samples_in(&self.lessons(puzzle.year), puzzle.day)
    }

    /// Whether the year's list takes this day from the lessons.
    pub fn borrows(&self, puzzle: Puzzle) -> bool {
        let library = std::fs::read_to_string(self.year(puzzle.year).join("src").join("lib.rs"));
        library.is_ok_and(|library| scaffold::has_code(&library, &scaffold::lesson_entry(puzzle)))
    }

    /// Whether the year can run this day, be it the player's own or the lesson.
    pub fn runs(&self, puzzle: Puzzle) -> bool {
        self.day_source(puzzle).is_file() || self.borrows(puzzle)
    }

    /// Whether the day's `day!` seems to name a generator. Only a build can tell for sure.
    pub fn has_generator(&self, puzzle: Puzzle) -> bool {
        let source = std::fs::read_to_string(self.day_source(puzzle));
        source.is_ok_and(|source| source.contains("generator:"))
    }

    pub fn must_run(&self, puzzle: Puzzle) -> Result<()> {
        let Puzzle { year, day } = puzzle;
        ensure!(
            self.runs(puzzle),
            "{puzzle} has no solver; start one with `cargo xtask new {year} {day}`"
        );
        Ok(())
    }

    pub fn must_have_own(&self, puzzle: Puzzle) -> Result<()> {
        let Puzzle { year, day } = puzzle;
        ensure!(
            !self.borrows(puzzle),
            "{puzzle} is the lesson's, and not yours; start your own with `cargo xtask new {year} {day}`"
        );
        self.must_run(puzzle)
    }
}

fn samples_in(year: &Path, day: u8) -> PathBuf {
    year.join("samples").join(format!("day{day:02}.toml"))
}

fn cargo() -> std::ffi::OsString {
    std::env::var_os("CARGO").unwrap_or("cargo".into())
}

/// A command that is not handed the cookie.
pub fn without_cookie(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    for name in cookie::VARIABLES {
        command.env_remove(name);
    }
    command.stdin(Stdio::null());
    command
}

/// The files in the folder `path`, less what builds and killed writes leave.
///
/// Anything that cannot be listed stands for itself: a file, a link or an unreadable folder.
fn files_below(path: &Path) -> Vec<PathBuf> {
    let entries = match path.read_dir() {
        Ok(entries) if !path.is_symlink() => entries,
        _ => return vec![path.to_owned()],
    };
    let kept = entries.flatten().map(|entry| entry.path()).filter(|path| !can_be_made_again(path));

    let mut files: Vec<PathBuf> = kept.flat_map(|path| files_below(&path)).collect();
    files.sort();
    files
}

/// Whether a tool made this, from files that stand beside it. Any folder may have a cache's tag.
fn can_be_made_again(path: &Path) -> bool {
    let stands_beside = |name: &str| path.with_file_name(name).is_file();
    let is_npms = path.ends_with("node_modules") && stands_beside("package.json");
    let is_cargos = path.ends_with("target")
        && stands_beside("Cargo.toml")
        && path.join("CACHEDIR.TAG").is_file();
    is_npms || is_cargos || crate::store::is_draft(path)
}
