//! Takes modules out of a year's `lib.rs`, and leaves every other byte as it is.

use std::path::Path;

use anyhow::{Result, bail};
use aoc_common::paths;

use super::{Rewrite, read_exactly, users};

/// The file without the declarations of `modules`, and without their entries in the list of days.
/// `lesson` is the entry that takes the day from the lessons.
pub fn without(path: &Path, modules: &[String], lesson: &str) -> Result<Rewrite> {
    let before = read_exactly(path)?;
    let mut kept: Vec<String> = Vec::new();
    let mut dropped_notes = Vec::new();
    let mut follows_a_gap = false;

    for line in before.split_inclusive('\n') {
        let mut rest = line.trim_start();
        let indent = &line[..line.len() - rest.len()];
        let mut lists_a_module = false;
        while let Some(after) = modules
            .iter()
            .find_map(|module| after_listing(rest, module))
            .or_else(|| after_entry(rest, lesson))
        {
            rest = after.trim_start_matches([' ', '\t']);
            lists_a_module = true;
        }
        must_not_list(path, rest, modules)?;

        if lists_a_module {
            // Left behind, these would attach themselves to the next module.
            while let Some(note) = kept.pop_if(|above| is_attached(above)) {
                dropped_notes.push(note.trim().to_owned());
            }
            if is_blank(rest) {
                follows_a_gap = kept.last().is_some_and(|above| is_blank(above));
                continue;
            }
        }

        let doubles_the_gap = follows_a_gap && is_blank(line);
        if !doubles_the_gap {
            kept.push(format!("{indent}{rest}"));
        }
        follows_a_gap = false;
    }
    Ok(Rewrite { path: path.to_owned(), after: kept.concat(), before, dropped_notes })
}

/// What follows the declaration or the entry of `module`, if `code` starts with one.
fn after_listing<'a>(code: &'a str, module: &str) -> Option<&'a str> {
    let private = code.trim_start_matches("pub ").trim_start_matches("pub(crate) ");
    if let Some(rest) = private.strip_prefix(&format!("mod {module};")) {
        return Some(rest);
    }
    after_entry(code, &format!("{module}::DAY"))
}

fn after_entry<'a>(code: &'a str, entry: &str) -> Option<&'a str> {
    let rest = code.strip_prefix(entry)?;
    if is_blank(rest) { Some(rest) } else { rest.strip_prefix(',') }
}

fn must_not_list(path: &Path, line: &str, modules: &[String]) -> Result<()> {
    let code = line.split("//").next().unwrap_or(line);
    if let Some(module) = modules.iter().find(|module| users::has_word(code, module)) {
        bail!(
            "{} names {module} in a way that is not known; take it out by hand first",
            paths::shown(path)
        );
    }
    Ok(())
}

/// Whether a line is a doc comment or an attribute, which belongs to what comes next.
fn is_attached(line: &str) -> bool {
    let line = line.trim();
    let code = line.split("//").next().unwrap_or(line).trim_end();
    line.starts_with("///") || (code.starts_with("#[") && code.ends_with(']'))
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}
