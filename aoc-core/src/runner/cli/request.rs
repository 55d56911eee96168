//! What a command line asks for, once it has been checked.

use std::path::PathBuf;

use aoc_common::Part;
use aoc_common::child::Limits;

use crate::generate::Scale;
use crate::runner::day::{Day, Ink, Settings};

pub(super) enum Request {
    Solve(Args),
    /// The job with this index, of the only day in the arguments.
    OneJob(Args, usize),
    Generate {
        day: Day,
        seed: u64,
        scale: Scale,
    },
    /// Whether the cut input on standard input is still fair.
    KeepsPromises(Day),
    /// What the mistakes of this part make of standard input.
    Mistakes(Day, Part),
    Traps,
    List,
    /// The script that is to be printed.
    Completions(Vec<u8>),
}

#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct Args {
    pub days: Vec<Day>,
    pub whole_year: bool,
    /// Whether the program is a year's lessons.
    pub is_lessons: bool,
    pub settings: Settings,
    pub texts: Texts,
    pub json: bool,
    pub bench: bool,
    pub debug: bool,
    pub show: Option<Ink>,
    pub limits: Limits,
}

/// What the days run on.
#[derive(PartialEq, Eq)]
pub(super) enum Texts {
    OwnInput,
    File(PathBuf),
    /// That file, which the parent process has read and now sends on standard input.
    RelayedFile(PathBuf),
    Samples,
    OneSample(usize),
    /// Only the samples that have an answer to check.
    AnsweredSamples,
}
