//! Runs a day's mistakes on a text.

use anyhow::{Context, Result};
use aoc_common::Part;
use aoc_common::record::WrongAnswer;

use super::panics;
use super::pass::Pass;
use super::task::Task;
use crate::runner::day::{Day, Mistake, Pieces, Settings};

/// What the day itself gives.
pub fn right_answer(day: &Day, text: &str, part: Part, settings: &Settings) -> Result<String> {
    let passes = Pass::for_each(day, settings, &[part])?;
    let mut results = Task { day, text, passes: &passes }.results();
    match results.failure {
        Some(failure) => Err(failure),
        None => results.attempts[part as usize].take().context("there is no such part")?.result,
    }
}

/// There is none if the mistake does no harm on this text, or crashes as the player's program would.
pub fn wrong_answer(
    day: &Day,
    mistake: &Mistake,
    text: &str,
    part: Part,
    right: &str,
) -> Option<WrongAnswer> {
    let answer = panics::quietly(|| mistake.solve(text, part)).ok().filter(|it| it != right)?;
    let line = first_wrong_line(day, mistake, text, part);
    Some(WrongAnswer { mistake: mistake.sentence.into(), answer, line })
}

fn first_wrong_line(day: &Day, mistake: &Mistake, text: &str, part: Part) -> Option<usize> {
    let separator = match mistake.pieces? {
        Pieces::Lines => "\n",
        Pieces::Blocks => "\n\n",
    };

    let mut line = 1;
    for piece in text.split_inclusive(separator) {
        let alone = piece.trim_end_matches('\n');
        let wrong = panics::quietly(|| mistake.solve(alone, part)).ok();
        if wrong != right_answer(day, alone, part, &Settings::default()).ok() {
            return Some(line);
        }
        line += piece.matches('\n').count();
    }
    None
}
