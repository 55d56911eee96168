//! Gets the answer from the day's own solver.

use anyhow::{Context, Result, anyhow, bail, ensure};
use aoc_common::Part;
use aoc_common::paths;
use aoc_common::record::Source;
use aoc_common::samples::Sample;
use aoc_common::terminal::notice;

use crate::cache;
use crate::calendar::Puzzle;
use crate::workspace::binary::Binary;
use crate::workspace::{Workspace, sample_file};

pub fn answer(puzzle: Puzzle, part: Part, release: bool, check_samples: bool) -> Result<String> {
    let Puzzle { year, day } = puzzle;
    let workspace = Workspace::find("computing an answer")?;
    workspace.must_run(puzzle)?;
    let only_a_sample = format!(
        "not sent: with no input, the day would answer for a sample. Run `cargo xtask fetch {year} {day}`"
    );
    ensure!(
        !cache::needs_input(puzzle, cache::Download::IfMissing).context("not sent")?,
        only_a_sample
    );

    let binary = Binary::build(&workspace, year, release, None).context("not sent")?;
    if workspace.borrows(puzzle) {
        notice(format_args!(
            "this is the lesson's answer, and not your own; `cargo xtask new {year} {day}` starts yours"
        ));
    } else if check_samples {
        samples_must_pass(&workspace, &binary, puzzle, part)?;
    }

    let record = binary.part(day, part).context("not sent")?;
    ensure!(record.source == Source::Input, only_a_sample);
    let answer = record.answer(part);
    let answer = answer
        .with_context(|| format!("not sent: there is no answer ({})", record.errors.join("; ")))?;
    Ok(answer.to_owned())
}

/// Runs only the part that is being sent, since the other may be broken or never end.
fn samples_must_pass(
    workspace: &Workspace,
    binary: &Binary,
    puzzle: Puzzle,
    part: Part,
) -> Result<()> {
    let file = workspace.samples(puzzle);
    let applies =
        |sample: &Sample| sample.ignore.is_none() && sample.expected[part as usize].is_some();
    if !sample_file::load(&file)?.iter().any(applies) {
        let Puzzle { year, day } = puzzle;
        notice(format_args!(
            "no sample has an answer for part {part}, so none was checked; `cargo xtask samples {year} {day}` adds one"
        ));
        return Ok(());
    }

    samples_pass(binary, puzzle.day, part).map_err(|cause| {
        anyhow!(
            "not sent: the samples in {} fail ({cause:#}). Add --force to send it anyway",
            paths::shown(&file)
        )
    })
}

fn samples_pass(binary: &Binary, day: u8, part: Part) -> Result<()> {
    for record in binary.samples(day, part)? {
        match (record.fault(part), record.sample) {
            (Some(fault), Some(number)) => bail!("sample {number}: {fault}"),
            (Some(fault), None) => bail!("none could be run: {fault}"),
            (None, _) => {}
        }
    }
    Ok(())
}
