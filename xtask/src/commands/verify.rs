use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use aoc_common::Part;
use aoc_common::paths::Inputs;
use aoc_common::record::Source;
use aoc_common::terminal::{BAD, DIM, GOOD, printable};
use aoc_common::verdicts;

use crate::args;
use crate::calendar::Puzzle;
use crate::workspace::Workspace;
use crate::workspace::binary::Binary;

/// Rerun solved days against their accepted answers, without the site
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  cargo xtask verify\n  cargo xtask verify 2023 --release --timeout 5"
)]
pub struct Args {
    /// One event only
    #[arg(value_parser = args::year)]
    year: Option<u16>,
    /// How long one part may take
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
    /// Build the solvers in the release profile
    #[arg(long)]
    release: bool,
}

enum Finding {
    Matches,
    /// A star from the browser, with no code behind it to check.
    Unwritten,
    Fails(String),
}

#[derive(Default)]
struct Tally {
    matching: usize,
    skipped: usize,
    failed: usize,
}

impl Tally {
    fn report(&mut self, subject: &str, finding: Finding) -> Result<()> {
        let (count, style, words) = match finding {
            Finding::Matches => (&mut self.matching, GOOD, "ok".into()),
            Finding::Unwritten => (&mut self.skipped, DIM, "skipped: not written yet".into()),
            Finding::Fails(cause) => (&mut self.failed, BAD, format!("FAILED: {cause}")),
        };
        *count += 1;
        say!("{subject}  {style}{}{style:#}", printable(&words));
        Ok(())
    }
}

pub fn run(args: &Args) -> Result<std::process::ExitCode> {
    let (workspace, inputs) = (Workspace::find("verify")?, Inputs::locate()?);
    let mut years = inputs.years()?;
    years.retain(|&year| args.year.is_none_or(|wanted| wanted == year));

    let mut tally = Tally::default();
    for year in years {
        verify_year(args, &workspace, &inputs, year, &mut tally)?;
    }
    let Tally { matching, skipped, failed } = tally;
    ensure!(
        matching + failed > 0,
        "there is nothing to verify: no written day has an accepted answer. `submit` and `read` record them in inputs/YEAR/answers.toml"
    );
    say!("{matching} ok, {failed} failed, {skipped} skipped");
    Ok(aoc_common::terminal::status(failed == 0))
}

fn verify_year(
    args: &Args,
    workspace: &Workspace,
    inputs: &Inputs,
    year: u16,
    tally: &mut Tally,
) -> Result<()> {
    let records = match verdicts::load(&inputs.answers(year)) {
        Ok(records) => records,
        Err(cause) => return tally.report(&year.to_string(), Finding::Fails(format!("{cause:#}"))),
    };
    let timeout = Some(Duration::from_secs(args.timeout.into()));
    let binary = std::cell::LazyCell::new(|| Binary::build(workspace, year, args.release, timeout));
    for (day, record) in records {
        let puzzle = Puzzle { year, day };
        for (part, accepted) in Part::BOTH.into_iter().zip(record.accepted) {
            let Some(accepted) = accepted else { continue };
            let finding = if workspace.runs(puzzle) {
                let binary = binary.as_ref().map_err(|cause| anyhow!("{cause:#}"));
                let finding = binary.and_then(|binary| verify_part(binary, puzzle, part));
                finding.unwrap_or_else(|cause| {
                    Finding::Fails(format!(
                        "accepted {accepted}, but {cause:#} ({})",
                        aoc_common::paths::shown(&inputs.answers(year))
                    ))
                })
            } else {
                Finding::Unwritten
            };
            let whose = if workspace.borrows(puzzle) { " (the lesson's)" } else { "" };
            tally.report(&format!("{year} day {day:>2} part {part}{whose}"), finding)?;
        }
    }
    Ok(())
}

fn verify_part(binary: &Binary, puzzle: Puzzle, part: Part) -> Result<Finding> {
    let Puzzle { year, day } = puzzle;
    let record = binary.part(day, part)?;
    ensure!(
        record.source == Source::Input,
        "the input is missing; run `cargo xtask fetch {year} {day}`"
    );
    if let Some(fault) = record.fault(part) {
        bail!(fault);
    }
    Ok(if record.answer(part).is_some() { Finding::Matches } else { Finding::Unwritten })
}
