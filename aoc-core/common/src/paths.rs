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

/// A day's source in the crate at `year`. Rust takes `day06.rs` or `day06/mod.rs`, but not both.
pub fn day_source(year: &Path, day: u8) -> PathBuf {
    let module = year.join("src").join(format!("day{day:02}"));
    let in_a_folder = module.join("mod.rs");
    if in_a_folder.is_file() { in_a_folder } else { module.with_extension("rs") }
}

/// How the user starts a task from here.
pub fn xtask() -> &'static str {
    if workspace().is_some() { "cargo xtask" } else { "xtask" }
}

/// `path` as short as it can be said from the current directory.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = path.strip_prefix(here).ok().filter(|rest| !rest.as_os_str().is_empty());
    with_slashes(short.unwrap_or(path))
}

/// `path` with `/` between its steps, which Windows takes too, so that paths look alike everywhere.
pub fn with_slashes(path: &Path) -> String {
    let text = path.display().to_string();
    if !cfg!(windows) {
        return text;
    }
    // A canonical path starts with a prefix that works only with backslashes.
    let plain = text.replace(r"\\?\UNC\", r"\\").replace(r"\\?\", "");
    plain.replace('\\', "/")
}

/// What keeps a stored file from being used, where a fresh copy would be no cure.
#[derive(Debug)]
pub enum Blocked {
    /// The file or a folder above it is this link, whose target is missing.
    DanglingLink(PathBuf),
    /// The file is as git-crypt leaves it in a locked clone.
    Encrypted,
    /// It is a pipe or a device, and opening it could wait for ever.
    Pipe,
}

impl std::fmt::Display for Blocked {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::DanglingLink(link) => write!(
                f,
                "{} is a dangling link to {}; put that back, or remove the link",
                shown(link),
                link.read_link().unwrap_or_default().display()
            ),
            Self::Encrypted => f.write_str("it is encrypted by git-crypt; run `git-crypt unlock`"),
            Self::Pipe => f.write_str("it is a pipe or a device; put a plain file in its place"),
        }
    }
}

impl std::error::Error for Blocked {}

/// Whether anything is at `path`. A dangling link on the way is an error, and not an absence.
pub fn exists(path: &Path) -> Result<bool> {
    if path.try_exists()? {
        return Ok(true);
    }
    match path.components().as_path().ancestors().find(|step| step.is_symlink() && !step.exists()) {
        Some(link) => Err(Blocked::DanglingLink(link.to_owned()).into()),
        None => Ok(false),
    }
}

/// Refuses what is at `path` if it is neither a file nor a folder.
pub fn must_not_be_a_pipe(path: &Path) -> Result<(), Blocked> {
    let is_pipe = path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir());
    if is_pipe { Err(Blocked::Pipe) } else { Ok(()) }
}

/// The folder of inputs, and of what is kept beside them.
#[derive(Clone, Debug)]
pub struct Inputs(PathBuf);

impl Inputs {
    /// `AOC_INPUTS`, or else the workspace's folder, or else the user's.
    pub fn locate() -> Result<Self> {
        let folder = match (from_variable("AOC_INPUTS"), workspace()) {
            (Some(folder), _) => folder,
            (None, Some(root)) => root.join("inputs"),
            (None, None) => home(ProjectDirs::data_dir)?.join("inputs"),
        };
        Ok(Self(folder))
    }

    /// The folder itself.
    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// The years that have a folder, in order.
    pub fn years(&self) -> Result<Vec<u16>> {
        if !exists(&self.0)? {
            return Ok(Vec::new());
        }
        let entries =
            self.0.read_dir().with_context(|| format!("cannot read {}", shown(&self.0)))?;
        let year = |entry: std::fs::DirEntry| entry.file_name().to_str()?.parse().ok();
        let mut years: Vec<u16> = entries.flatten().filter_map(year).collect();
        years.retain(|&year| year >= 2015);
        years.sort_unstable();
        Ok(years)
    }

    /// A day's input.
    pub fn input(&self, year: u16, day: u8) -> PathBuf {
        self.beside(year, day, "txt")
    }

    /// The day's file with another extension.
    pub fn beside(&self, year: u16, day: u8, extension: &str) -> PathBuf {
        self.0.join(year.to_string()).join(format!("day{day:02}.{extension}"))
    }

    /// A year's accepted answers and wrong guesses.
    pub fn answers(&self, year: u16) -> PathBuf {
        self.0.join(year.to_string()).join("answers.toml")
    }
}
