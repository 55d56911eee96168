//! The program under test, and what came of running it on one input.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{ErrorKind, Seek, Write};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use aoc_common::Part;
use aoc_common::child::{Child, End, Limits, Run, in_words};
use aoc_common::record::Status;
use tempfile::TempPath;

use crate::interrupt;
use crate::workspace::binary::{self, Binary};
use crate::workspace::without_cookie;

/// How much of the end of a player's output is kept, on each stream.
const KEPT_BYTES: usize = 1 << 20;
const MOST_MEBIBYTES: u64 = 4096;

pub enum Program {
    OwnDay { binary: Binary, day: u8, part: Part },
    Command { name: OsString, args: Vec<OsString> },
}

pub struct Attempt {
    pub outcome: Outcome,
    pub has_read_stdin: bool,
    /// What it printed, or just the answer if it is the workspace's own day.
    pub out: String,
    /// Whether the start of `out` is lost.
    pub is_cut: bool,
    pub err: String,
    pub took: Duration,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Outcome {
    Finished,
    /// It holds the way in which the program ended.
    Crashed(String),
    /// It holds the time that was allowed.
    TimedOut(Duration),
}

impl Program {
    pub fn is_own_day(&self) -> bool {
        matches!(self, Self::OwnDay { .. })
    }

    pub fn run(&self, input: &str, limit: Duration) -> Result<Attempt> {
        let file = input_file(input)?;
        let mut command = match self {
            Self::OwnDay { binary, day, part } => binary.solving_stdin(*day, *part),
            Self::Command { name, args } => command(name, args, &file),
        };
        // Both handles share one place in the file, so ours shows whether the program has read.
        let mut stdin = File::open(&file)?;
        command.stdin(stdin.try_clone()?);

        let limits = Limits { time: Some(limit), mebibytes: Some(MOST_MEBIBYTES) };
        let run =
            Child::start(command, limits).and_then(|it| it.finish(KEPT_BYTES, interrupt::has_come));
        let mut attempt = match self {
            Self::OwnDay { part, .. } => Attempt::of_own_day(run?, *part)?,
            Self::Command { name, .. } => {
                Attempt::of(run.map_err(|cause| cannot_start(name, &cause))?)
            }
        };
        attempt.has_read_stdin = stdin.stream_position()? > 0;
        Ok(attempt)
    }
}

/// A file that is deleted when it is dropped. It is closed, so that Windows lets any program open it.
fn input_file(input: &str) -> Result<TempPath> {
    let write = || -> Result<TempPath> {
        let mut file = tempfile::Builder::new().prefix("input-").suffix(".txt").tempfile()?;
        file.write_all(input.as_bytes())?;
        Ok(file.into_temp_path())
    };
    write().context("cannot write an input to the temporary folder")
}

fn command(name: &OsStr, args: &[OsString], file: &Path) -> Command {
    // Windows's prompt looks in the current folder too, and finds `npx.cmd` by the name `npx`.
    let as_at_the_prompt = || which::which(Path::new(".").join(name)).or(which::which(name)).ok();
    let found = if cfg!(windows) { as_at_the_prompt() } else { None };
    let mut command = without_cookie(found.as_deref().map_or(name, Path::as_os_str));

    for arg in args {
        match arg.to_str() {
            Some(text) => command.arg(text.replace("{}", &file.to_string_lossy())),
            None => command.arg(arg),
        };
    }
    command
}

fn cannot_start(name: &OsStr, cause: &std::io::Error) -> anyhow::Error {
    let is_a_file = Path::new(name).is_file();
    let name = name.to_string_lossy();
    let advice = match cause.kind() {
        _ if is_a_file => {
            "Name a script's interpreter first, as in `-- python3 day1.py`, and put ./ before a program in this folder"
        }
        ErrorKind::NotFound if name.contains(' ') => {
            "No shell runs the command, so do not put all of it in one pair of quotes"
        }
        _ => "Check its name, and that it is on the PATH",
    };
    anyhow::anyhow!("cannot start `{name}`: {cause}. {advice}")
}

impl Attempt {
    fn of(run: Run) -> Self {
        let outcome = match run.end {
            End::Exited(status) if status.success() => Outcome::Finished,
            End::Exited(status) => Outcome::Crashed(in_words(status)),
            End::TimedOut(limit) => Outcome::TimedOut(limit),
            End::OutOfMemory(most) => Outcome::Crashed(format!("it took more than {most} MiB")),
        };
        let Run { out, is_cut, err, took, .. } = run;
        Self { outcome, has_read_stdin: false, out, is_cut, err, took }
    }

    fn of_own_day(run: Run, part: Part) -> Result<Self> {
        let record = binary::records(&run.out).pop();
        let mut attempt = Self::of(run);
        attempt.out.clear();
        attempt.is_cut = false;

        let Some(record) = record else { return Ok(attempt) };
        match record.status(part) {
            Status::Unsolved | Status::Skipped => bail!(
                "part {part} of your day {} is not written yet; to try another program, add `-- COMMAND`",
                record.day
            ),
            Status::Failed => {
                attempt.outcome = Outcome::Crashed("an error or a panic".into());
                attempt.err = record.errors.join("\n");
            }
            _ => attempt.out = record.answer(part).unwrap_or_default().into(),
        }
        Ok(attempt)
    }
}
