//! Checks that a day's generator springs the trap of each of its mistakes.

use anyhow::{Context, Result, bail};

use super::watch;
use crate::generate::Scale;
use crate::runner::day::Day;
use crate::runner::exec::wrong_answer;

/// Each scale, and how many seeds are tried at it. `counterexample` tries more within its default time.
const ROUND: [(usize, u64); 10] =
    [(1, 48), (2, 24), (3, 16), (5, 12), (8, 8), (13, 6), (20, 4), (35, 2), (60, 2), (100, 3)];

pub(super) fn all_show(day: &Day) -> Result<()> {
    let mut unseen = Vec::new();
    for &part in day.parts {
        let mut mistakes = day.mistakes_of(part);
        let origins =
            ROUND.iter().flat_map(|&(scale, seeds)| (1..=seeds).map(move |seed| (seed, scale)));

        for (seed, scale) in origins {
            if mistakes.is_empty() {
                break;
            }
            let text = day.generate(seed, Scale::new(scale)?).context("there is no generator")?;
            let text = text.trim_end_matches('\n');
            watch::trying(text);

            let right = day.answer(part, text)?;
            mistakes.retain(|mistake| wrong_answer(day, mistake, text, part, &right).is_none());
        }
        unseen.extend(mistakes.iter().map(|mistake| format!("part {part}: {}", mistake.sentence)));
    }

    if !unseen.is_empty() {
        bail!("no generated input gets a wrong answer from these:\n{}", unseen.join("\n"));
    }
    Ok(())
}
