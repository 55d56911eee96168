//! Builds a year's binary, runs it, and reads its JSON. No year is linked, so a broken day breaks no task.

use std::io::{Read, Seek};
use std::path::PathBuf;
use std::process::Stdio;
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
    pub fn build(
        workspace: &Workspace,
        year: u16,
        release: bool,
        timeout: Option<Duration>,
    ) -> Result<Self> {
        let name = format!("y{year}");
        let mut cargo = without_cookie(super::cargo());
        cargo.args([
            "build",
            "--quiet",
            "--message-format=json-render-diagnostics",
            "--package",
            &name,
            "--bin",
            &name,
        ]);
        cargo
            .args(release.then_some("--release"))
            .arg("--manifest-path")
            .arg(workspace.root.join("Cargo.toml"));
        let _progress = Progress::start(format!("building {name}"));
        let output = cargo.stderr(Stdio::inherit()).output().context("cannot start cargo")?;
        ensure!(output.status.success(), "{name} does not compile");
        let messages = output
            .stdout
            .split(|&byte| byte == b'\n')
            .filter_map(|line| serde_json::from_slice::<Value>(line).ok());
        let executable = messages
            .filter_map(|message| message["executable"].as_str().map(PathBuf::from))
            .next_back();
        Ok(Self {
            executable: executable.with_context(|| format!("cargo built no binary for {name}"))?,
            timeout,
        })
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
        let listed = without_cookie(&self.executable).arg("--list").output();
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
        let mut solver = without_cookie(&self.executable);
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

        // The solver's own printing may stand between the records, and before one on its line.
        let record = |line: &str| serde_json::from_str(&line[line.rfind("{\"year\":")?..]).ok();
        let records: Vec<Record> = tail(&mut out)?.lines().filter_map(record).collect();
        if records.is_empty() || !matches!(status.code(), Some(0 | 1)) {
            let err = tail(&mut err)?;
            let clue =
                err.lines().find(|line| line.starts_with("error")).or(err.lines().next_back());
            bail!("the solver ended abruptly ({status}): {}", clue.unwrap_or("it said nothing"));
        }
        Ok(records)
    }
}

/// The last 16 MiB of a file.
fn tail(file: &mut std::fs::File) -> Result<String> {
    let start = file.metadata()?.len().saturating_sub(aoc_common::text::MAX_BYTES as u64);
    file.seek(std::io::SeekFrom::Start(start))?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
