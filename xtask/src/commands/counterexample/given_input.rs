//! With no generator, the search starts from an input that the player has, and cuts that down.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use aoc_common::shrink::Lines;

use super::args::Args;
use super::case::Source;
use super::session::Session;
use super::trials::Verdict;
use crate::calendar::Puzzle;
use crate::input::Input;
use crate::workspace::binary::TimedOut;

/// How many pieces of each length are tried, when the whole is too much for either program.
const PIECES_OF_A_LENGTH: usize = 20;

/// The file of `--from`, or else the one of `--file`, or else the fetched input.
pub fn read(args: &Args, puzzle: Puzzle) -> Result<String> {
    let named = args.from.as_deref().or(args.file.as_deref());
    let input = Input::read(named, puzzle, "--from");
    Ok(input.context("with no generator, the search starts from your input")?.text)
}

pub fn cut_down(session: &mut Session, args: &Args, whole: &str) -> Result<()> {
    if let Some(lines) = &args.lines {
        ensure!(lines.fit(whole), "the input is too short for --lines {lines}");
        let case = session.judge.case(lines.of(whole), Source::Given, Some(lines.clone()));
        return session.try_case(case.context("the other program has no answer")?).map(drop);
    }

    let verdict = match session.judge.case(format!("{whole}\n"), Source::Given, None) {
        Ok(case) => session.try_case(case)?,
        Err(cause) if cause.is::<TimedOut>() => Verdict::Slow,
        Err(cause) => return Err(cause.context("the other program has no answer to your input")),
    };
    if verdict == Verdict::Slow {
        try_pieces(session, args, whole)?;
    }
    session.cut(whole)
}

/// Tries runs of lines, the short ones first, until one fails.
fn try_pieces(session: &mut Session, args: &Args, whole: &str) -> Result<()> {
    let deadline = Instant::now() + args.search_time();
    let count = whole.lines().count();

    let lengths = std::iter::successors(Some(1), |length| Some(2 * length));
    for length in lengths.take_while(|&length| length < count) {
        for start in (0..count).step_by(length).take(PIECES_OF_A_LENGTH) {
            if Instant::now() > deadline {
                return Ok(());
            }
            let lines = Lines::within(start..count.min(start + length));
            let Some(case) = session.cut_case(&lines.of(whole), Source::Given, &lines)? else {
                continue;
            };
            if session.try_case(case)? == Verdict::Failed {
                return Ok(());
            }
        }
    }
    Ok(())
}
