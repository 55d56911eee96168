mod output;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use aoc_common::paths;
use aoc_common::terminal::notice;
use indicatif::{ProgressBar, ProgressStyle};

use super::login;
use crate::args::{self, Which, usage_error};
use crate::cache::{self, Download};
use crate::calendar::Puzzle;
use crate::clock;
use crate::site::{Locked, Site};

/// The pauses, in seconds, while the site still has a day locked because our clock runs fast.
const PAUSES_WHILE_LOCKED: [u64; 4] = [1, 2, 4, 8];

/// Download an input, or every open day of a year that is missing
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cargo xtask fetch 2023 17                      One input
  cargo xtask fetch 2023 17 --output input.txt   And a copy for your own program
  cargo xtask fetch 2016                         All that are missing from a year
  cargo xtask fetch --wait                       The coming puzzle's, as it opens")]
pub struct Args {
    /// The event; leave out YEAR and DAY for today's puzzle
    #[arg(value_parser = args::year)]
    year: Option<u16>,
    /// The day of December; leave it out for the whole year
    day: Option<u8>,
    /// Also put the input in this file; - prints it
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Download even an input that is there, and replace a different --output file
    #[arg(long)]
    force: bool,
    /// Check the cookie, then count down until the day opens
    #[arg(long)]
    wait: bool,
}

pub fn run(args: &Args, ca_cert: Option<&Path>) -> Result<()> {
    match (args.year, args.day) {
        (Some(_), None) if args.wait => Err(usage_error("--wait is for one day; give the DAY too")),
        (Some(_), None) if args.output.is_some() => {
            Err(usage_error("--output is for one day; give the DAY too"))
        }
        (Some(year), None) => whole_year(year, Download::forced(args.force), ca_cert),
        (year, day) => {
            let puzzle = Which { year, day }.puzzle(args.wait)?;
            let download = Download::forced(args.force);
            let connect = || login::site_or_ask(ca_cert);
            let Some(file) = &args.output else {
                return one_day(puzzle, download, args.wait, connect);
            };

            get(puzzle, download, args.wait, connect)?;
            output::deliver(&cache::input_path(puzzle)?, file, args.force)
        }
    }
}

/// Gets one input if it is wanted. Only then is `connect` called, so only then is a cookie needed.
pub fn one_day(
    puzzle: Puzzle,
    download: Download,
    wait: bool,
    connect: impl FnOnce() -> Result<Site>,
) -> Result<()> {
    let size = get(puzzle, download, wait, connect)?;
    report(&cache::input_path(puzzle)?, size)
}

/// The input's size, if it had to be downloaded.
fn get(
    puzzle: Puzzle,
    download: Download,
    wait: bool,
    connect: impl FnOnce() -> Result<Site>,
) -> Result<Option<usize>> {
    if !cache::needs_input(puzzle, download)? {
        return Ok(None);
    }
    if wait {
        return when_open(&connect()?, puzzle, download);
    }

    puzzle
        .must_be_open(clock::now())
        .map_err(|locked| anyhow!("{locked}. Add --wait to count down"))?;
    cache::fetch_input(&connect()?, puzzle, download)
}

fn report(path: &Path, size: Option<usize>) -> Result<()> {
    match size {
        Some(size) => say!("Saved {} ({size} bytes)", paths::shown(path)),
        None => say!("Already there: {}", paths::shown(path)),
    }
    Ok(())
}

fn when_open(site: &Site, puzzle: Puzzle, download: Download) -> Result<Option<usize>> {
    if puzzle.opens() > clock::now() {
        // Midnight is the worst time to learn that the cookie has expired.
        notice(format_args!("logged in as {}", site.user()?));
        clock::count_down(&format!("{puzzle} opens in"), puzzle.opens());
    }
    for seconds in PAUSES_WHILE_LOCKED {
        match cache::fetch_input(site, puzzle, download) {
            Err(cause) if cause.is::<Locked>() => {
                notice(format_args!("the site's clock is behind ours; trying again in {seconds}s"));
                std::thread::sleep(Duration::from_secs(seconds));
            }
            done => return done,
        }
    }
    cache::fetch_input(site, puzzle, download)
}

fn whole_year(year: u16, download: Download, ca_cert: Option<&Path>) -> Result<()> {
    let now = clock::now();
    Puzzle { year, day: 1 }.must_be_open(now)?;
    let mut wanted = Vec::new();
    for puzzle in Puzzle::all_of(year).filter(|puzzle| puzzle.opens() <= now) {
        let path = cache::input_path(puzzle)?;
        if cache::needs_input(puzzle, download)? {
            wanted.push((puzzle, path));
        }
    }
    if wanted.is_empty() {
        say!("Already there: every open day of {year}");
        return Ok(());
    }

    let site = login::site_or_ask(ca_cert)?;
    let style = ProgressStyle::with_template("{bar:25} {pos}/{len} {msg}")?;
    let bar = ProgressBar::new(wanted.len() as u64)
        .with_style(style)
        .with_finish(indicatif::ProgressFinish::AndClear);
    for (puzzle, path) in wanted {
        bar.set_message(puzzle.to_string());
        // Whatever stopped this day would most likely stop the next, so the site is spared the rest.
        let size = cache::fetch_input(&site, puzzle, download);
        let size = size.with_context(|| {
            format!("stopped at day {}, where `fetch {year}` will resume", puzzle.day)
        })?;
        bar.suspend(|| report(&path, size))?;
        bar.inc(1);
    }
    Ok(())
}
