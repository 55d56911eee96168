//! Why the program fails: a known mistake that it agrees with, and the lesson's working.

use anyhow::Result;
use aoc_common::Part;
use aoc_common::record::WrongAnswer;
use aoc_common::shrink::size;

use super::args::Args;
use super::case::Case;
use super::program::Outcome;
use super::report::tell;
use super::trials::{Trial, Trials, Verdict};
use crate::lessons::day::Day;

/// So many of the smallest failures are compared, and the largest, where chance agreement is rarest.
const SMALL_FAILURES: usize = 3;
const SHOWN_LINES: usize = 200;

pub fn name_the_mistake(day: &Day, part: Part, trials: &Trials) -> Result<()> {
    let mut failures: Vec<&Trial> = trials.with_verdict(Verdict::Failed).collect();
    failures.sort_by_key(|trial| size(&trial.case.input));
    if failures.len() > SMALL_FAILURES + 1 {
        failures.drain(SMALL_FAILURES..failures.len() - 1);
    }

    let mut agreeing: Option<Vec<WrongAnswer>> = None;
    for failure in failures.into_iter().take_while(|trial| trial.outcome == Outcome::Finished) {
        let (mut alike, _) = day.wrong_answers(&failure.case.input, part)?;
        alike.retain(|wrong| Some(&wrong.answer) == trials.answer_given(failure));
        if let Some(so_far) = agreeing {
            alike.retain(|wrong| so_far.iter().any(|earlier| earlier.mistake == wrong.mistake));
        }
        if alike.is_empty() {
            return Ok(());
        }
        agreeing = Some(alike);
    }

    let sentences: Vec<String> = agreeing.into_iter().flatten().map(|it| it.mistake).collect();
    if !sentences.is_empty() {
        tell(&format!("It fails just like a program that {}.", sentences.join(", or one that ")));
    }
    Ok(())
}

pub fn show_the_working(day: &Day, part: Part, case: &Case, args: &Args) -> Result<()> {
    if !args.explain {
        tell("To see how the answer comes about, add --explain.");
        return Ok(());
    }

    let working = day.working(&case.input, part)?;
    let lines: Vec<&str> = working.lines().collect();
    if lines.is_empty() {
        tell("This day shows no working, since it has no debugln!.");
        return Ok(());
    }

    tell("The lesson works it out so:");
    for (index, line) in lines.iter().enumerate() {
        let later = lines.len() - index;
        if index < SHOWN_LINES / 2 || later <= SHOWN_LINES / 2 {
            tell(&format!("  | {line:.200}"));
        } else if index == SHOWN_LINES / 2 {
            tell(&format!("  … {} more lines", lines.len() - SHOWN_LINES));
        }
    }
    Ok(())
}
