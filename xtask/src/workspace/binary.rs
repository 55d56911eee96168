//! Builds a year's binary, runs it, and reads its JSON. No year is linked, so a broken day breaks no task.

use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use aoc_common::Part;
use aoc_common::progress::Progress;
use aoc_common::record::{Listing, Record};
use serde_json::Value;
use wait_timeout::ChildExt;

use super::{Workspace, without_cookie};
use crate::clock;

pub struct Binary {
    executable: PathBuf,
    timeout: Option<Duration>,
}

/// How many times as long as one run a benchmark may take.
const BENCH_ALLOWANCE: u32 = 10;

#[derive(Debug)]
pub struct TimedOut(Duration);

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
        let mut cargo = cargo_build(workspace.root());
        cargo.args(release.then_some("--release"));
        Ok(Self { executable: build(cargo, year)?, timeout })
    }

    /// Builds a year of the copy at `root`, and shares no build folder with the player's own.
    pub fn build_apart(root: &Path, year: u16) -> Result<Self> {
        let mut cargo = cargo_build(root);
        cargo.arg("--target-dir").arg(root.join("target")).env("CARGO_INCREMENTAL", "0");
        Ok(Self::at(build(cargo, year)?))
    }

    pub fn executable(&self) -> &Path {
        &self.executable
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
        let listed = listed.context("cannot start the solver")?;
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

    fn one_record(&self, day: u8, args: &[&str], timeout: Option<Duration>) -> Result<Record> {
        self.run(day, args, timeout)?.pop().context("the solver reported nothing")
    }

    fn run(&self, day: u8, args: &[&str], timeout: Option<Duration>) -> Result<Vec<Record>> {
        // Files, since a chatty solver would fill a pipe and wait for ever.
        let [mut out, mut err] = [tempfile::tempfile()?, tempfile::tempfile()?];
        let mut solver = self.command();
        solver
            .arg(day.to_string())
            .arg("--json")
            .args(args)
            .stdout(out.try_clone()?)
            .stderr(err.try_clone()?);
        let mut child = solver.spawn().context("cannot start the solver")?;
        if let Some(timeout) = timeout
            && child.wait_timeout(timeout)?.is_none()
        {
            child.kill()?;
            child.wait()?;
            bail!(TimedOut(timeout));
        }
        let status = child.wait()?;

        let records = records(&tail(&mut out)?);
        if records.is_empty() || !matches!(status.code(), Some(0 | 1)) {
            let err = tail(&mut err)?;
            let clue =
                err.lines().find(|line| line.starts_with("error")).or(err.lines().next_back());
            bail!("the solver ended abruptly ({status}): {}", clue.unwrap_or("it said nothing"));
        }
        Ok(records)
    }
}

fn cargo_build(root: &Path) -> Command {
    let mut cargo = without_cookie(super::cargo());
    cargo.args(["build", "--quiet", "--message-format=json-render-diagnostics"]);
    cargo.arg("--manifest-path").arg(root.join("Cargo.toml"));
    cargo
}

/// Runs `cargo` on one year, and gives the path of its binary.
fn build(mut cargo: Command, year: u16) -> Result<PathBuf> {
    let name = format!("y{year}");
    cargo.args(["--package", &name, "--bin", &name]);

    let _progress = Progress::start(format!("building {name}"));
    let output = cargo.stderr(Stdio::inherit()).output().context("cannot start cargo")?;
    ensure!(output.status.success(), "{name} does not compile");

    let lines = output.stdout.split(|&byte| byte == b'\n');
    let messages = lines.filter_map(|line| serde_json::from_slice::<Value>(line).ok());
    let executable = messages
        .filter_map(|message| message["executable"].as_str().map(PathBuf::from))
        .next_back();
    executable.with_context(|| format!("cargo built no binary for {name}"))
}

/// The records in a year's output. A day's own printing may stand between them, and before one on its line.
pub fn records(output: &str) -> Vec<Record> {
    let record = |line: &str| serde_json::from_str(&line[line.rfind("{\"year\":")?..]).ok();
    output.lines().filter_map(record).collect()
}

/// The last 16 MiB of a file.
fn tail(file: &mut std::fs::File) -> Result<String> {
    let start = file.metadata()?.len().saturating_sub(aoc_common::text::MAX_BYTES as u64);
    file.seek(std::io::SeekFrom::Start(start))?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
