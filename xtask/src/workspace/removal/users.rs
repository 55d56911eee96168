//! Finds out whether code that stays needs what goes. The compiler has the last word.

use std::collections::BTreeSet;

use anyhow::Result;
use aoc_common::progress::Progress;
use serde_json::Value;

use super::Plan;
use super::manifest::Manifest;
use crate::workspace::{Workspace, cargo, files_below};

/// An error of the compiler's, without its line, which a removal may move.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Complaint {
    pub file: String,
    pub message: String,
}

/// The other years that have `year` as a dependency.
pub fn years_using(workspace: &Workspace, year: u16) -> Result<Vec<u16>> {
    let mut users = Vec::new();
    for other in workspace.years()?.into_iter().filter(|&other| other != year) {
        let manifest = Manifest::open(&workspace.year(other).join("Cargo.toml"))?;
        if manifest.depends_on(&format!("y{year}")) {
            users.push(other);
        }
    }
    Ok(users)
}

/// The years to compile once `plan` is carried out. Code must name a module to use it, so
/// nearly always there is none, which spares a build.
pub fn years_to_check(workspace: &Workspace, plan: &Plan) -> Result<Vec<u16>> {
    let mut years = years_using(workspace, plan.year)?;
    years.push(plan.year);
    years.retain(|&year| {
        let files = files_below(&workspace.year(year));
        let sources = files.iter().filter(|file| file.extension().is_some_and(|end| end == "rs"));
        let mut texts = sources.filter_map(|file| std::fs::read_to_string(file).ok());
        texts.any(|text| plan.modules.iter().any(|module| has_word(&text, module)))
    });
    Ok(years)
}

/// What the compiler has against `years` as they stand.
pub fn complaints(workspace: &Workspace, years: &[u16]) -> BTreeSet<Complaint> {
    let mut complaints = BTreeSet::new();
    for year in years {
        let _progress = Progress::start(format!("checking what is left of y{year}"));
        let mut check = workspace.command(cargo());
        check.args(["check", "--all-targets", "--keep-going", "--message-format=json"]);
        let Ok(output) = check.arg(format!("--package=y{year}")).output() else { continue };
        complaints.extend(output.stdout.split(|&byte| byte == b'\n').filter_map(complaint));
    }
    complaints
}

fn complaint(line: &[u8]) -> Option<Complaint> {
    let line: Value = serde_json::from_slice(line).ok()?;
    let diagnostic = &line["message"];
    if diagnostic["level"] != "error" {
        return None;
    }
    Some(Complaint {
        file: diagnostic["spans"][0]["file_name"].as_str()?.replace('\\', "/"),
        message: diagnostic["message"].as_str()?.to_owned(),
    })
}

pub fn has_word(text: &str, word: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|found| found == word)
}
