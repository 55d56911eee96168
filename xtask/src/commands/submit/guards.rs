//! Reasons not to send an answer, since each wrong one costs a lock-out.

use anyhow::{Context, Result, bail, ensure};
use aoc_common::Part;
use aoc_common::answer::spelt;
use aoc_common::number::Number;
use aoc_common::terminal::printable;
use aoc_common::verdicts::{Guess, Verdicts};

use super::slips::{self, Slip};
use crate::calendar::Puzzle;
use crate::workspace::{Workspace, sample_file};

const LONGEST_ANSWER: usize = 1000;

/// The answer as it will be sent.
pub fn sendable(answer: &str) -> Result<String> {
    let answer = spelt(answer).context(
        "not sent: the answer has several lines. Give only this part's, or a picture of letters",
    )?;
    ensure!(!answer.is_empty(), "not sent: the answer is empty");
    ensure!(printable(&answer) == answer, "not sent: the answer has control characters in it");
    ensure!(
        answer.len() <= LONGEST_ANSWER,
        "not sent: the answer is longer than the limit of {LONGEST_ANSWER} bytes"
    );
    Ok(answer)
}

/// An answer, and what the answers `file` holds about its day.
pub struct Guards<'a> {
    pub puzzle: Puzzle,
    pub part: Part,
    pub answer: &'a str,
    pub verdicts: &'a Verdicts,
    pub file: &'a str,
}

impl Guards<'_> {
    /// What the site has ruled out for this account. `--force` does not pass it.
    pub fn against_facts(&self) -> Result<()> {
        let Self { answer, file, .. } = self;
        let mut certain = self.guesses().filter(|guess| !guess.someone_elses);
        if let Some(reason) = certain.find_map(|guess| self.ruled_out_by(guess)) {
            bail!(
                "not sent: {answer} cannot be right, because {reason}. Past guesses are in {file}, and docs/stuck.md has ways to find the mistake"
            );
        }
        Ok(())
    }

    /// What is probably a slip, but could be right.
    pub fn against_slips(&self) -> Result<()> {
        let Self { part, answer, verdicts, file, .. } = *self;
        let expected = self.samples_answers();
        let wants_a_number = expected.iter().any(|expected| is_whole(expected))
            || self.guesses().any(|guess| guess.bound.is_some());

        let thousands = slips::with_thousands(answer).filter(|_| wants_a_number);
        if let Some(Slip { fault, meant }) = slips::find(answer, part).or(thousands) {
            let advice = meant.map_or("Add".into(), |meant| format!("Send {meant}, or add"));
            bail!("not sent: {answer} {fault}. {advice} --force to send it as it is");
        }
        ensure!(
            part == Part::One || verdicts.accepted[0].as_deref() != Some(answer),
            "not sent: {answer} is part 1's answer in {file}. Add --force if it is part 2's as well"
        );
        for guess in self.guesses() {
            if let Some(reason) = self.ruled_out_by(guess) {
                bail!(
                    "not sent: {reason}, and {} was someone else's answer, says {file}. Add --force if the cookie was of another account then",
                    guess.answer
                );
            }
            if let Some(bound) =
                guess.bound.filter(|_| is_whole(&guess.answer) && !is_whole(answer))
            {
                bail!(
                    "not sent: {answer} is not written as a whole number, but {} was {}, says {file}. Add --force to send it as it is",
                    guess.answer,
                    bound.words()
                );
            }
        }

        ensure!(
            !expected.iter().any(|expected| expected == answer),
            "not sent: {answer} is a sample's answer. Add --force if it is your input's as well"
        );
        Ok(())
    }

    /// What the day's samples expect of this part. Outside a checkout there are none.
    fn samples_answers(&self) -> Vec<String> {
        let Ok(workspace) = Workspace::find("samples") else { return Vec::new() };
        let files = [workspace.samples(self.puzzle), workspace.lessons_samples(self.puzzle)];

        let samples = files.iter().flat_map(|file| sample_file::load(file)).flatten();
        samples.filter_map(|sample| sample.expected[self.part as usize].clone()).collect()
    }

    fn guesses(&self) -> impl Iterator<Item = &Guess> {
        self.verdicts.wrong.iter().filter(|guess| guess.part == self.part)
    }

    fn ruled_out_by(&self, guess: &Guess) -> Option<String> {
        guess.rules_out(self.answer).then(|| match guess.bound {
            Some(bound) => format!("{} was {}", guess.answer, bound.words()),
            None => "it was wrong before".into(),
        })
    }
}

fn is_whole(answer: &str) -> bool {
    Number::parse(answer).is_some() && !answer.contains('.')
}
