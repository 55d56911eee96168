//! Reasons not to send an answer, since each wrong one costs a lock-out.

use anyhow::{Context, Result, bail, ensure};
use aoc_common::Part;
use aoc_common::answer::spelt;
use aoc_common::number::{self, Number};
use aoc_common::terminal::printable;
use aoc_common::verdicts::{Guess, Verdicts};

use crate::calendar::Puzzle;
use crate::workspace::{Workspace, sample_file};

const LONGEST_ANSWER: usize = 1000;
/// A 64-bit float holds every whole number of this many digits.
const EXACT_DIGITS: usize = 15;

/// The answer as it will be sent.
pub fn sendable(answer: &str) -> Result<String> {
    let answer = spelt(answer).context("not sent: the answer has several lines")?;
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
                "not sent: {answer} cannot be right, because {reason}. Past guesses are in {file}, and docs/debugging.md has ways to find the mistake"
            );
        }
        Ok(())
    }

    /// What is probably a slip, but could be right.
    pub fn against_slips(&self) -> Result<()> {
        let Self { puzzle, part, answer, verdicts, file } = *self;
        if let Some(whole) = number::whole_of_float(answer) {
            let doubt = if whole.len() > EXACT_DIGITS {
                " A float this large may have lost its last digits, so work it out in integers."
            } else {
                ""
            };
            bail!(
                "not sent: {answer} is a whole number written as a float, which the site counts as wrong. Send {whole}, or add --force to send it as it is.{doubt}"
            );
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
            let is_whole = |text| Number::parse(text).is_some() && !text.contains('.');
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

        let samples = Workspace::find("samples")
            .and_then(|workspace| sample_file::load(&workspace.samples(puzzle)));
        let mut expected = samples.iter().flatten().map(|sample| &sample.expected[part as usize]);
        ensure!(
            !expected.any(|expected| expected.as_deref() == Some(answer)),
            "not sent: {answer} is a sample's answer. Add --force if it is your input's as well"
        );
        Ok(())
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
