//! Builds a year's binary, runs it, and reads its JSON. No year is linked, so a broken day breaks no task.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use aoc_common::child::{self, Child, End, Limits, News};
use aoc_common::progress::Progress;
use aoc_common::record::{Listing, Record};
use aoc_common::terminal::notice;
use aoc_common::{Part, paths, text};
use serde_json::Value;

use super::{Workspace, without_cookie};
use crate::{clock, interrupt};

pub struct Binary {
    executable: PathBuf,
    timeout: Option<Duration>,
}

/// How many times as long as one run a benchmark may take.
const BENCH_ALLOWANCE: u32 = 10;

#[derive(Debug)]
pub struct TimedOut(pub Duration);

impl std::fmt::Display for TimedOut {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "timed out after {}", clock::span(self.0))
    }
}

impl std::error::Error for TimedOut {}

impl Binary {
    /// One that is built already.
    pub fn at(executable: PathBuf) -> Self {
        Self { executable, timeout: None }
    }

    pub fn build(
        workspace: &Workspace,
        year: u16,
        release: bool,
        timeout: Option<Duration>,
    ) -> Result<Self> {
        let name = format!("y{year}");
        let mut cargo = cargo_build(workspace, &name);
        cargo.arg("--quiet").args(release.then_some("--release"));

        let _progress = Progress::start(format!("building {name}"));
        let output = cargo.stderr(Stdio::inherit()).output().context("cannot start cargo")?;
        ensure!(output.status.success(), "{name} does not compile");
        Ok(Self { executable: executable(&output.stdout)?, timeout })
    }

    /// Builds the lessons' program `name`, and says so only if there is anything to compile.
    pub fn build_lessons(workspace: &Workspace, name: &str) -> Result<Self> {
        let mut cargo = cargo_build(workspace, name);
        cargo.arg("--color=never");
        let mut cargo = Child::start(cargo, Limits::default()).context("cannot start cargo")?;

        let _progress = Progress::start(format!("building {name}"));
        let mut messages = Vec::new();
        let mut said = String::new();
        loop {
            let was_compiling = said.contains("Compiling ");
            match cargo.hear()? {
                News::Out(bytes) => messages.extend(bytes),
                News::Err(bytes) => said += &String::from_utf8_lossy(&bytes),
                News::Nothing => {}
                News::Ended(End::Exited(status)) if status.success() => break,
                News::Ended(_) => bail!("{name} does not compile:\n{}", said.trim_end()),
            }
            if !was_compiling && said.contains("Compiling ") {
                notice(format_args!("building {name}, which takes a minute the first time"));
            }
        }
        executable(&messages).map(Self::at)
    }

    pub fn command(&self) -> Command {
        without_cookie(&self.executable)
    }

    /// The command that solves one part of what it gets on standard input, and prints a record.
    pub fn solving_stdin(&self, day: u8, part: Part) -> Command {
        let mut command = self.command();
        command.args([&day.to_string(), "--input", "-", "--json", "--part", &part.to_string()]);
        command
    }

    /// One part on the user's input, or on a sample if there is none.
    pub fn part(&self, day: u8, part: Part) -> Result<Record> {
        let _progress = Progress::start(format!("day {day}, part {part}"));
        self.one_record(day, &["--part", &part.to_string()], self.timeout)
    }

    pub fn both_parts(&self, day: u8) -> Result<Record> {
        let _progress = Progress::start(format!("day {day}"));
        self.one_record(day, &[], self.timeout)
    }

    pub fn bench(&self, day: &Listing) -> Result<Record> {
        let _progress = Progress::start(format!("day {}, benchmarking", day.day));
        // Naming a solver keeps the lesson from being timed beside it.
        let args: &[&str] = if day.fast { &["--bench", "--solver=auto"] } else { &["--bench"] };
        self.one_record(day.day, args, self.timeout.map(|once| once * BENCH_ALLOWANCE))
    }

    /// What the year has of each day.
    pub fn days(&self) -> Result<Vec<Listing>> {
        let listed = self.command().arg("--list").output();
        let listed = listed.with_context(|| self.cannot_start())?;
        ensure!(
            listed.status.success(),
            "it cannot list its days, so it is not a year's binary of this release"
        );
        let lines = listed.stdout.split(|&byte| byte == b'\n');
        Ok(lines.filter_map(|line| serde_json::from_slice(line).ok()).collect())
    }

    /// One part of the samples that have an answer for it.
    pub fn samples(&self, day: u8, part: Part) -> Result<Vec<Record>> {
        let _progress = Progress::start(format!("day {day}, part {part} of the samples"));
        self.run(day, &["--sample", "--answered-only", "--part", &part.to_string()], self.timeout)
    }

    /// What to say when the system will not start it.
    pub fn cannot_start(&self) -> String {
        format!("cannot start {}", paths::shown(&self.executable))
    }

    fn one_record(&self, day: u8, args: &[&str], timeout: Option<Duration>) -> Result<Record> {
        self.run(day, args, timeout)?.pop().context("the solver reported nothing")
    }

    fn run(&self, day: u8, args: &[&str], timeout: Option<Duration>) -> Result<Vec<Record>> {
        let mut solver = self.command();
        solver.arg(day.to_string()).arg("--json").args(args);
        let solver = Child::start(solver, Limits { time: timeout, mebibytes: None });
        let solver = solver.with_context(|| self.cannot_start())?;
        let run = solver.finish(text::MAX_BYTES, interrupt::has_come)?;

        let status = match run.end {
            End::Exited(status) => status,
            End::TimedOut(limit) => bail!(TimedOut(limit)),
            End::OutOfMemory(most) => bail!("it took more than {most} MiB"),
        };
        let records = records(&run.out);
        if records.is_empty() || !matches!(status.code(), Some(0 | 1)) {
            let error = run.err.lines().find(|line| line.starts_with("error"));
            let clue = error.or(run.err.lines().next_back()).unwrap_or("it said nothing");
            bail!("the solver ended abruptly ({}): {clue}", child::in_words(status));
        }
        Ok(records)
    }
}

fn cargo_build(workspace: &Workspace, name: &str) -> Command {
    let mut cargo = without_cookie(super::cargo());
    cargo.args(["build", "--message-format=json-render-diagnostics"]);
    cargo.args(["--package", name, "--bin", name]);
    cargo.arg("--manifest-path").arg(workspace.root().join("Cargo.toml"));
    cargo
}

/// Only cargo's messages say where it has put the binary, since its settings can move that.
fn executable(messages: &[u8]) -> Result<PathBuf> {
    let lines = messages.split(|&byte| byte == b'\n');
    let messages = lines.filter_map(|line| serde_json::from_slice::<Value>(line).ok());
    let mut built = messages.filter_map(|it| it["executable"].as_str().map(PathBuf::from));
    built.next_back().context("cargo built no binary")
}

/// The records in a year's output. A day's own printing may stand between them, and before one on its line.
pub fn records(output: &str) -> Vec<Record> {
    let record = |line: &str| serde_json::from_str(&line[line.rfind("{\"year\":")?..]).ok();
    output.lines().filter_map(record).collect()
}
