//! The player's own input: the file that they name, or else the fetched one.

use std::path::Path;

use anyhow::{Context, Result};
use aoc_common::{paths, text};

use crate::cache;
use crate::calendar::Puzzle;

pub struct Input {
    /// What messages call it.
    pub name: String,
    pub text: String,
}

impl Input {
    /// `named` is the value of the command's `flag`, where `-` is standard input.
    pub fn read(named: Option<&Path>, puzzle: Puzzle, flag: &str) -> Result<Self> {
        let path = named.map_or_else(|| cache::input_path(puzzle), |path| Ok(path.into()))?;
        let (name, bytes) = if path.as_os_str() == "-" {
            ("standard input".into(), text::read_limited(std::io::stdin()))
        } else {
            (paths::shown(&path), text::read_file_or_pipe(&path))
        };

        let text = bytes.and_then(|bytes| text::input(&bytes)).with_context(|| {
            if named.is_some() {
                return format!("cannot use {name}");
            }
            let fetch = format!("{} fetch {} {}", paths::xtask(), puzzle.year, puzzle.day);
            format!("name your input with {flag} FILE, or get it with `{fetch}`, since {name} cannot be used")
        })?;
        Ok(Self { name, text })
    }
}
