//! The years as they were shipped, taken from git's history and built outside the working tree.

use std::fs;
use std::io::{Seek, Write};
use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};
use aoc_common::paths;
use aoc_common::terminal::notice;

use super::Workspace;
use super::binary::Binary;
use crate::calendar::Puzzle;
use crate::{home, store};

pub const YEARS: [u16; 2] = [2016, 2023];

/// Players leave this file alone, so the last commit that changed it has none of their edits.
const MARKER: &str = "xtask/JUDGES";

/// The commit that has the shipped years.
pub struct Shipped<'a> {
    workspace: &'a Workspace,
    commit: String,
    files: Vec<File>,
}

struct File {
    path: String,
    /// The name of its contents in git.
    object: String,
}

impl<'a> Shipped<'a> {
    /// There is none without git, or in a copy that has no history.
    pub fn find(workspace: &'a Workspace) -> Option<Self> {
        let commit = workspace.git(["rev-list", "-1", "HEAD", "--", MARKER]).ok()?;
        let commit = String::from_utf8(commit).ok()?.trim().to_owned();

        let tree = workspace.git(["ls-tree", "-r", "-z", &commit]).ok()?;
        let files = String::from_utf8_lossy(&tree).split('\0').filter_map(File::parse).collect();
        Some(Self { workspace, commit, files })
    }

    pub fn can_judge(&self, Puzzle { year, day }: Puzzle) -> bool {
        let generator = format!("y{year}/src/day{day:02}/generate.rs");
        YEARS.contains(&year) && self.files.iter().any(|file| file.path == generator)
    }

    /// The year's binary, which is built the first time that it is asked for.
    pub fn binary(&self, year: u16) -> Result<Binary> {
        let cache = home::judges()?;
        let name = format!("y{year}{}", std::env::consts::EXE_SUFFIX);
        let executable = cache.join(&self.commit).join(name);
        if executable.is_file() {
            return Ok(Binary::at(executable));
        }

        let _lock = store::lock(&cache.join("build.lock"))?;
        if !executable.is_file() {
            notice(format_args!("building the judge of {year} from git's history, this once"));
            // A build that was killed may have left this folder.
            let scratch = cache.join("build");
            let _ = fs::remove_dir_all(&scratch);

            let built = self.build(year, &scratch, &executable);
            let _ = fs::remove_dir_all(&scratch);
            built.with_context(|| format!("cannot build the judge in {}", paths::shown(&cache)))?;
        }
        Ok(Binary::at(executable))
    }

    fn build(&self, year: u16, scratch: &Path, executable: &Path) -> Result<()> {
        self.write_files(scratch)?;
        let built = Binary::build_apart(scratch, year)?;

        fs::create_dir_all(executable.parent().unwrap_or(scratch))?;
        Ok(fs::rename(built.executable(), executable)?)
    }

    /// Unlike a checkout, this runs none of the player's hooks or filters, and leaves the index alone.
    fn write_files(&self, folder: &Path) -> Result<()> {
        let mut objects = tempfile::tempfile()?;
        for file in &self.files {
            writeln!(objects, "{}", file.object)?;
        }
        objects.rewind()?;

        let mut git = self.workspace.command("git");
        let output = git.args(["cat-file", "--batch=%(objectsize)"]).stdin(objects).output()?;
        ensure!(output.status.success(), "git cannot read commit {}", self.commit);

        let mut rest = &output.stdout[..];
        for file in &self.files {
            let contents = take_contents(&mut rest)
                .with_context(|| format!("git lacks {} of commit {}", file.path, self.commit))?;
            let path = folder.join(&file.path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, contents)?;
        }
        Ok(())
    }
}

impl File {
    /// Reads `MODE blob OBJECT<tab>PATH`, and passes over what no build needs.
    fn parse(entry: &str) -> Option<Self> {
        let (about, path) = entry.split_once('\t')?;
        let (_mode, object) = about.split_once(" blob ")?;

        let stays_inside =
            Path::new(path).components().all(|step| matches!(step, Component::Normal(_)));
        let is_needed = !path.starts_with("inputs/") && !path.starts_with("docs/");
        (stays_inside && is_needed).then(|| Self { path: path.into(), object: object.into() })
    }
}

/// Takes one file from git's output: a line with its size, its bytes, and a line end.
fn take_contents<'a>(output: &mut &'a [u8]) -> Option<&'a [u8]> {
    let line_end = output.iter().position(|&byte| byte == b'\n')?;
    let size = str::from_utf8(&output[..line_end]).ok()?.parse().ok()?;

    let (contents, rest) = output[line_end + 1..].split_at_checked(size)?;
    *output = rest.strip_prefix(b"\n")?;
    Some(contents)
}
