//! What the repository's history holds. Without git or a commit, it holds nothing.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::Workspace;

impl Workspace {
    /// What git prints, if it succeeds.
    pub fn git<A: AsRef<OsStr>>(&self, args: impl IntoIterator<Item = A>) -> Option<Vec<u8>> {
        let output = self.command("git").args(args).output().ok()?;
        output.status.success().then_some(output.stdout)
    }

    /// The bytes that checking `file` out of the last commit would give.
    ///
    /// The index is never asked, since flags such as `--assume-unchanged` make it hide edits.
    pub fn committed(&self, file: &Path) -> Option<Vec<u8>> {
        let mut object = OsString::from("HEAD:.");
        for step in file.strip_prefix(self.root()).ok()? {
            object.push("/");
            object.push(step);
        }
        self.git([OsStr::new("cat-file"), OsStr::new("--filters"), &object])
    }
}
