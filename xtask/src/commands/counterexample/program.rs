//! The program under test, and what came of running it on one input.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use aoc_common::Part;
use aoc_common::child::{Child, End, Limits, Run, in_words};
use aoc_common::record::Status;
use tempfile::TempPath;

use super::stage::{Neighbourhood, Saving, Scratch};
use crate::interrupt;
use crate::lessons::day::MOST_MEBIBYTES;
use crate::workspace::binary::{self, Binary};
use crate::workspace::without_cookie;

/// How much of the end of a player's output is kept, on each stream.
const KEPT_BYTES: usize = 1 << 20;

pub enum Program {
    OwnDay { binary: Binary, day: u8, part: Part },
    Command(Script),
}

/// A command, and how it gets its input.
pub struct Script {
    pub words: Vec<OsString>,
    pub saving: Saving,
    /// There is none if it reads standard input or `{}`, and then it runs where it is.
    pub swap: Option<Swap>,
}

/// The player's file whose copy holds each test input.
pub struct Swap {
    pub file: PathBuf,
    pub scratch: Rc<Scratch>,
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
    pub fn run(&self, input: &str, limit: Duration) -> Result<Attempt> {
        match self {
            Self::OwnDay { binary, day, part } => {
                let child =
                    Child::start_reading(binary.solving_stdin(*day, *part), input, limits(limit));
                let child = child.with_context(|| binary.cannot_start())?;
                Attempt::of_own_day(child.finish(KEPT_BYTES, interrupt::has_come)?, *part)
            }
            Self::Command(script) => script.run(input, input, limit),
        }
    }
}

impl Script {
    /// Its file gets `in_file`, and both standard input and `{}` get `on_stdin`.
    pub fn run(&self, in_file: &str, on_stdin: &str, limit: Duration) -> Result<Attempt> {
        let here = std::env::current_dir()?;
        if let Some(Swap { file, scratch }) = &self.swap {
            scratch.put(file, &self.saving.bytes(in_file))?;
        }
        let file = input_file(&self.saving.bytes(on_stdin))?;
        let mut command = self.command(&here, &file);

        // Both handles share one place in the file, so ours shows whether the program has read.
        let mut stdin = File::open(&file)?;
        command.stdin(stdin.try_clone()?);
        let child = Child::start(command, limits(limit));
        let child = child.map_err(|cause| cannot_start(&self.words[0], &cause))?;

        let mut attempt = Attempt::of(child.finish(KEPT_BYTES, interrupt::has_come)?);
        attempt.has_read_stdin = stdin.stream_position()? > 0;
        if let Some(Swap { scratch, .. }) = &self.swap {
            attempt.err = scratch.with_real_paths(&attempt.err, &here);
        }
        Ok(attempt)
    }

    fn command(&self, here: &Path, file: &Path) -> Command {
        let mut command = without_cookie(self.program(here));
        for arg in &self.words[1..] {
            match arg.to_str() {
                Some(text) if text.contains("{}") => {
                    command.arg(text.replace("{}", &file.to_string_lossy()))
                }
                _ if Path::new(arg).is_absolute() => command.arg(self.staged(here, arg)),
                _ => command.arg(arg),
            };
        }

        // An answer must not wait in a buffer while the other part runs out of time.
        command.env("PYTHONUNBUFFERED", "1").env("PYTHONDONTWRITEBYTECODE", "1");
        if let Some(Swap { scratch, .. }) = &self.swap {
            command.current_dir(scratch.copy_of(here)).env("PWD", scratch.copy_of(here));
            // Cargo could otherwise leave the player a binary with a test input built in.
            command.env("CARGO_TARGET_DIR", scratch.build_folder());
            command.env("CARGO_BUILD_BUILD_DIR", scratch.build_folder());
        }
        command
    }

    fn program(&self, here: &Path) -> OsString {
        let name = &self.words[0];
        // Windows's prompt looks in the current folder too, and finds `npx.cmd` by the name `npx`.
        let as_at_the_prompt =
            || which::which(Path::new(".").join(name)).or(which::which(name)).ok();
        let found = if cfg!(windows) { as_at_the_prompt() } else { None };

        let program = found.map_or(name.clone(), PathBuf::into_os_string);
        let is_a_path = Path::new(&program).components().count() > 1;
        if is_a_path { self.staged(here, &program) } else { program }
    }

    /// The copy of what `path` names, if there is one. Otherwise the original.
    fn staged(&self, here: &Path, path: &OsStr) -> OsString {
        let Some(Swap { scratch, .. }) = &self.swap else { return path.to_owned() };
        let original = Neighbourhood::whole_path(here, Path::new(path));
        let copy = scratch.copy_of(&original);
        if copy.exists() { copy.into() } else { original.into() }
    }
}

fn limits(time: Duration) -> Limits {
    Limits { time: Some(time), mebibytes: Some(MOST_MEBIBYTES) }
}

/// A file that is deleted when it is dropped. It is closed, so that Windows lets any program open it.
fn input_file(input: &[u8]) -> Result<TempPath> {
    let write = || -> Result<TempPath> {
        let mut file = tempfile::Builder::new().prefix("input-").suffix(".txt").tempfile()?;
        file.write_all(input)?;
        Ok(file.into_temp_path())
    };
    write().context("cannot write an input to the temporary folder")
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
