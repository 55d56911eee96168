//! Writes a day's files from the templates, and lists the day in its year.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use aoc_common::{paths, text};

use super::Workspace;
use crate::calendar::Puzzle;
use crate::store::{self, Readers};

/// A template's name, and its text as it was at build time.
type Template = (&'static str, &'static str);

macro_rules! template {
    ($name:literal) => {
        ($name, include_str!(concat!("../../templates/", $name)))
    };
}

/// Adds whatever the day lacks, and gives the files that it made or changed.
pub fn add_day(workspace: &Workspace, puzzle: Puzzle, title: &str) -> Result<Vec<PathBuf>> {
    let (_lock, folder) = (workspace.lock()?, workspace.year(puzzle.year));
    let changed = if paths::exists(&folder)? {
        add_files(workspace, &folder, puzzle, title)?
    } else {
        // Half a crate under a year's name would break every cargo command, this one included.
        let draft = workspace.root.join(".xtask-new");
        let _ = fs::remove_dir_all(&draft);
        let made = add_files(workspace, &draft, puzzle, title).and_then(|changed| {
            let renamed = fs::rename(&draft, &folder);
            renamed.with_context(|| format!("cannot create {}", paths::shown(&folder)))?;
            Ok(changed)
        });
        made.inspect_err(|_| _ = fs::remove_dir_all(&draft))?
    };
    Ok(changed.into_iter().map(|file| folder.join(file)).collect())
}

/// Gives the changed files' paths inside `folder`.
fn add_files(
    workspace: &Workspace,
    folder: &Path,
    puzzle: Puzzle,
    title: &str,
) -> Result<Vec<PathBuf>> {
    let module = format!("day{:02}", puzzle.day);
    let library = Path::new("src").join("lib.rs");
    let day_file = Path::new("src").join(format!("{module}.rs"));
    let has_the_day = paths::day_source(folder, puzzle.day).exists();

    let mut missing = Vec::new();
    for (file, template) in files(puzzle) {
        let is_there = paths::exists(&folder.join(&file))? || (file == day_file && has_the_day);
        if !is_there {
            missing.push((file, template));
        }
    }
    // A day that is written but cannot be listed would fail the year's tests.
    if !has_the_day {
        store::must_be_writable(&folder.join(&library))?;
    }

    let mut changed = Vec::new();
    for (file, template) in missing {
        let text = fill(&load(workspace, template)?, puzzle, title);
        store::write(&folder.join(&file), text, Readers::Anyone)?;
        changed.push(file);
    }

    let path = folder.join(&library);
    let before = text::read_if_present(&path)?.unwrap_or_default();
    let after = register(&before, puzzle).with_context(|| {
        format!(
            "cannot find the list of days in {}; add `mod {module};` and `{module}::DAY` by hand",
            paths::shown(&path)
        )
    })?;
    if after != before {
        store::write_text(&path, &after, Readers::Anyone)?;
        changed.push(library);
    }
    Ok(changed)
}

/// Whether a file of `year` is as `new` wrote it, whatever its title and its list of days.
pub fn is_untouched(workspace: &Workspace, year: u16, path: &Path) -> bool {
    let Ok(Some(text)) = text::read_if_present(path) else { return false };
    let is_written = |line: &str| !is_listing(line) && !line.trim().is_empty();
    let is_from = |puzzle, template| {
        let Ok(template) = load(workspace, template) else { return false };
        let written = fill(&template, puzzle, "\u{1}");
        let [found, written] = [&text, &written]
            .map(|text| text.lines().filter(|line| is_written(line)).collect::<Vec<_>>());
        let is_same = |(found, written): (&&str, &&str)| match written.split_once(r"\u{1}") {
            Some((before, after)) => found.starts_with(before) && found.ends_with(after),
            None => found == written,
        };
        found.len() == written.len() && found.iter().zip(&written).all(is_same)
    };
    Puzzle::all_of(year).any(|puzzle| {
        files(puzzle).into_iter().any(|(file, template)| {
            workspace.year(year).join(file) == path && is_from(puzzle, template)
        })
    })
}

/// Whether a line of `lib.rs` declares or lists one day, and has nothing else on it.
pub fn is_listing(line: &str) -> bool {
    let line = line.trim();
    let declared = line.strip_prefix("mod day").and_then(|rest| rest.strip_suffix(';'));
    let listed = line.strip_prefix("day").and_then(|rest| rest.strip_suffix("::DAY,"));
    declared.or(listed).is_some_and(|number| number.parse::<u8>().is_ok())
}

/// How a year's list takes a day from the lessons.
pub fn lesson_entry(Puzzle { year, day }: Puzzle) -> String {
    format!("lessons_{year}::YEAR.lesson({day})")
}

/// Whether `code` stands in `source`, outside any line comment.
pub fn has_code(source: &str, code: &str) -> bool {
    source.lines().any(|line| line.split("//").next().is_some_and(|line| line.contains(code)))
}

/// The day that a line of the list names, be it the player's own or the lesson.
fn day_listed_on(line: &str) -> Option<u8> {
    let (_, after) = line.split_once(".lesson(").or_else(|| line.split_once("day"))?;
    after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// What a day needs in its year's folder, each with its template.
fn files(puzzle: Puzzle) -> [(PathBuf, Template); 6] {
    let module = format!("day{:02}", puzzle.day);
    [
        (PathBuf::from("Cargo.toml"), template!("year/Cargo.toml.tmpl")),
        (Path::new("src").join("main.rs"), template!("year/main.rs.tmpl")),
        (Path::new("src").join("lib.rs"), template!("year/lib.rs.tmpl")),
        (Path::new("tests").join("samples.rs"), template!("year/samples.rs.tmpl")),
        (Path::new("samples").join(format!("{module}.toml")), template!("samples.toml.tmpl")),
        (Path::new("src").join(format!("{module}.rs")), template!("day.rs.tmpl")),
    ]
}

/// An installed xtask must follow the checkout's templates too.
fn load(workspace: &Workspace, (name, built_in): Template) -> Result<String> {
    let edited = text::read_if_present(&workspace.root.join("xtask/templates").join(name))?;
    Ok(edited.unwrap_or_else(|| built_in.into()))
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
fn register(original: &str, puzzle: Puzzle) -> Option<String> {
    let module = format!("day{:02}", puzzle.day);
    let entry = format!("{module}::DAY");
    let library = original.replace(&lesson_entry(puzzle), &entry);
    let mut lines: Vec<String> = library.lines().map(String::from).collect();

    if !has_code(&library, &entry) {
        let first = lines
            .iter()
            .position(|line| line.contains("Year::new(") && line.trim_end().ends_with("&["))?
            + 1;
        let later =
            |line: &String| line.trim().starts_with(']') || day_listed_on(line) > Some(puzzle.day);
        lines.insert(first + lines[first..].iter().position(later)?, format!("    {entry},"));
    }
    if !has_code(&library, &format!("mod {module};")) {
        let declaration = format!("mod {module};");
        let modules = || {
            let private = lines.iter().map(|line| line.trim_start_matches("pub ")).enumerate();
            private.filter(|(_, line)| line.starts_with("mod day") && line.ends_with(';'))
        };
        let after_earlier =
            modules().rfind(|(_, line)| *line < declaration.as_str()).map(|(index, _)| index + 1);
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
        let (place, is_alone) = (after_earlier.or(first.map(above))?, modules().next().is_none());
        lines.splice(place..place, std::iter::once(declaration).chain(is_alone.then(String::new)));
    }
    let changed = lines.len() > library.lines().count();
    Some(if changed { lines.join("\n") + "\n" } else { library })
}
