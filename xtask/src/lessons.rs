//! Finds a year's lessons. Whatever the player has written, they are the ones that were shipped.

pub mod day;

use std::path::{Path, PathBuf};

use anyhow::Result;
use aoc_common::help::YEARS;

use crate::workspace::Workspace;
use crate::workspace::binary::Binary;

/// The name of the year's package and program.
pub fn name(year: u16) -> String {
    format!("lessons-{year}")
}

/// The program in the checkout, or else an installed one.
pub fn program(year: u16) -> Result<Option<Binary>> {
    match checkout(year) {
        Some(workspace) => Binary::build_lessons(&workspace, &name(year)).map(Some),
        None => Ok(installed(year).map(Binary::at)),
    }
}

/// What to say of a year whose lessons were not found.
pub fn why_there_are_none(year: u16) -> String {
    if YEARS.contains(&year) {
        return format!("{} is not installed. {}", name(year), how_to_install(year));
    }
    let years = YEARS.map(|year| year.to_string()).join(", ");
    format!(
        "only these years have lessons: {years}.\n\
         In any year, `counterexample --against COMMAND` holds your program against another, such as a brute force or a friend's, \
         and cuts your input down to where they differ"
    )
}

/// Cargo drops the programs that a new installation lacks, so the line names the old years too.
fn how_to_install(year: u16) -> String {
    let features = [
        (2016, cfg!(feature = "2016")),
        (2023, cfg!(feature = "2023")),
        (2024, cfg!(feature = "2024")),
        (2025, cfg!(feature = "2025")),
    ];
    let wanted = features.into_iter().filter(|&(other, is_on)| is_on || other == year);
    let years = wanted.map(|(year, _)| year.to_string()).collect::<Vec<_>>().join(",");

    let source = Path::new(env!("CARGO_MANIFEST_DIR"));
    if source.join("lessons").is_dir() {
        format!(
            "To add it, run:\n  cargo install --locked --path \"{}\" --features {years}",
            source.display()
        )
    } else {
        format!(
            "In a clone or an unpacked ZIP of the project, run:\n  cargo install --locked --path xtask --features {years}"
        )
    }
}

fn checkout(year: u16) -> Option<Workspace> {
    let workspace = Workspace::find("the lessons").ok()?;
    workspace.lessons(year).join("Cargo.toml").is_file().then_some(workspace)
}

fn installed(year: u16) -> Option<PathBuf> {
    let file = name(year) + std::env::consts::EXE_SUFFIX;
    let beside = std::env::current_exe().ok().map(|xtask| xtask.with_file_name(&file));
    beside.filter(|beside| beside.is_file()).or_else(|| which::which_global(file).ok())
}
