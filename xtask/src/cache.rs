//! The inputs and puzzle pages on disk, which are downloaded only when they are missing.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use aoc_common::Part;
use aoc_common::paths::{self, Inputs};
use aoc_common::terminal::notice;
use aoc_common::text::{self, Junk};

use crate::calendar::Puzzle;
use crate::home::cookie::Cookie;
use crate::ledger::Ledger;
use crate::site::Site;
use crate::site::pages::html::Page;
use crate::site::pages::puzzle::PuzzlePage;
use crate::store::{self, Readers};
use crate::{clock, home, markdown};

/// When a saved copy will not do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Download {
    IfMissing,
    Always,
}

impl Download {
    pub fn forced(flag: bool) -> Self {
        if flag { Self::Always } else { Self::IfMissing }
    }
}

pub fn input_path(puzzle: Puzzle) -> Result<PathBuf> {
    Ok(Inputs::locate()?.input(puzzle.year, puzzle.day))
}

/// Whether the input is to be downloaded. Junk counts as missing, but a file that we merely cannot
/// read might be worth keeping, and is an error.
pub fn needs_input(puzzle: Puzzle, download: Download) -> Result<bool> {
    let path = input_path(puzzle)?;
    let read = || paths::exists(&path)?.then(|| text::input(&text::read_bytes(&path)?)).transpose();
    match read() {
        Ok(input) => Ok(input.is_none() || download == Download::Always),
        Err(cause) if cause.is::<Junk>() => Ok(true),
        Err(cause) if cause.is::<paths::Blocked>() => {
            Err(cause.context(format!("cannot use {}", paths::shown(&path))))
        }
        Err(_) if download == Download::Always => Ok(true),
        Err(cause) => bail!(
            "cannot use {}: {cause:#}\nIt is left as it is. To replace it, run `{} fetch {} {} --force`.",
            paths::shown(&path),
            paths::xtask(),
            puzzle.year,
            puzzle.day
        ),
    }
}

/// Downloads an input, unless another process has just done so. Gives its size if it did.
pub fn fetch_input(site: &Site, puzzle: Puzzle, download: Download) -> Result<Option<usize>> {
    let _lock =
        store::lock(&home::state()?.join(format!("fetch-{}-{}.lock", puzzle.year, puzzle.day)))?;
    if !needs_input(puzzle, download)? {
        return Ok(None);
    }
    let bytes = site.input(puzzle)?;
    store::write(&input_path(puzzle)?, &bytes, Readers::Anyone)?;
    Ok(Some(bytes.len()))
}

/// The page as it was last saved. An empty file counts as missing.
pub fn saved_page(puzzle: Puzzle) -> Result<Option<PuzzlePage>> {
    let path = Inputs::locate()?.beside(puzzle.year, puzzle.day, "html");
    let html = text::read_if_present(&path)?.filter(|html| !html.trim().is_empty());
    let read = |html: String| PuzzlePage::read(&Page::parse(&html)?).context("it has no puzzle");
    let page = html.map(read).transpose();
    page.with_context(|| format!("{} is damaged; move it away", paths::shown(&path)))
}

/// Saves a page that was served to the user, and learns the answers on it.
pub fn keep_page(page: &PuzzlePage, puzzle: Puzzle) -> Result<()> {
    let (inputs, ledger) = (Inputs::locate()?, Ledger::of(puzzle)?);
    let path = |extension| inputs.beside(puzzle.year, puzzle.day, extension);
    ledger.must_be_of_this_account(&page.answers)?;
    saved_page(puzzle)?;
    text::read_if_present(&path("md"))?;
    store::write(&path("html"), &page.html, Readers::Anyone)?;
    store::write(&path("md"), markdown::of(&page.articles, puzzle), Readers::Anyone)?;
    for (part, answer) in Part::BOTH.into_iter().zip(&page.answers) {
        if let Err(cause) = ledger.accept(part, answer) {
            notice(format_args!("part {part}'s answer is not recorded, because {cause:#}"));
        }
    }
    Ok(())
}

/// The page, with the parts that are open up to `last`. The site is asked only if the saved page
/// lacks one, and if it cannot be reached, what is saved will do.
pub fn page(
    puzzle: Puzzle,
    last: Part,
    download: Download,
    ca_cert: Option<&Path>,
) -> Result<PuzzlePage> {
    let saved = saved_page(puzzle)?.filter(|_| download == Download::IfMissing);
    let Some(saved) = saved else { return download_page(puzzle, ca_cert) };
    let first_star = Ledger::of(puzzle)?.verdicts().is_ok_and(|known| known.accepted[0].is_some());
    if saved.articles.len() > last as usize {
        return Ok(saved);
    }
    if !first_star {
        notice(
            "the saved page has only part 1; if you have solved that in the browser, add --refresh",
        );
        return Ok(saved);
    }
    Ok(download_page(puzzle, ca_cert).unwrap_or_else(|cause| {
        notice(format_args!("only the saved part 1 is at hand, because {cause:#}"));
        saved
    }))
}

/// With no cookie this is the public page, which has part 1 alone.
fn download_page(puzzle: Puzzle, ca_cert: Option<&Path>) -> Result<PuzzlePage> {
    puzzle.must_be_open(clock::now())?;
    let site = Site::new(ca_cert, Cookie::find()?)?;
    let page = site.puzzle(puzzle)?;
    match (page.logged_in, site.cookie()) {
        (true, _) => {
            if let Err(cause) = keep_page(&page, puzzle) {
                notice(format_args!("nothing is saved from the page: {cause:#}"));
            }
        }
        (false, Some(cookie)) => return Err(anyhow!(cookie.rejection())),
        (false, None) => notice(format_args!(
            "this is the public page, which is not saved; `{} login` gets you your own",
            paths::xtask()
        )),
    }
    Ok(page)
}
