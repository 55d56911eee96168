//! Gets the answer from the day's own solver.

use anyhow::{Context, Result, bail, ensure};
use aoc_common::Part;
use aoc_common::answer as answers;

use crate::cache;
use crate::calendar::Puzzle;
use crate::workspace::binary::Binary;
use crate::workspace::{Workspace, sample_file};

pub fn answer(puzzle: Puzzle, part: Part, release: bool, check_samples: bool) -> Result<String> {
    let Puzzle { year, day } = puzzle;
    let workspace = Workspace::find("computing an answer")?;
    workspace.must_have(puzzle)?;
    let only_a_sample = format!(
        "not sent: with no input, the day would answer for a sample. Run `cargo xtask fetch {year} {day}`"
    );
    ensure!(
        !cache::needs_input(puzzle, cache::Download::IfMissing).context("not sent")?,
        only_a_sample
    );

    let solver = Binary::build(&workspace, year, release, None)?;
    if check_samples
        && sample_file::load(&workspace.samples(puzzle))?
            .iter()
            .any(|sample| sample.expected != [None, None])
    {
        samples_pass(&solver, day, part).map_err(|cause| {
            anyhow::anyhow!("not sent: the samples fail ({cause:#}). Add --force to send it anyway")
        })?;
    }
    let report = solver.part(day, part)?;
    ensure!(report.is_of_own_input(), only_a_sample);
    report
        .answer(part)
        .map(String::from)
        .with_context(|| format!("not sent: there is no answer ({})", report.errors().join("; ")))
}

fn samples_pass(solver: &Binary, day: u8, submitted: Part) -> Result<()> {
    let reports = solver.samples(day)?;
    let checks: Vec<_> =
        reports.iter().flat_map(|report| Part::BOTH.map(|part| (report, part))).collect();
    let errors: Vec<&str> = reports.iter().flat_map(|report| report.errors()).collect();
    ensure!(
        checks.iter().any(|&(report, part)| report.expected(part).is_some()),
        "none could be run: {}",
        errors.join("; ")
    );
    for (report, part) in checks {
        match (report.expected(part), report.answer(part)) {
            (None, _) => {}
            (Some(expected), Some(answer))
                if answers::compare(answer, expected, false) == Some(true) => {}
            (Some(_), None) if part != submitted && report.is_unsolved(part) => {}
            (Some(expected), Some(answer)) => bail!("part {part} gives {answer}, not {expected}"),
            (Some(_), None) => bail!("{}", report.errors().join("; ")),
        }
    }
    Ok(())
}
