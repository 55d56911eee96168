//! The checkout around the current directory, and the year crates in it.

pub mod binary;
pub mod sample_file;
pub mod scaffold;

use std::path::PathBuf;

use anyhow::{Context, Result};
use aoc_common::paths;

use crate::calendar::Puzzle;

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

    /// Keeps two commands from changing the workspace's files at once.
    pub fn lock(&self) -> Result<std::fs::File> {
        crate::store::lock(&self.root.join(".xtask.lock"))
    }

    fn year(&self, year: u16) -> PathBuf {
        self.root.join(format!("y{year}"))
    }

    pub fn day_source(&self, puzzle: Puzzle) -> PathBuf {
        self.year(puzzle.year).join("src").join(format!("day{:02}.rs", puzzle.day))
    }

    pub fn samples(&self, puzzle: Puzzle) -> PathBuf {
        self.year(puzzle.year).join("samples").join(format!("day{:02}.toml", puzzle.day))
    }

    pub fn must_have(&self, puzzle: Puzzle) -> Result<()> {
        let Puzzle { year, day } = puzzle;
        anyhow::ensure!(
            self.day_source(puzzle).is_file(),
            "{puzzle} has no solver; start one with `cargo xtask new {year} {day}`"
        );
        Ok(())
    }
}
