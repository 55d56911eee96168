//! Reasons not to send an answer, since each wrong one costs a lock-out.

use anyhow::{Result, bail, ensure};
use aoc_common::Part;
use aoc_common::answers::{Hint, Record};
use aoc_common::paths;
use aoc_common::terminal::printable;

use super::Submission;
use crate::workspace::{Workspace, sample_file};

const LONGEST_ANSWER: usize = 1000;

/// The answer as it will be sent.
pub fn sendable(answer: &str) -> Result<String> {
    let answer = answer.trim();
    ensure!(!answer.is_empty(), "not sent: the answer is empty");
    ensure!(
        !answer.contains('\n'),
        "not sent: the answer has several lines. If they draw letters, give those as the ANSWER:\n{answer}"
    );
    ensure!(printable(answer) == answer, "not sent: the answer has control characters in it");
    ensure!(
        answer.len() <= LONGEST_ANSWER,
        "not sent: the answer is longer than the limit of {LONGEST_ANSWER} bytes"
    );
    Ok(answer.to_owned())
}

/// What the site has ruled out. These are facts, so `--force` does not pass them.
pub fn against_verdicts(submission: &Submission, record: &Record) -> Result<()> {
    let Submission { part, answer, ledger, .. } = submission;
    for guess in record.wrong.iter().filter(|guess| guess.part == *part) {
        let known = &guess.answer;
        let order = answer
            .parse::<i128>()
            .ok()
            .zip(known.parse::<i128>().ok())
            .map(|(new, old)| new.cmp(&old));
        let reason = match (guess.hint, order) {
            (Some(Hint::TooHigh), Some(order)) if order.is_ge() => format!("{known} was too high"),
            (Some(Hint::TooLow), Some(order)) if order.is_le() => format!("{known} was too low"),
            (Some(Hint::SomeoneElses), _) => continue,
            _ if known == answer => "it was wrong before".into(),
            _ => continue,
        };
        bail!(
            "not sent: {answer} cannot be right, because {reason}. Past guesses are in {}",
            paths::shown(&ledger.path)
        );
    }
    Ok(())
}

/// What is probably a slip, but could be right.
pub fn against_slips(submission: &Submission, record: &Record) -> Result<()> {
    let Submission { puzzle, part, answer, .. } = submission;
    let repeats_part_1 = *part == Part::Two && record.accepted[0].as_ref() == Some(answer);
    ensure!(
        !repeats_part_1,
        "not sent: {answer} is part 1's answer. Add --force if it is part 2's as well"
    );

    // The only wrong guesses that get this far are those that were right for someone else.
    let for_another =
        record.wrong.iter().any(|guess| guess.part == *part && guess.answer == *answer);
    ensure!(
        !for_another,
        "not sent: {answer} was someone else's answer. Add --force if the cookie was of another account then"
    );

    let samples = Workspace::find("samples")
        .and_then(|workspace| sample_file::load(&workspace.samples(*puzzle)));
    let of_a_sample = samples
        .iter()
        .flatten()
        .any(|sample| sample.expected[*part as usize].as_ref() == Some(answer));
    ensure!(
        !of_a_sample,
        "not sent: {answer} is a sample's answer. Add --force if it is your input's as well"
    );
    Ok(())
}
