//! The lines of a year's `--json` and `--list`: the runner writes them, and xtask reads them.

use serde::{Deserialize, Serialize};

use crate::Part;

/// What came of one day on one text. The manual describes the fields.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(missing_docs)]
pub struct Record {
    // First, since a reader finds a record among a day's own printing by this key.
    pub year: u16,
    pub day: u8,
    pub source: Source,
    pub part1: Option<String>,
    pub part2: Option<String>,
    pub nanos: u64,
    pub errors: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sample: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected1: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected2: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_nanos: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub runs: Option<u64>,
    pub title: String,
    pub status1: Status,
    pub status2: Status,
    pub parse_nanos: u64,
    pub part1_nanos: u64,
    pub part2_nanos: u64,
    pub threads: usize,
    pub instruction_set: Option<String>,
    pub solver1: Option<SolvedBy>,
    pub solver2: Option<SolvedBy>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reference_nanos: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rejected1: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rejected2: Option<String>,
    #[serde(default)]
    pub lesson: bool,
}

/// What a year has of one day. The manual describes the fields.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(missing_docs)]
#[expect(clippy::struct_excessive_bools, reason = "each is a field of the JSON")]
pub struct Listing {
    pub year: u16,
    pub day: u8,
    pub title: String,
    pub parts: usize,
    pub fast: bool,
    pub generator: bool,
    #[serde(default)]
    pub lesson: bool,
    #[serde(default)]
    pub cuts: bool,
    pub samples: Vec<ListedSample>,
    #[serde(default)]
    pub other_samples: Vec<ListedSample>,
}

/// A sample, with the flags that it runs under.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(missing_docs)]
pub struct ListedSample {
    pub text: String,
    pub part1: Option<String>,
    pub part2: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub args: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub made_up: bool,
}

impl ListedSample {
    /// Its answer to `part`, if one is given.
    pub fn expected(&self, part: Part) -> Option<&str> {
        [&self.part1, &self.part2][part as usize].as_deref()
    }
}

impl Listing {
    /// As one line, with no line end.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// A line of `--mistakes`: what a known mistake makes of an input.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WrongAnswer {
    /// What the program does, as it would follow "it".
    pub mistake: String,
    /// What it gives, which is not the right answer.
    pub answer: String,
    /// The first line of the input where the mistake matters, on days whose lines stand alone.
    pub line: Option<usize>,
}

impl WrongAnswer {
    /// As one line, with no line end.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// Which of a day's solvers ran a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SolvedBy {
    /// The lesson, or the day's only solver.
    Reference,
    /// The fast solver.
    Fast,
}

/// Where the text came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// The user's own input.
    Input,
    /// What `--input` named.
    File,
    /// One of the day's samples.
    Sample,
}

/// How a part fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It gave the known answer.
    Right,
    /// It gave another answer than the known one, or one that the site has ruled out.
    Wrong,
    /// It gave an answer, and none is known.
    Unchecked,
    /// It is not written yet.
    Unsolved,
    /// It ended in an error or a panic, or the text could not be parsed.
    Failed,
    /// It was not asked for, or the day has no such part.
    Skipped,
}

impl Record {
    /// As one line, with no line end.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// The answer as the day gave it.
    pub fn answer(&self, part: Part) -> Option<&str> {
        [&self.part1, &self.part2][part as usize].as_deref()
    }

    /// The sample's or the accepted answer.
    pub fn expected(&self, part: Part) -> Option<&str> {
        [&self.expected1, &self.expected2][part as usize].as_deref()
    }

    /// How `part` fared.
    pub fn status(&self, part: Part) -> Status {
        [self.status1, self.status2][part as usize]
    }

    /// What is wrong with `part`, if anything.
    ///
    /// This is the one rule by which a run passes, in the runner, in `cargo test` and in xtask.
    pub fn fault(&self, part: Part) -> Option<String> {
        match (self.status(part), self.answer(part), self.expected(part)) {
            (Status::Wrong, Some(answer), Some(expected)) => {
                Some(format!("part {part} gives {answer}, not {expected}"))
            }
            (Status::Wrong, Some(answer), None) => {
                let reason = [&self.rejected1, &self.rejected2][part as usize].as_deref();
                Some(format!("part {part} gives {answer}, which is {}", reason.unwrap_or("wrong")))
            }
            (Status::Failed, ..) => Some(self.errors.join("; ")),
            // A star earned in the browser does not make an unwritten part wrong, but a sample does.
            (Status::Unsolved, _, Some(expected)) if self.source == Source::Sample => {
                Some(format!("expected {expected}, but part {part} is unsolved"))
            }
            _ => None,
        }
    }
}
