//! The command's flags, and how to write them out again.

use std::ffi::OsString;
use std::num::NonZeroIsize;
use std::path::PathBuf;
use std::time::Duration;

use aoc_common::shrink::Lines;
use aoc_common::{Part, paths};
use clap::value_parser;

use crate::calendar::Puzzle;

const USUAL_SECONDS: u64 = 20;
pub const MOST_SECONDS: u64 = 86_400;

/// Find a small input on which your program, in any language, is wrong
#[derive(clap::Args)]
#[command(
    override_usage = "xtask counterexample [OPTIONS] [YEAR DAY] PART [-- COMMAND...]",
    after_help = "\
Standard output gets the input and nothing else.
The exit status is 1 if one is found, 0 if none is, and 2 if the search could not be made.

Examples:
  cargo xtask counterexample 2023 2 1 -- python3 day2.py     Try your program as it is
  cargo xtask counterexample 2023 2 1 -- node day2.js \"{}\"   Try one that takes a file's name
  cargo xtask counterexample 2023 2 1 --save                 Try the workspace's own day, and keep the case
  cargo xtask counterexample 2019 2 1 --against \"python3 brute.py\" -- python3 day2.py"
)]
pub struct Args {
    /// The puzzle (today's if left out) and the part
    #[arg(value_name = "YEAR DAY PART", required = true, num_args = 1..)]
    pub words: Vec<String>,
    /// Your program. It may read its usual file, standard input, or a file where {} stands
    #[arg(last = true, value_name = "COMMAND")]
    pub command: Vec<OsString>,
    /// The input file that COMMAND reads, if that is not found. It is never changed
    #[arg(long, value_name = "PATH", requires = "command")]
    pub file: Option<PathBuf>,
    /// Add the case to the samples of the workspace's own day
    #[arg(long, conflicts_with_all = ["command", "against"])]
    pub save: bool,
    /// Show how the lesson works the failing input out, step by step
    #[arg(long, conflicts_with = "against")]
    pub explain: bool,
    /// How long to search
    #[arg(long, value_name = "N", default_value_t = USUAL_SECONDS, value_parser = value_parser!(u64).range(1..=MOST_SECONDS))]
    pub seconds: u64,
    /// Count a run that takes longer than this as a failure
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u64).range(1..=MOST_SECONDS))]
    pub timeout: Option<u64>,
    /// Try only inputs of this scale: 1 is a few lines, and 100 is like a real input
    #[arg(long, value_name = "N", conflicts_with = "from", value_parser = value_parser!(u16).range(1..=1000))]
    pub scale: Option<u16>,
    /// Try only the input of this seed, to repeat a case
    #[arg(long, value_name = "N", requires = "scale")]
    pub seed: Option<u64>,
    /// Keep only these lines of that input, to repeat a case that was cut down: 3,17-19
    #[arg(long, value_name = "LIST")]
    pub lines: Option<Lines>,
    /// The answer is the Nth value that COMMAND prints; -1 is the last
    #[arg(long, value_name = "N", requires = "command", allow_negative_numbers = true)]
    pub pick: Option<NonZeroIsize>,
    /// The answer is the value that COMMAND prints after this text
    #[arg(
        long,
        value_name = "TEXT",
        requires = "command",
        conflicts_with = "pick",
        allow_hyphen_values = true
    )]
    pub after: Option<String>,
    /// Another program, in quotes, to judge in place of the lessons. It works in any year
    #[arg(long, value_name = "COMMAND")]
    pub against: Option<String>,
    /// With --against, the input to cut down [default: your own, if the day has no generator]
    #[arg(long, value_name = "FILE", requires = "against")]
    pub from: Option<PathBuf>,
    /// A year's binary, to judge in place of the lessons
    #[arg(long, value_name = "PROGRAM")]
    pub judge: Option<PathBuf>,
    /// Build the workspace's own day in the release profile
    #[arg(long, conflicts_with = "command")]
    pub release: bool,
}

impl Args {
    pub fn search_time(&self) -> Duration {
        Duration::from_secs(self.seconds)
    }

    pub fn run_time(&self) -> Option<Duration> {
        self.timeout.map(Duration::from_secs)
    }

    /// The command that was given, with `flags` in place of those that steer the search.
    pub fn command_line(&self, Puzzle { year, day }: Puzzle, part: Part, flags: &str) -> String {
        let mut line = format!("{} counterexample {year} {day} {part} {flags}", paths::xtask());
        let kept = [
            ("scale", self.scale.filter(|_| !flags.contains("--scale")).map(|it| it.to_string())),
            ("timeout", self.timeout.map(|seconds| seconds.to_string())),
            ("pick", self.pick.map(|place| place.to_string())),
            ("after", self.after.clone()),
            ("file", self.file.as_deref().map(paths::with_slashes)),
            ("from", self.from.as_deref().map(paths::with_slashes)),
            ("against", self.against.clone()),
            ("judge", self.judge.as_deref().map(paths::with_slashes)),
        ];
        for (name, value) in kept {
            if let Some(value) = value {
                line += &format!(" --{name} {}", quoted(&value));
            }
        }

        if self.release {
            line += " --release";
        }
        if !self.command.is_empty() {
            line += " --";
        }
        for word in &self.command {
            line += &format!(" {}", quoted(&word.to_string_lossy()));
        }
        line
    }
}

/// `word` as the platform's usual shell takes it for one argument.
fn quoted(word: &str) -> String {
    let harmless = if cfg!(windows) { r"-_./:=+\" } else { "-_./:=+" };
    let is_harmless = |c: char| c.is_alphanumeric() || harmless.contains(c);
    if !word.is_empty() && word.chars().all(is_harmless) {
        return word.to_owned();
    }

    if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
