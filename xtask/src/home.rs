//! What is kept for the user outside the repository: the cookie, the settings and some state.

pub mod cookie;
pub mod lockout;
pub mod settings;

use std::path::PathBuf;

use anyhow::Result;
use aoc_common::paths;
use directories::ProjectDirs;

/// The folder of the cookie and the settings. On Windows it does not roam to other machines.
pub fn config() -> Result<PathBuf> {
    paths::home(ProjectDirs::config_local_dir)
}

/// The folder of what can be lost with no harm: locks, times and cached leaderboards.
pub fn state() -> Result<PathBuf> {
    Ok(paths::home(ProjectDirs::cache_dir)?.join("state"))
}

/// A variable's text. An empty one counts as unset.
pub fn variable(name: &str) -> Option<String> {
    let text = std::env::var_os(name)?.to_string_lossy().into_owned();
    (!text.trim().is_empty()).then_some(text)
}
