//! What the last commit holds. Without a repository or a commit, it holds nothing.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::Workspace;

impl Workspace {
    /// The bytes that checking `file` out of the last commit would give.
    ///
    /// The index is never asked, since flags such as `--assume-unchanged` make it hide edits.
    pub fn committed(&self, file: &Path) -> Result<Option<Vec<u8>>> {
        let is_in_a_repository = self.root().ancestors().any(|folder| folder.join(".git").exists());
        if !is_in_a_repository || self.git(["rev-parse", "--revs-only", "HEAD"])?.is_empty() {
            return Ok(None);
        }

        let mut path = OsString::from(".");
        for step in file.strip_prefix(self.root())? {
            path.push("/");
            path.push(step);
        }
        let list = ["--literal-pathspecs", "ls-tree", "HEAD", "--"].map(OsString::from);
        if self.git(list.iter().chain([&path]))?.is_empty() {
            return Ok(None);
        }

        let mut object = OsString::from("HEAD:");
        object.push(path);
        self.git([OsStr::new("cat-file"), OsStr::new("--filters"), &object]).map(Some)
    }

    /// What git prints. If it fails, the error is what it said.
    pub fn git<A: AsRef<OsStr>>(&self, args: impl IntoIterator<Item = A>) -> Result<Vec<u8>> {
        let output = self.command("git").args(args).output();
        let output = output.context("cannot start git; check that it is installed")?;

        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "git says:\n{}", complaint.trim_end());
        Ok(output.stdout)
    }
}
