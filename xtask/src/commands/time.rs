mod table;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use aoc_common::paths::{self, Inputs};
use aoc_common::record::{Record, Status};
use aoc_common::terminal::{self, BAD, BOLD, DIM, printable};
use aoc_common::{Part, timing, verdicts};

use crate::args;
use crate::cache::{self, Download};
use crate::calendar::Puzzle;
use crate::workspace::Workspace;
use crate::workspace::binary::{Binary, TimedOut};

/// Benchmark every written day on your inputs, without the site
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cargo xtask time 2023
  cargo xtask time --write README.md    Also keep a table there, which holds no answers")]
pub struct Args {
    /// One event only
    #[arg(value_parser = args::year)]
    year: Option<u16>,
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
    // A fault in the file should be known before the minutes of timing.
    args.write.as_deref().map(table::must_be_writable).transpose()?;
    let mut rows = Vec::new();
    for year in
        workspace.years()?.into_iter().filter(|&year| args.year.is_none_or(|wanted| wanted == year))
    {
        rows.extend(time_year(&workspace, year, args)?);
    }
    ensure!(!rows.is_empty(), "no day is written yet; start one with `cargo xtask new YEAR DAY`");
    if rows.iter().any(|row| row.puzzle.year != rows[0].puzzle.year) {
        say!("{BOLD}All years: {}{BOLD:#}", timing::shown(total(&rows)));
    }
    let has_fault = rows.iter().any(|row| matches!(row.finding, Finding::Fault(_)));
    if !has_fault && rows.iter().all(|row| matches!(row.finding, Finding::Skipped(_))) {
        bail!(
            "there is nothing to time: no solved day has an input. Get them with `cargo xtask fetch YEAR`"
        );
    }
    if let Some(file) = &args.write {
        table::write(file, &workspace, &rows)?;
        say!("Wrote {}", paths::shown(file));
    }
    Ok(terminal::status(!has_fault))
}

fn time_year(workspace: &Workspace, year: u16, args: &Args) -> Result<Vec<Row>> {
    let puzzles: Vec<Puzzle> =
        Puzzle::all_of(year).filter(|&puzzle| workspace.day_source(puzzle).is_file()).collect();
    if puzzles.is_empty() {
        return Ok(Vec::new());
    }
    let verdicts = verdicts::load(&Inputs::locate()?.answers(year))?;
    let timeout = Duration::from_secs(args.timeout.into());
    let binary = Binary::build(workspace, year, true, Some(timeout))
        .inspect_err(|cause| terminal::error(format_args!("{cause:#}")))
        .ok();
    let mut rows = Vec::new();
    for puzzle in puzzles {
        let title = binary.as_ref().and_then(|binary| binary.title(puzzle.day).ok());
        let finding =
            binary.as_ref().map_or(Ok(Finding::Fault("failed")), |binary| time_day(binary, puzzle));
        let finding = finding.unwrap_or_else(|cause| {
            terminal::error(format_args!("{puzzle}: {cause:#}"));
            Finding::Fault(if cause.is::<TimedOut>() { "timed out" } else { "failed" })
        });
        let stars =
            verdicts.get(&puzzle.day).map_or(0, |known| known.accepted.iter().flatten().count());
        let title = printable(&title.unwrap_or_else(|| format!("Day {}", puzzle.day)))
            .replace(['\n', '\t'], " ");
        let style = match finding {
            Finding::Time(_) => anstyle::Style::new(),
            Finding::Skipped(_) => DIM,
            Finding::Fault(_) => BAD,
        };
        say!(
            "{year} day {:>2}  {title:<40} {:<2} {style}{:>9}{style:#}",
            puzzle.day,
            "*".repeat(stars),
            finding.words()
        );
        rows.push(Row { puzzle, title, stars, finding });
    }
    let stars: usize = rows.iter().map(|row| row.stars).sum();
    say!("{BOLD}{year} total   {:<40} {stars:<2} {:>9}{BOLD:#}", "", timing::shown(total(&rows)));
    Ok(rows)
}

fn time_day(binary: &Binary, puzzle: Puzzle) -> Result<Finding> {
    if cache::needs_input(puzzle, Download::IfMissing)? {
        return Ok(Finding::Skipped("no input"));
    }
    let is_sound =
        |record: &Record| match Part::BOTH.into_iter().find_map(|part| record.fault(part)) {
            Some(fault) => bail!(fault),
            None => Ok(()),
        };
    let once = binary.both_parts(puzzle.day)?;
    if let Some(part) = Part::BOTH.into_iter().find(|&part| once.status(part) == Status::Wrong) {
        let file = paths::shown(&Inputs::locate()?.answers(puzzle.year));
        terminal::error(format_args!(
            "{puzzle}: part {part} differs from the accepted answer in {file}"
        ));
        return Ok(Finding::Fault("wrong"));
    }
    is_sound(&once)?;
    if Part::BOTH.into_iter().all(|part| once.answer(part).is_none()) {
        return Ok(Finding::Skipped("unsolved"));
    }
    let timed = binary.bench(puzzle.day)?;
    timed.runs.with_context(|| timed.errors.join("; "))?;
    Ok(Finding::Time(Duration::from_nanos(timed.nanos)))
}

fn total(rows: &[Row]) -> Duration {
    let time =
        |row: &Row| if let Finding::Time(time) = row.finding { time } else { Duration::ZERO };
    rows.iter().map(time).sum()
}

impl Finding {
    fn words(self) -> String {
        match self {
            Self::Time(time) => timing::shown(time),
            Self::Skipped(words) | Self::Fault(words) => words.into(),
        }
    }
}
