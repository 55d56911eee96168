//! A choice of a text's lines.

use std::fmt::{self, Display};
use std::ops::Range;
use std::str::FromStr;

use crate::text::MAX_BYTES;

/// Some lines of a text, in order. It is written as in `3,17-19`, which counts from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lines(Vec<usize>);

impl Lines {
    /// Every line of `text`.
    pub fn all(text: &str) -> Self {
        Self::within(0..text.lines().count())
    }

    /// The lines with these indices, which count from 0.
    pub fn within(indices: Range<usize>) -> Self {
        Self(indices.collect())
    }

    /// Whether `text` has all of these lines.
    pub fn fit(&self, text: &str) -> bool {
        self.0.last().is_none_or(|&last| last < text.lines().count())
    }

    /// The text that they make, with no blank line at either end.
    pub fn of(&self, text: &str) -> String {
        let lines: Vec<&str> = text.lines().collect();
        let kept: Vec<&str> = self.0.iter().filter_map(|&at| lines.get(at).copied()).collect();
        format!("{}\n", kept.join("\n").trim_matches('\n'))
    }

    /// Each block, with the blank line after it.
    pub(super) fn blocks(&self, text: &str) -> Vec<Self> {
        let lines: Vec<&str> = text.lines().collect();
        let blocks = self.0.split_inclusive(|&at| lines[at].is_empty());
        blocks.map(|block| Self(block.to_vec())).collect()
    }

    pub(super) fn each(&self, _: &str) -> Vec<Self> {
        self.0.iter().map(|&at| Self(vec![at])).collect()
    }

    pub(super) fn joined(pieces: &[Self]) -> Self {
        Self(pieces.iter().flat_map(|piece| piece.0.iter().copied()).collect())
    }
}

impl Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = |run: &[usize]| match run {
            [first, .., last] => format!("{}-{}", first + 1, last + 1),
            _ => (run[0] + 1).to_string(),
        };
        let runs: Vec<String> = self.0.chunk_by(|a, b| a + 1 == *b).map(written).collect();
        f.write_str(&runs.join(","))
    }
}

impl FromStr for Lines {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FAULT: &str = "expected rising line numbers, as in 3,17-19";
        let number = |word: &str| word.parse().ok().filter(|it| (1..=MAX_BYTES).contains(it));

        let mut indices = Vec::new();
        for run in text.split(',') {
            let (first, last) = run.split_once('-').unwrap_or((run, run));
            let (first, last): (usize, usize) = number(first).zip(number(last)).ok_or(FAULT)?;
            if last < first || indices.last().is_some_and(|&before| before + 1 >= first) {
                return Err(FAULT);
            }
            indices.extend(first - 1..last);
        }
        Ok(Self(indices))
    }
}
