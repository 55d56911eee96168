//! An input with its right answer.

use aoc_common::shrink::{Lines, Origin};

pub struct Case {
    pub input: String,
    pub answer: String,
    /// The other part's answer, if it is known.
    pub other: Option<String>,
    pub source: Source,
    /// The lines that are left of it, if it was cut down.
    pub kept: Option<Lines>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Example,
    Generated(Origin),
    /// The player's own input, or the file that `--from` names.
    Given,
}

impl Case {
    /// The generator's scale, or 0.
    pub fn scale(&self) -> u16 {
        match self.source {
            Source::Generated(origin) => origin.scale,
            Source::Example | Source::Given => 0,
        }
    }

    /// Whether its answer is one that the player has yet to find.
    pub fn is_the_players_own(&self) -> bool {
        self.source == Source::Given && self.kept.is_none()
    }

    /// The flags that make this input again.
    pub fn flags(&self) -> String {
        let mut flags = Vec::new();
        if let Source::Generated(Origin { seed, scale }) = self.source {
            flags.push(format!("--seed {seed} --scale {scale}"));
        }
        flags.extend(self.kept.as_ref().map(|lines| format!("--lines {lines}")));
        flags.join(" ")
    }
}
