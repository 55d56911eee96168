//! Finds a year's lessons. Whatever the player has written, they are the ones that were shipped.

pub mod day;

use std::path::PathBuf;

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
        let name = name(year);
        return format!(
            "{name} is not installed. In the folder that you installed xtask from, run:\n  cargo install --locked --path xtask/lessons/{year}"
        );
    }
    let years = YEARS.map(|year| year.to_string()).join(", ");
    format!(
        "only these years have lessons: {years}.\n\
         In any year, `counterexample --against COMMAND` holds your program against another, such as a brute force or a friend's, \
         and cuts your input down to where they differ"
    )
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
