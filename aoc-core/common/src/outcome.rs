//! What came of running a day, as plain data that can pass from one process to another.

use std::fmt::{self, Display};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Part;
use crate::record::SolvedBy;
use crate::timing::Timing;

/// What a running day has to tell.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Event {
    /// A step begins.
    Started(Step),
    /// A step has ended, after so long.
    Timed(Step, Duration),
    /// A part has ended.
    Solved(Part, Solved),
    /// A picture for `--show`.
    Drawn(String),
    /// The last event.
    Finished(Box<Outcome>),
}

/// What a day is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// Reading the text.
    Parsing,
    /// Solving a part.
    Solving(Part),
    /// Repeating the whole, for `--bench`.
    Benchmarking,
}

/// All that came of one day on one text.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outcome {
    /// The parts that were run.
    pub parts: [Option<Solved>; 2],
    /// What went wrong outside the parts.
    pub failure: Option<Failure>,
    /// Of parsing, and of each part.
    pub times: [Duration; 3],
    /// Under `--bench`.
    pub timing: Option<Timing>,
    /// Under `--bench`, what the lesson takes on a day that has a fast solver too.
    pub lesson_time: Option<Duration>,
    /// The threads that the day asked for, if it did.
    pub threads: Option<usize>,
    /// The instruction set that it asked for, if it did.
    pub instruction_set: Option<String>,
}

/// How a part ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Solved {
    /// Its answer, or why there is none.
    pub solution: Solution,
    /// Unknown if the process was lost.
    pub by: Option<SolvedBy>,
}

/// A part's answer, or why there is none.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Solution {
    /// As the day gave it.
    Answer(String),
    /// The part is not written yet.
    Unsolved,
    /// It went wrong.
    Failed(Failure),
}

/// Something that went wrong.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    /// A word or two for a table, such as `panicked`.
    pub label: String,
    /// The whole story.
    pub message: String,
}

impl Event {
    /// The event as one line, with no line end.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Reads what [`to_json`](Self::to_json) wrote.
    pub fn from_json(json: &[u8]) -> Option<Self> {
        serde_json::from_slice(json).ok()
    }
}

impl Step {
    /// Its place among an outcome's times.
    pub fn phase(self) -> Option<usize> {
        match self {
            Self::Parsing => Some(0),
            Self::Solving(part) => Some(1 + part as usize),
            Self::Benchmarking => None,
        }
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parsing => f.write_str("parsing"),
            Self::Solving(part) => write!(f, "part {part}"),
            Self::Benchmarking => f.write_str("benchmarking"),
        }
    }
}

impl Outcome {
    /// The outcome of a day that could not be run.
    pub fn failed(failure: Failure) -> Self {
        Self { failure: Some(failure), ..Self::default() }
    }

    /// Under `--bench`, the median.
    pub fn time(&self) -> Duration {
        self.timing.map_or_else(|| self.times.iter().sum(), |timing| timing.median)
    }

    /// The parts that were run.
    pub fn solutions(&self) -> impl Iterator<Item = (Part, &Solution)> {
        let parts = Part::BOTH.into_iter().zip(&self.parts);
        parts.filter_map(|(part, solved)| Some((part, &solved.as_ref()?.solution)))
    }

    /// The answer to `part`, if it was run and gave one.
    pub fn answer(&self, part: Part) -> Option<&str> {
        self.parts[part as usize].as_ref()?.solution.answer()
    }

    /// Which solver ran `part` to its end.
    pub fn solved_by(&self, part: Part) -> Option<SolvedBy> {
        self.parts[part as usize].as_ref()?.by
    }
}

impl Solution {
    /// The answer, if there is one.
    pub fn answer(&self) -> Option<&str> {
        match self {
            Self::Answer(answer) => Some(answer),
            Self::Unsolved | Self::Failed(_) => None,
        }
    }
}

impl Failure {
    /// A failure with both its texts.
    pub fn new(label: &str, message: impl Display) -> Self {
        Self { label: label.into(), message: message.to_string() }
    }
}
