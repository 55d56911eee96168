use std::path::Path;

use anyhow::Result;
use aoc_common::terminal::notice;
use aoc_common::{Part, paths};

use super::{fetch, login};
use crate::args::Which;
use crate::cache::{self, Download};
use crate::calendar::Puzzle;
use crate::home::cookie::Cookie;
use crate::render;
use crate::site::Site;
use crate::site::pages::puzzle::PuzzlePage;
use crate::workspace::{Workspace, scaffold};

/// Scaffold a day, and its year if need be, and fetch the input if possible
#[derive(clap::Args)]
#[command(after_help = "\
Nothing is overwritten. The templates are in xtask/templates.

Examples:
  cargo xtask new 2022 5
  cargo xtask new --wait    Count down, fetch, scaffold, and show the puzzle")]
pub struct Args {
    #[command(flatten)]
    which: Which,
    /// Check the cookie and count down first, and show the puzzle at the end
    #[arg(long)]
    wait: bool,
}

pub fn run(args: &Args, ca_cert: Option<&Path>) -> Result<()> {
    let puzzle = args.which.puzzle(args.wait)?;
    let Puzzle { year, day } = puzzle;
    let workspace = Workspace::find("new")?;

    // The site comes first, because the title goes into a file that is never changed afterwards.
    let connect = || if args.wait { login::site_or_ask(ca_cert) } else { Site::as_user(ca_cert) };
    let fetched = fetch::one_day(puzzle, Download::IfMissing, args.wait, connect);
    let page_is_wanted = args.wait || !workspace.day_source(puzzle).exists();
    let page = if page_is_wanted { page(puzzle, fetched.is_ok(), ca_cert) } else { None };
    let title = page.as_ref().and_then(|page| page.title.clone()).unwrap_or(format!("Day {day}"));

    let changed = scaffold::add_day(&workspace, puzzle, &title)?;
    if let Some(page) = page.filter(|_| args.wait) {
        say!("\n{}\n", render::styled(&page.articles));
    }
    for path in &changed {
        say!("Wrote {}", paths::shown(path));
    }
    if changed.is_empty() {
        say!("Already there: {}", paths::shown(&workspace.day_source(puzzle)));
    }
    if !scaffold::is_untouched(&workspace, year, &workspace.day_source(puzzle)) {
        notice(format_args!(
            "{puzzle} has a solver already. To start it afresh, run `cargo xtask remove {year} {day}` and then this again"
        ));
    }
    // A new crate would otherwise fail `--locked` until it is first built.
    if changed.iter().any(|path| path.ends_with("Cargo.toml")) {
        workspace.refresh_lock_file();
    }
    match fetched {
        Err(cause) if args.wait => return Err(cause),
        Err(cause) => notice(format_args!(
            "the input was not fetched: {cause:#}\nGet it later with `cargo xtask fetch {year} {day}`, or save it as {}.",
            paths::shown(&cache::input_path(puzzle)?)
        )),
        Ok(()) => {}
    }
    notice(format_args!("run it with `cargo run -p y{year} -- {day}`"));
    Ok(())
}

/// The page, if it can be had without fuss.
fn page(puzzle: Puzzle, online: bool, ca_cert: Option<&Path>) -> Option<PuzzlePage> {
    let page = if online && Cookie::find().is_ok_and(|cookie| cookie.is_some()) {
        cache::page(puzzle, Part::One, Download::IfMissing, ca_cert).map(Some)
    } else {
        cache::saved_page(puzzle)
    };
    page.inspect_err(|cause| notice(format_args!("the title is not known: {cause:#}"))).ok()?
}
