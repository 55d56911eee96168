use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use aoc_common::paths::{self, Inputs};
use aoc_common::terminal::notice;

use crate::args::{self, usage_error};
use crate::calendar::Puzzle;
use crate::workspace::Workspace;
use crate::workspace::removal::{Plan, Step, losses};

const MOST_LISTED: usize = 10;

/// Take out a day or a year, to play it afresh
#[derive(clap::Args)]
#[command(after_help = "\
Its tests and benchmarks go too, and whatever served it alone. Your inputs and answers stay,
and so do the lessons.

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
    ensure!(!plan.steps.is_empty(), "there is nothing of {subject} to remove");

    must_spare_the_inputs(&plan, &workspace, &subject)?;
    if !args.force {
        must_lose_no_work(&plan, &workspace)?;
    }
    plan.carry_out(&workspace)?;

    for step in &plan.steps {
        match step {
            Step::Rewrite(rewrite) => say!("Changed {}", paths::shown(&rewrite.path)),
            Step::Delete(path) => say!("Removed {}", paths::shown(path)),
        }
    }
    if !workspace.refresh_lock_file() {
        notice("Cargo.lock may be out of date; the next cargo command mends it");
    }
    Ok(())
}

fn must_spare_the_inputs(plan: &Plan, workspace: &Workspace, subject: &str) -> Result<()> {
    let Ok(inputs) = Inputs::locate()?.folder().canonicalize() else { return Ok(()) };
    if workspace.root().starts_with(&inputs) {
        return Ok(());
    }

    let is_input = |file: &PathBuf| {
        let folder = file.parent().and_then(|folder| folder.canonicalize().ok());
        folder.is_some_and(|folder| folder.starts_with(&inputs))
    };
    ensure!(
        !plan.doomed_files().iter().any(is_input),
        "your inputs are inside {subject}; move {} first",
        paths::shown(&inputs)
    );
    Ok(())
}

fn must_lose_no_work(plan: &Plan, workspace: &Workspace) -> Result<()> {
    let losses = losses::of(plan, workspace)
        .context("nothing is removed, because git cannot tell what it could bring back")?;
    let mut names: Vec<String> = losses.iter().map(|file| paths::shown(file)).collect();
    if names.len() > MOST_LISTED {
        names.truncate(MOST_LISTED);
        names.push(format!("and {} more", losses.len() - MOST_LISTED));
    }
    ensure!(
        losses.is_empty(),
        "nothing is removed, because git could not bring back your work in these. Commit them, or add --force:\n  {}",
        names.join("\n  ")
    );
    Ok(())
}
