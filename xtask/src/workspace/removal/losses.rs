//! Finds the work that a removal would destroy, and that git could not bring back.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Plan, Rewrite, Step};
use crate::workspace::{Workspace, scaffold};

/// The files that would lose something for good.
pub fn of(plan: &Plan, workspace: &Workspace) -> Result<Vec<PathBuf>> {
    let mut losses = Vec::new();
    for file in plan.doomed_files() {
        if scaffold::is_untouched(workspace, plan.year, &file) {
            continue;
        }
        let committed = workspace.committed(&file)?;
        if !committed
            .is_some_and(|committed| can_come_back(workspace, plan.year, &file, &committed))
        {
            losses.push(file);
        }
    }

    for step in &plan.steps {
        if let Step::Rewrite(rewrite) = step
            && !drops_only_committed_notes(workspace, rewrite)?
        {
            losses.push(rewrite.path.clone());
        }
    }
    Ok(losses)
}

fn can_come_back(workspace: &Workspace, year: u16, file: &Path, committed: &[u8]) -> bool {
    let Ok(current) = contents(file) else { return false };
    if current == committed {
        return true;
    }

    let Ok(current) = str::from_utf8(&current) else { return false };
    let Ok(committed) = str::from_utf8(committed) else { return false };
    let folder = workspace.year(year);
    if file == folder.join("src/lib.rs") || file == folder.join("Cargo.toml") {
        return adds_nothing(current, committed);
    }
    // Git converts line ends as the platform likes.
    current.lines().eq(committed.lines())
}

/// Git holds a link as the path that it leads to.
fn contents(file: &Path) -> std::io::Result<Vec<u8>> {
    if file.is_symlink() {
        return Ok(file.read_link()?.into_os_string().into_encoded_bytes());
    }
    fs::read(file)
}

/// Whether `current` is `committed` after the edits of `new` and `remove`, which list days and
/// take things out.
fn adds_nothing(current: &str, committed: &str) -> bool {
    let mut committed_lines = committed.lines();
    let mut written = current.lines().map(str::trim);
    written.all(|line| {
        line.is_empty()
            || scaffold::is_listing(line)
            || committed_lines.any(|old| old.contains(line) || serves_fewer_days(line, old))
    })
}

/// Whether `line` is `old`, an entry such as `"src/md5.rs" = [5, 14]`, with days struck out.
fn serves_fewer_days(line: &str, old: &str) -> bool {
    let mut old_words = old.split([' ', '[', ',', ']']);
    let mut words = line.split([' ', '[', ',', ']']).filter(|word| !word.is_empty());
    line.contains("= [") && words.all(|word| old_words.any(|old| old == word))
}

fn drops_only_committed_notes(workspace: &Workspace, rewrite: &Rewrite) -> Result<bool> {
    if rewrite.dropped_notes.is_empty() {
        return Ok(true);
    }
    let committed = workspace.committed(&rewrite.path)?.unwrap_or_default();
    let committed = String::from_utf8_lossy(&committed);
    Ok(rewrite.dropped_notes.iter().all(|note| committed.contains(note)))
}
