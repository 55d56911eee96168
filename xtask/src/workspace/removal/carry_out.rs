//! Carries a plan out wholly or not at all. Files wait in a trash folder until every step is done.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use aoc_common::paths;
use aoc_common::terminal::notice;

use super::{Plan, Step, users};
use crate::interrupt;
use crate::store::{self, Readers};
use crate::workspace::Workspace;

const TRASH: &str = ".xtask-trash";

impl Plan {
    pub fn carry_out(&self, workspace: &Workspace) -> Result<()> {
        interrupt::defer_hang_up_too()?;
        empty_the_trash(workspace);
        let trash = tempfile::Builder::new().prefix(TRASH).tempdir_in(workspace.root());
        let trash = trash.context("cannot write in the workspace, so nothing is removed")?.keep();

        let removed = self.take_steps(&trash).and_then(|()| self.must_build(workspace, &trash));
        if removed.is_ok() {
            empty_the_trash(workspace);
        } else {
            // This fails, and so keeps the files, if some could not be put back.
            let _ = fs::remove_dir(&trash);
        }
        removed
    }

    fn take_steps(&self, trash: &Path) -> Result<()> {
        for (number, step) in self.steps.iter().enumerate() {
            if let Err(cause) = step.take(&place_in(trash, number)) {
                self.undo(number, trash)?;
                return Err(cause.context("nothing is removed"));
            }
        }
        self.undo_if_interrupted(trash)
    }

    fn undo_if_interrupted(&self, trash: &Path) -> Result<()> {
        if interrupt::has_come() {
            self.undo(self.steps.len(), trash)?;
            bail!("interrupted, so nothing is removed");
        }
        Ok(())
    }

    /// Takes back the first `count` steps.
    fn undo(&self, count: usize, trash: &Path) -> Result<()> {
        for (number, step) in self.steps[..count].iter().enumerate().rev() {
            step.undo(&place_in(trash, number))?;
        }
        Ok(())
    }

    /// Takes the removal back if it gave the compiler something new to complain of.
    fn must_build(&self, workspace: &Workspace, trash: &Path) -> Result<()> {
        let years = users::years_to_check(workspace, self).unwrap_or_else(|_| vec![self.year]);
        let after = users::complaints(workspace, &years);
        // A compiler that was stopped has no complaints either.
        self.undo_if_interrupted(trash)?;
        if after.is_empty() {
            return Ok(());
        }

        self.undo(self.steps.len(), trash)?;
        let before = users::complaints(workspace, &years);
        interrupt::must_not_have_come().context("nothing is removed")?;
        if let Some(new) = after.difference(&before).next() {
            bail!(
                "{} uses {}, so nothing is removed; change or remove that first ({})",
                new.file,
                self.modules.join(" or "),
                new.message
            );
        }
        self.take_steps(trash)
    }
}

fn place_in(trash: &Path, step: usize) -> PathBuf {
    trash.join(step.to_string())
}

impl Step {
    fn take(&self, in_trash: &Path) -> Result<()> {
        match self {
            Self::Rewrite(rewrite) => {
                store::remove_drafts_beside(&rewrite.path);
                store::write(&rewrite.path, &rewrite.after, Readers::Anyone)
            }
            // Half a folder could break the build, so it leaves all at once.
            Self::Delete(path) => fs::rename(path, in_trash)
                .with_context(|| format!("cannot remove {}; {}", paths::shown(path), advice())),
        }
    }

    fn undo(&self, in_trash: &Path) -> Result<()> {
        match self {
            Self::Rewrite(rewrite) => store::write(&rewrite.path, &rewrite.before, Readers::Anyone),
            Self::Delete(path) => fs::rename(in_trash, path).with_context(|| {
                let (path, in_trash) = (paths::shown(path), paths::shown(in_trash));
                format!("cannot put {path} back; move {in_trash} there yourself")
            }),
        }
    }
}

fn advice() -> &'static str {
    if cfg!(windows) {
        "close any running day, router, editor or terminal that has it open, and try again"
    } else {
        "check that it and its folder are not read-only"
    }
}

/// Deletes the trash of this run and of any that was killed. What will not go is in nobody's way.
fn empty_the_trash(workspace: &Workspace) {
    let entries = workspace.root().read_dir().into_iter().flatten().flatten();
    for trash in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(TRASH)) {
        let trash = trash.path();
        #[cfg(unix)]
        open_up(&trash);
        if let Err(cause) = fs::remove_dir_all(&trash) {
            notice(format_args!("{} is left over ({cause}); {}", paths::shown(&trash), advice()));
        }
    }
}

/// Makes every folder writable, so that what it holds can be deleted.
#[cfg(unix)]
fn open_up(path: &Path) {
    use std::os::unix::fs::PermissionsExt;

    if path.is_symlink() || !path.is_dir() {
        return;
    }
    let _ = fs::set_permissions(path, fs::Permissions::from_mode(0o700));
    for entry in path.read_dir().into_iter().flatten().flatten() {
        open_up(&entry.path());
    }
}
