//! The table of times in a Markdown file. Every byte outside its two markers stays as it is.

use std::ops::Range;
use std::path::{Component, Path};

use anyhow::{Context, Result, bail, ensure};
use aoc_common::{paths, text, timing};
use sysinfo::{CpuRefreshKind, RefreshKind, System};

use super::{Row, total};
use crate::markdown::escaped;
use crate::store::{self, Readers};
use crate::workspace::Workspace;

const MARKERS: [&str; 2] = ["<!-- times: start -->", "<!-- times: end -->"];

pub(super) fn must_be_writable(file: &Path) -> Result<()> {
    open(file)?;
    store::must_be_writable(file)
}

pub(super) fn write(file: &Path, workspace: &Workspace, rows: &[Row]) -> Result<()> {
    let (mut bytes, between) = open(file)?;
    let newline = if bytes.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
    let table = markdown(&link_to_root(file, workspace)?, rows);
    let (place, text) = match between {
        Some(between) => (between, format!("\n{table}\n")),
        None => {
            let gap = bytes.last().map_or("", |&last| if last == b'\n' { "\n" } else { "\n\n" });
            (bytes.len()..bytes.len(), format!("{gap}{}\n\n{table}\n{}\n", MARKERS[0], MARKERS[1]))
        }
    };
    bytes.splice(place, text.replace('\n', newline).into_bytes());
    store::write(file, bytes, Readers::Anyone)
}

/// The file's bytes, and the lines between the markers if it has those.
fn open(file: &Path) -> Result<(Vec<u8>, Option<Range<usize>>)> {
    let read = || {
        let bytes = if paths::exists(file)? { text::read_bytes(file)? } else { Vec::new() };
        text::must_be_unlocked(&bytes)?;
        ensure!(!bytes.contains(&0), "it is binary data or UTF-16; save it as UTF-8");
        let (mut found, mut at) = (Vec::new(), 0);
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            let words = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
            found.extend(
                MARKERS
                    .iter()
                    .position(|marker| marker.as_bytes() == words)
                    .map(|marker| (marker, at, at + line.len())),
            );
            at += line.len();
        }
        match found[..] {
            [] => Ok((bytes, None)),
            [(0, _, start), (1, end, _)] => Ok((bytes, Some(start..end))),
            _ => bail!(
                "it needs one line `{}` and then one line `{}`, or neither",
                MARKERS[0],
                MARKERS[1]
            ),
        }
    };
    read().with_context(|| format!("cannot put the table into {}", paths::shown(file)))
}

fn markdown(root: &str, rows: &[Row]) -> String {
    let mut lines = vec![
        "| Year | Day | Puzzle | Stars | Time |".to_owned(),
        "| --- | ---: | --- | --- | ---: |".into(),
    ];
    let sum = |label: &str, rows: &[Row]| {
        let stars: usize = rows.iter().map(|row| row.stars).sum();
        format!("| **{label}** | | | **{stars}** | **{}** |", timing::shown(total(rows)))
    };
    let years: Vec<&[Row]> = rows.chunk_by(|a, b| a.puzzle.year == b.puzzle.year).collect();
    for rows in &years {
        lines.extend(rows.iter().map(|Row { puzzle, title, stars, finding }| {
            let (year, day, stars) = (puzzle.year, puzzle.day, "★".repeat(*stars));
            format!(
                "| {year} | {day} | [{}](<{root}y{year}/src/day{day:02}.rs>) | {stars} | {} |",
                escaped(title),
                finding.words()
            )
        }));
        lines.push(sum(&rows[0].puzzle.year.to_string(), rows));
    }
    lines.extend((years.len() > 1).then(|| sum("All", rows)));

    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let cpu = system.cpus().first().map(|cpu| cpu.brand().trim()).filter(|name| !name.is_empty());
    let cpu = escaped(cpu.unwrap_or(std::env::consts::ARCH));
    format!(
        "{}\n\nMedians of parsing and both parts, in a release build on {cpu}.\n",
        lines.join("\n")
    )
}

/// The way from the file's folder to the workspace, as the start of a link.
fn link_to_root(file: &Path, workspace: &Workspace) -> Result<String> {
    let folder = std::path::absolute(file)?.parent().context("it has no folder")?.canonicalize()?;
    let root = workspace.root().canonicalize()?;
    let shared = folder.components().zip(root.components()).take_while(|(a, b)| a == b).count();
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    let step = |step: Component| {
        let encode = |byte: &u8| match byte {
            b'.' | b'-' | b'_' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => {
                char::from(*byte).into()
            }
            _ => format!("%{byte:02X}"),
        };
        step.as_os_str().as_encoded_bytes().iter().map(encode).collect::<String>() + "/"
    };
    Ok(up.chain(root.components().skip(shared)).map(step).collect())
}
