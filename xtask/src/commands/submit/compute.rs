//! Gets the answer from the day's own solver.

use anyhow::{Context, Result, ensure};
use aoc_common::Part;
use aoc_common::paths;
use aoc_common::record::{Source, Status};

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

    let binary = Binary::build(&workspace, year, release, None).context("not sent")?;
    let file = workspace.samples(puzzle);
    if check_samples
        && sample_file::load(&file)?.iter().any(|sample| sample.expected != [None, None])
    {
        samples_pass(&binary, day, part).map_err(|cause| {
            anyhow::anyhow!(
                "not sent: the samples in {} fail ({cause:#}). Add --force to send it anyway",
                paths::shown(&file)
            )
        })?;
    }
    let record = binary.part(day, part).context("not sent")?;
    ensure!(record.source == Source::Input, only_a_sample);
    let answer = record.answer(part);
    let answer = answer
        .with_context(|| format!("not sent: there is no answer ({})", record.errors.join("; ")))?;
    Ok(answer.to_owned())
}

fn samples_pass(binary: &Binary, day: u8, submitted: Part) -> Result<()> {
    for record in binary.samples(day)? {
        // A part that is not written yet need not hold back the other.
        let matters = |&part: &Part| part == submitted || record.status(part) != Status::Unsolved;
        if let Some(fault) =
            Part::BOTH.into_iter().filter(matters).find_map(|part| record.fault(part))
        {
            return Err(match record.sample {
                Some(number) => anyhow::anyhow!("sample {number}: {fault}"),
                None => anyhow::anyhow!("none could be run: {fault}"),
            });
        }
    }
    Ok(())
}
