//! The copy itself. It keeps each file's whole path, so relative paths lead where they did.

use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use aoc_common::paths;
use tempfile::TempDir;

use super::neighbourhood::{Neighbourhood, is_hidden};

/// A link would not do for the nearest files: interpreters follow it back to the player's folder,
/// and a program would write through it. Past these limits, files are linked.
const MOST_COPIED_FILES: usize = 2000;
const MOST_COPIED_BYTES: u64 = 128 << 20;

pub struct Scratch {
    /// Deleting it follows no link.
    folder: TempDir,
    root: PathBuf,
}

impl Scratch {
    pub fn of(nearby: &Neighbourhood) -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        // The player's files may have been private only because their folder was.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));

        let folder = builder.prefix("xtask-").tempdir()?;
        let scratch = Self { root: folder.path().join("copy"), folder };
        scratch.fill(nearby).context("cannot copy your program to the temporary folder")?;
        Ok(scratch)
    }

    fn fill(&self, nearby: &Neighbourhood) -> Result<()> {
        // Every folder is made before any link, so that nothing is ever made through one.
        for folder in nearby.folders.iter().chain([&nearby.here]) {
            fs::create_dir_all(self.copy_of(folder))?;
        }

        let mut bytes_left = MOST_COPIED_BYTES;
        for (index, file) in nearby.files.iter().enumerate() {
            let length = file.metadata().map_or(0, |file| file.len());
            // A hidden file may hold a cookie, which must not be left lying in a copy.
            let is_copied =
                index < MOST_COPIED_FILES && length <= bytes_left / 2 && !is_hidden(file);

            // What cannot be read cannot matter to the program either.
            if is_copied {
                bytes_left -= length;
                let _ = fs::copy(file, self.copy_of(file));
            } else {
                let _ = link_file(file, self.copy_of(file));
            }
        }

        for folder in &nearby.unopened {
            let _ = link_folder(folder, self.copy_of(folder));
        }
        Ok(())
    }

    /// Where the copy of `path` is, which must start from the root.
    pub fn copy_of(&self, path: &Path) -> PathBuf {
        let mut copy = self.root.clone();
        for step in path.components() {
            match step {
                Component::Prefix(drive) => {
                    copy.push(drive.as_os_str().to_string_lossy().replace([':', '\\', '?'], ""));
                }
                Component::Normal(name) => copy.push(name),
                Component::RootDir | Component::CurDir | Component::ParentDir => {}
            }
        }
        copy
    }

    /// A folder for what a build tool makes from the copy.
    pub fn build_folder(&self) -> PathBuf {
        self.folder.path().join("build")
    }

    /// Replaces the copy of the player's `file`. It may be a link, so it is removed and not written to.
    pub fn put(&self, file: &Path, bytes: &[u8]) -> Result<()> {
        let copy = self.copy_of(file);
        let folder = copy.parent().and_then(|folder| folder.canonicalize().ok());
        let root = self.root.canonicalize()?;
        ensure!(
            folder.is_some_and(|folder| folder.starts_with(root)),
            "the folder of {} is too large to copy; move the file to a smaller one",
            paths::shown(file)
        );

        match fs::remove_file(&copy) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(cause)?,
            _ => Ok(fs::write(copy, bytes)?),
        }
    }

    /// A program's message, with the player's own paths in place of the copy's.
    pub fn with_real_paths(&self, message: &str, here: &Path) -> String {
        let root = here.ancestors().last().unwrap_or(here);
        let copy = self.copy_of(root).join("");
        message.replace(&*copy.to_string_lossy(), &root.to_string_lossy())
    }
}

#[cfg(unix)]
use std::os::unix::fs::{symlink as link_file, symlink as link_folder};

/// Windows keeps symbolic links for administrators.
#[cfg(windows)]
fn link_file(file: &Path, link: PathBuf) -> io::Result<()> {
    fs::hard_link(file, &link).or_else(|_| fs::copy(file, link).map(drop))
}

#[cfg(windows)]
use junction::create as link_folder;
