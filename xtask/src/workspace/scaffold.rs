//! Writes a day's files from the templates, and lists the day in its year.

use std::path::PathBuf;

use anyhow::{Context, Result};
use aoc_common::{paths, text};

use super::Workspace;
use crate::calendar::Puzzle;
use crate::store::{self, Readers};

/// A template's name, and its text as it was at build time.
macro_rules! template {
    ($name:literal) => {
        ($name, include_str!(concat!("../../templates/", $name)))
    };
}

/// Adds whatever the day lacks, and gives the files that it made or changed.
pub fn add_day(workspace: &Workspace, puzzle: Puzzle, title: &str) -> Result<Vec<PathBuf>> {
    let folder = workspace.year(puzzle.year);
    let library = folder.join("src").join("lib.rs");
    let files = [
        (folder.join("Cargo.toml"), template!("year/Cargo.toml.tmpl")),
        (folder.join("src").join("main.rs"), template!("year/main.rs.tmpl")),
        (library.clone(), template!("year/lib.rs.tmpl")),
        (folder.join("tests").join("samples.rs"), template!("year/samples.rs.tmpl")),
        (workspace.samples(puzzle), template!("samples.toml.tmpl")),
        (workspace.day_source(puzzle), template!("day.rs.tmpl")),
    ];
    let _lock = store::lock(&crate::home::state()?.join("new.lock"))?;
    let mut changed = Vec::new();
    for (path, (name, built_in)) in
        files.into_iter().filter(|(path, _)| path.symlink_metadata().is_err())
    {
        // An installed xtask must follow the checkout's templates too.
        let edited =
            text::read_if_present(&workspace.root.join("xtask").join("templates").join(name))?;
        store::write(
            &path,
            fill(edited.as_deref().unwrap_or(built_in), puzzle, title),
            Readers::Anyone,
        )?;
        changed.push(path);
    }

    let (name, module) = (paths::shown(&library), format!("day{:02}", puzzle.day));
    let before = text::read_if_present(&library)?.unwrap_or_default();
    let after = register(&before, &module);
    let after = after.with_context(|| format!("cannot find the list of days in {name}; add `pub mod {module};` and `{module}::DAY` by hand"))?;
    if after != before {
        store::write(&library, after, Readers::Anyone)?;
        changed.push(library);
    }
    Ok(changed)
}

fn fill(template: &str, puzzle: Puzzle, title: &str) -> String {
    let markers = ["{{other days}}", "{{last day}}"];
    let (ours, theirs) =
        (markers[usize::from(puzzle.is_last())], markers[usize::from(!puzzle.is_last())]);
    let lines = template.lines().filter(|line| !line.starts_with(theirs));
    lines
        .flat_map(|line| [line.trim_start_matches(ours), "\n"])
        .collect::<String>()
        .replace("{{year}}", &puzzle.year.to_string())
        .replace("{{day}}", &puzzle.day.to_string())
        .replace("{{dd}}", &format!("{:02}", puzzle.day))
        // Last and as a string literal, so that nothing in a title is read as a marker or as code.
        .replace("{{title}}", &format!("{title:?}"))
}

/// A year's `lib.rs` with the module and its entry each in their sorted place.
fn register(library: &str, module: &str) -> Option<String> {
    let newline = if library.contains("\r\n") { "\r\n" } else { "\n" };
    let mut lines: Vec<String> = library.lines().map(String::from).collect();
    let has = |lines: &[String], code: &str| {
        lines.iter().any(|line| line.split("//").next().is_some_and(|line| line.contains(code)))
    };

    let entry = format!("{module}::DAY");
    if !has(&lines, &entry) {
        let first = lines
            .iter()
            .position(|line| line.contains("Year::new(") && line.trim_end().ends_with("&["))?
            + 1;
        let later = |line: &String| line.trim().starts_with(']') || line.trim() > entry.as_str();
        lines.insert(first + lines[first..].iter().position(later)?, format!("    {entry},"));
    }
    if !has(&lines, &format!("mod {module};")) {
        let declaration = format!("pub mod {module};");
        let modules = || {
            lines
                .iter()
                .enumerate()
                .filter(|(_, line)| line.starts_with("pub mod ") && line.ends_with(';'))
        };
        let after_earlier =
            modules().rfind(|(_, line)| **line < declaration).map(|(index, _)| index + 1);
        // Comments and attributes above a module belong to it.
        let above = |index: usize| {
            lines[..index]
                .iter()
                .rposition(|line| !line.starts_with("///") && !line.starts_with("#["))
                .map_or(0, |other| other + 1)
        };
        let first = modules()
            .next()
            .map(|(index, _)| index)
            .or(lines.iter().position(|line| line.contains("Year::new(")));
        lines.insert(after_earlier.or(first.map(above))?, declaration);
    }
    let changed = lines.len() > library.lines().count();
    Some(if changed { lines.join(newline) + newline } else { library.to_owned() })
}
