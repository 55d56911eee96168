//! The inputs and puzzle pages on disk, which are downloaded only when they are missing.

use std::path::{Path, PathBuf};

use anyhow::Result;
use aoc_common::Part;
use aoc_common::paths::{self, Inputs};
use aoc_common::terminal::notice;
use aoc_common::text::{self, Junk};

use crate::calendar::Puzzle;
use crate::ledger::Ledger;
use crate::site::Site;
use crate::site::pages::puzzle::PuzzlePage;
use crate::store::{self, Readers};
use crate::{home, render};

pub fn input_path(puzzle: Puzzle) -> Result<PathBuf> {
    Ok(Inputs::locate()?.input(puzzle.year, puzzle.day))
}

/// Whether there is a file worth keeping. One that we merely cannot read might be.
pub fn holds_input(path: &Path) -> bool {
    let content = text::read_bytes(path).and_then(|bytes| text::input(&bytes));
    path.is_file() && !content.is_err_and(|cause| cause.is::<Junk>())
}

/// Downloads an input, unless another process has just done so. Gives its size if it did.
pub fn fetch_input(site: &Site, puzzle: Puzzle, force: bool) -> Result<Option<usize>> {
    let path = input_path(puzzle)?;
    let _lock =
        store::lock(&home::state()?.join(format!("fetch-{}-{}.lock", puzzle.year, puzzle.day)))?;
    if !force && holds_input(&path) {
        return Ok(None);
    }
    let bytes = site.input(puzzle)?;
    store::write(&path, &bytes, Readers::Anyone)?;
    Ok(Some(bytes.len()))
}

/// The saved page, unless it lacks a part that has opened since.
pub fn saved_page(puzzle: Puzzle) -> Result<Option<PuzzlePage>> {
    let path = Inputs::locate()?.beside(puzzle.year, puzzle.day, "html");
    let page =
        text::read_if_present(&path).ok().flatten().and_then(|html| PuzzlePage::parse(&html));
    let first_star = Ledger::of(puzzle)?.record().is_ok_and(|record| record.accepted[0].is_some());
    Ok(page.filter(|page| page.articles.len() > 1 || !first_star))
}

/// Downloads the page. If it is the user's own, saves it and learns the answers on it.
pub fn fetch_page(site: &Site, puzzle: Puzzle) -> Result<PuzzlePage> {
    let page = site.puzzle(puzzle)?;
    if !page.logged_in {
        return Ok(page);
    }
    let inputs = Inputs::locate()?;
    let path = |extension| inputs.beside(puzzle.year, puzzle.day, extension);
    store::write(&path("html"), &page.html, Readers::Anyone)?;
    store::write(&path("md"), render::markdown(&page.articles, puzzle), Readers::Anyone)?;
    let ledger = Ledger::of(puzzle)?;
    for (part, answer) in Part::BOTH.into_iter().zip(&page.answers) {
        if let Err(cause) = ledger.accept(part, answer) {
            notice(format_args!("part {part}'s answer is not recorded, because {cause:#}"));
        }
    }
    Ok(page)
}

/// The saved page, or else the site's. With no cookie that is the public one, which has part 1 alone.
pub fn page(puzzle: Puzzle, refresh: bool, ca_cert: Option<&Path>) -> Result<PuzzlePage> {
    if !refresh && let Some(page) = saved_page(puzzle)? {
        return Ok(page);
    }
    puzzle.must_be_open(crate::clock::now())?;
    let site = Site::new(ca_cert, home::cookie::Cookie::find()?)?;
    let page = fetch_page(&site, puzzle)?;
    match (page.logged_in, site.cookie()) {
        (true, _) => {}
        (false, Some(cookie)) => anyhow::bail!(cookie.rejection()),
        (false, None) => notice(format_args!(
            "this is the public page, which is not saved; `{} login` gets you your own",
            paths::xtask()
        )),
    }
    Ok(page)
}
