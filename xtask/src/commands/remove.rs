use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use aoc_common::paths::{self, Inputs};
use aoc_common::terminal::notice;

use crate::args::{self, usage_error};
use crate::calendar::Puzzle;
use crate::workspace::removal::{Plan, Step};
use crate::workspace::{Workspace, scaffold};

const MOST_LISTED: usize = 10;

/// Take out a day or a year, to play it afresh
#[derive(clap::Args)]
#[command(after_help = "\
Whatever cannot build without it goes too. Your inputs and answers stay.

Examples:
  cargo xtask remove 2023 17
  cargo xtask remove 2016")]
pub struct Args {
    /// The event
    #[arg(value_parser = args::year)]
    year: u16,
    /// The day of December; leave it out for the whole year
    day: Option<u8>,
    /// Also delete work that git could not bring back
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let puzzle =
        args.day.map(|day| Puzzle::new(args.year, day)).transpose().map_err(usage_error)?;
    let workspace = Workspace::find("remove")?;
    let _lock = workspace.lock()?;
    let (plan, subject) = match puzzle {
        Some(puzzle) => (Plan::for_day(&workspace, puzzle)?, puzzle.to_string()),
        None => (Plan::for_year(&workspace, args.year)?, args.year.to_string()),
    };
    ensure!(!plan.0.is_empty(), "there is nothing of {subject} to remove");

    let mut doomed = plan.doomed_files();
    if let Ok(inputs) = Inputs::locate()?.folder().canonicalize() {
        let is_input = |file: &PathBuf| {
            file.parent().and_then(|folder| folder.canonicalize().ok()).is_some_and(|folder| {
                folder.starts_with(&inputs) && !workspace.root().starts_with(&inputs)
            })
        };
        ensure!(
            !doomed.iter().any(is_input),
            "your inputs are inside {subject}; move {} first",
            inputs.display()
        );
    }
    let committed = committed(&workspace);
    doomed.retain(|file| {
        !committed.contains(file) && !scaffold::is_untouched(&workspace, args.year, file)
    });
    let mut names: Vec<String> =
        doomed.iter().take(MOST_LISTED).map(|file| paths::shown(file)).collect();
    names.extend(
        (doomed.len() > MOST_LISTED).then(|| format!("and {} more", doomed.len() - MOST_LISTED)),
    );
    ensure!(
        doomed.is_empty() || args.force,
        "nothing is removed, because git could not bring these back. Commit them, or add --force:\n  {}",
        names.join("\n  ")
    );

    for step in &plan.0 {
        step.take(&workspace)?;
        match step {
            Step::Rewrite(path, _) => say!("Changed {}", paths::shown(path)),
            Step::Delete(path) => say!("Removed {}", paths::shown(path)),
        }
    }
    if !workspace.refresh_lock_file() {
        notice("Cargo.lock may be out of date; the next cargo command mends it");
    }
    Ok(())
}

/// The files that are as in the last commit. Without git or a commit, there are none.
fn committed(workspace: &Workspace) -> HashSet<PathBuf> {
    let git = |args: &[&str]| {
        let output = workspace
            .command("git")
            .args(args)
            .output()
            .ok()
            .filter(|output| output.status.success())?;
        let names = String::from_utf8_lossy(&output.stdout);
        Some(
            names
                .split('\0')
                .map(|name| workspace.root().join(Path::new(name)))
                .collect::<HashSet<_>>(),
        )
    };
    let (tracked, changed) = (
        ["ls-tree", "-r", "-z", "--name-only", "HEAD"],
        ["diff", "-z", "--name-only", "--no-renames", "--relative", "HEAD"],
    );
    git(&tracked)
        .zip(git(&changed))
        .map(|(tracked, changed)| &tracked - &changed)
        .unwrap_or_default()
}
