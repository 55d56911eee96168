mod file;
mod table;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use aoc_common::paths::{self, Inputs};
use aoc_common::record::{Listing, Status};
use aoc_common::terminal::{self, BAD, BOLD, DIM, printable};
use aoc_common::{Part, timing, verdicts};

use crate::args::{self, usage_error};
use crate::cache::{self, Download};
use crate::calendar::Puzzle;
use crate::workspace::Workspace;
use crate::workspace::binary::{Binary, TimedOut};

/// Benchmark every written day on your inputs, without the site
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cargo xtask time 2023
  cargo xtask time 2023 17
  cargo xtask time --write README.md    Also keep a table there, which holds no answers")]
pub struct Args {
    /// One event only
    #[arg(value_parser = args::year)]
    year: Option<u16>,
    /// One day only
    day: Option<u8>,
    /// Put the table into this Markdown file, between two marker comments
    #[arg(long, value_name = "FILE")]
    write: Option<PathBuf>,
    /// How long one run of a day may take
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
}

struct Row {
    puzzle: Puzzle,
    title: String,
    /// The day's file, from the workspace's root.
    source: String,
    /// The accepted answers that are on record.
    stars: usize,
    finding: Finding,
}

#[derive(Clone, Copy)]
enum Finding {
    Time(Duration),
    /// No fault, but nothing to time.
    Skipped(&'static str),
    Fault(&'static str),
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let workspace = Workspace::find("time")?;
    let puzzles = chosen(&workspace, args)?;
    // A fault in the file should be known before the minutes of timing.
    args.write.as_deref().map(file::must_be_writable).transpose()?;
    ensure!(
        !puzzles.is_empty(),
        "no day is written yet; start one with `cargo xtask new YEAR DAY`"
    );

    let timeout = Duration::from_secs(args.timeout.into());
    let mut rows = Vec::new();
    let mut all_built = true;
    for days in puzzles.chunk_by(|a, b| a.year == b.year) {
        let year = days[0].year;
        // A release build takes a minute, and most players have no inputs for the shipped years.
        if days.iter().all(|&puzzle| lacks_input(puzzle)) {
            terminal::notice(format_args!("{year} is left out, since it has no input to time"));
            continue;
        }

        match Binary::build(&workspace, year, true, Some(timeout)) {
            Ok(binary) => rows.extend(time_year(&workspace, &binary, days)?),
            Err(cause) => {
                terminal::error(format_args!("{cause:#}"));
                all_built = false;
            }
        }
    }
    if rows.iter().any(|row| row.puzzle.year != rows[0].puzzle.year) {
        say!("{BOLD}All years: {}{BOLD:#}", timing::shown(total(&rows)));
    }

    if !all_built {
        if let Some(file) = &args.write {
            terminal::notice(format_args!("{} is left as it was", paths::shown(file)));
        }
        return Ok(ExitCode::FAILURE);
    }
    ensure!(
        rows.iter().any(|row| !matches!(row.finding, Finding::Skipped(_))),
        "there is nothing to time: no solved day has an input. Get them with `cargo xtask fetch YEAR`"
    );
    if let Some(file) = &args.write {
        file::write(file, &workspace, &rows)?;
        say!("Wrote {}", paths::shown(file));
    }
    let has_fault = rows.iter().any(|row| matches!(row.finding, Finding::Fault(_)));
    Ok(terminal::status(!has_fault))
}

/// The written days that the arguments ask for, in order.
fn chosen(workspace: &Workspace, args: &Args) -> Result<Vec<Puzzle>> {
    if let Some((year, day)) = args.year.zip(args.day) {
        let puzzle = Puzzle::new(year, day).map_err(usage_error)?;
        workspace.must_run(puzzle)?;
        return Ok(vec![puzzle]);
    }
    let mut years = workspace.years()?;
    years.retain(|&year| args.year.is_none_or(|wanted| wanted == year));
    let puzzles = years.into_iter().flat_map(Puzzle::all_of);
    Ok(puzzles.filter(|&puzzle| workspace.runs(puzzle)).collect())
}

/// An input that cannot be read is there, and is reported when its day is timed.
fn lacks_input(puzzle: Puzzle) -> bool {
    cache::needs_input(puzzle, Download::IfMissing).unwrap_or(false)
}

fn time_year(workspace: &Workspace, binary: &Binary, puzzles: &[Puzzle]) -> Result<Vec<Row>> {
    let year = puzzles[0].year;
    let verdicts = verdicts::load(&Inputs::locate()?.answers(year))?;
    let listings = binary.days()?;

    let mut rows = Vec::new();
    for &puzzle in puzzles {
        let listing = listings.iter().find(|listing| listing.day == puzzle.day);
        let title = listing.map_or(format!("Day {}", puzzle.day), |listing| listing.title.clone());
        let mut title = printable(&title).replace(['\n', '\t'], " ");
        let mut source = workspace.day_source(puzzle);
        if workspace.borrows(puzzle) {
            title += " (lesson)";
            source = paths::day_source(&workspace.lessons(year), puzzle.day);
        }

        let known = verdicts.get(&puzzle.day);
        let stars = known.map_or(0, |known| known.accepted.iter().flatten().count());
        let finding = time_day(binary, puzzle, listing).unwrap_or_else(|cause| {
            terminal::error(format_args!("{puzzle}: {cause:#}"));
            Finding::Fault(if cause.is::<TimedOut>() { "timed out" } else { "failed" })
        });

        let style = finding.style();
        say!(
            "{year} day {:>2}  {title:<40} {:<2} {style}{:>9}{style:#}",
            puzzle.day,
            "*".repeat(stars),
            finding.words()
        );
        let source = paths::with_slashes(source.strip_prefix(workspace.root())?);
        rows.push(Row { puzzle, title, source, stars, finding });
    }

    let stars: usize = rows.iter().map(|row| row.stars).sum();
    say!("{BOLD}{year} total   {:<40} {stars:<2} {:>9}{BOLD:#}", "", timing::shown(total(&rows)));
    Ok(rows)
}

fn time_day(binary: &Binary, puzzle: Puzzle, listing: Option<&Listing>) -> Result<Finding> {
    let listing = listing.context("it is missing from the list in src/lib.rs")?;
    if cache::needs_input(puzzle, Download::IfMissing)? {
        return Ok(Finding::Skipped("no input"));
    }

    let once = binary.both_parts(puzzle.day)?;
    if let Some(part) = Part::BOTH.into_iter().find(|&part| once.status(part) == Status::Wrong) {
        let file = paths::shown(&Inputs::locate()?.answers(puzzle.year));
        terminal::error(format_args!("{puzzle}: part {part} is wrong, says {file}"));
        return Ok(Finding::Fault("wrong"));
    }
    if let Some(fault) = Part::BOTH.into_iter().find_map(|part| once.fault(part)) {
        bail!(fault);
    }
    if Part::BOTH.into_iter().all(|part| once.answer(part).is_none()) {
        return Ok(Finding::Skipped("unsolved"));
    }

    let timed = binary.bench(listing)?;
    timed.runs.with_context(|| timed.errors.join("; "))?;
    Ok(Finding::Time(Duration::from_nanos(timed.nanos)))
}

fn total(rows: &[Row]) -> Duration {
    rows.iter().filter_map(|row| row.finding.time()).sum()
}

impl Finding {
    fn time(self) -> Option<Duration> {
        match self {
            Self::Time(time) => Some(time),
            Self::Skipped(_) | Self::Fault(_) => None,
        }
    }

    fn style(self) -> anstyle::Style {
        match self {
            Self::Time(_) => anstyle::Style::new(),
            Self::Skipped(_) => DIM,
            Self::Fault(_) => BAD,
        }
    }

    fn words(self) -> String {
        match self {
            Self::Time(time) => timing::shown(time),
            Self::Skipped(words) | Self::Fault(words) => words.into(),
        }
    }
}
