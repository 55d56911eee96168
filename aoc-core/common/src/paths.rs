//! Where things live. It is all found at run time, so installed binaries agree with a checkout's.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use directories::ProjectDirs;

/// A path from the environment. An empty variable counts as unset.
pub fn from_variable(name: &str) -> Option<PathBuf> {
    std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// The root of the workspace around the current directory.
pub fn workspace() -> Option<PathBuf> {
    let is_root = |folder: &&Path| {
        folder.join("Cargo.toml").is_file() && folder.join("aoc-core").join("Cargo.toml").is_file()
    };
    std::env::current_dir().ok()?.ancestors().find(is_root).map(Path::to_owned)
}

/// `AOC_HOME`, or else the platform's directory that `pick` chooses.
pub fn home(pick: fn(&ProjectDirs) -> &Path) -> Result<PathBuf> {
    from_variable("AOC_HOME")
        .or_else(|| ProjectDirs::from("", "", "aoc-workspace").map(|all| pick(&all).to_owned()))
        .context("this user has no home directory; set AOC_HOME to a folder")
}

/// How the user starts a task from here.
pub fn xtask() -> &'static str {
    if workspace().is_some() { "cargo xtask" } else { "xtask" }
}

/// `path` as short as it can be said from the current directory.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = path.strip_prefix(here).ok().filter(|rest| !rest.as_os_str().is_empty());
    short.unwrap_or(path).display().to_string()
}

/// The folder of inputs, and of what is kept beside them.
#[derive(Clone, Debug)]
pub struct Inputs(PathBuf);

impl Inputs {
    pub fn locate() -> Result<Self> {
        let folder = match (from_variable("AOC_INPUTS"), workspace()) {
            (Some(folder), _) => folder,
            (None, Some(root)) => root.join("inputs"),
            (None, None) => home(ProjectDirs::data_dir)?.join("inputs"),
        };
        Ok(Self(folder))
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    pub fn input(&self, year: u16, day: u8) -> PathBuf {
        self.beside(year, day, "txt")
    }

    /// The day's file with another extension.
    pub fn beside(&self, year: u16, day: u8, extension: &str) -> PathBuf {
        self.0.join(year.to_string()).join(format!("day{day:02}.{extension}"))
    }

    pub fn answers(&self, year: u16) -> PathBuf {
        self.0.join(year.to_string()).join("answers.toml")
    }
}
