use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use aoc_common::document::VERSION;
use aoc_common::terminal::{BOLD, DIM, notice};
use serde_json::{Value, json};

use crate::calendar::{self, Puzzle};
use crate::site::pages::leaderboard::{self, Member};
use crate::site::{Fate, Site};
use crate::store::{self, Readers};
use crate::{args, clock, home};

/// The site asks that a board be requested no more often than this.
const FRESH_FOR: Duration = Duration::from_secs(900);
const LONGEST_NAME: usize = 40;

/// Show a private leaderboard, at most 15 minutes old
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  cargo xtask leaderboard 2023 123456")]
pub struct Args {
    /// The event
    #[arg(value_parser = args::year)]
    year: u16,
    /// The number at the end of the leaderboard's URL
    id: u64,
}

pub fn run(args: &Args, ca_cert: Option<&Path>) -> Result<()> {
    let &Args { year, id } = args;
    // The coming event's boards are there before its first day.
    if year > calendar::latest_year(clock::now()) + 1 {
        Puzzle { year, day: 1 }.must_be_open(clock::now())?;
    }
    let (members, age) = board(year, id, ca_cert)?;

    let days = usize::from(calendar::days_in(year));
    let ruler: String = (1..=days).map(|day| (day % 10).to_string()).collect();
    say!("{BOLD}Rank  Score  Stars  {ruler}  Name{BOLD:#}");
    for member in &members {
        let rank = 1 + members.iter().take_while(|other| other.score > member.score).count();
        let marks: String =
            member.days[..days].iter().map(|&stars| ['.', '+', '*'][stars.min(2)]).collect();
        let name: String = member.name.chars().take(LONGEST_NAME).collect();
        say!("{rank:>4}  {:>5}  {:>5}  {marks}  {name}", member.score, member.stars);
    }
    say!("{DIM}Fetched {} ago. * is two stars and + is one.{DIM:#}", clock::span(age));
    Ok(())
}

/// The members, and how long ago they were fetched.
fn board(year: u16, id: u64, ca_cert: Option<&Path>) -> Result<(Vec<Member>, Duration)> {
    let path = home::state()?.join(format!("leaderboard-{year}-{id}.json"));
    let _lock = store::lock(&path.with_extension("lock"))?;
    if let Some((saved, age)) = recent(&path) {
        let members = leaderboard::members(&saved["board"]).with_context(|| {
            format!(
                "the last request for this leaderboard failed, and the site allows one in 15 minutes; try again in {}",
                clock::span(FRESH_FOR.saturating_sub(age))
            )
        })?;
        return Ok((members, age));
    }

    let site = Site::as_user(ca_cert)?;
    let save = |board: &Value| {
        let saved =
            json!({ "version": VERSION, "fetched": clock::now().as_secs(), "board": board });
        store::write(&path, saved.to_string(), Readers::Owner)
    };
    // Saved first, so that the request counts however it ends.
    save(&Value::Null)?;
    let counted = "this leaderboard can be asked for again in 15 minutes";
    let reply = site.leaderboard(year, id).inspect_err(|error| match Fate::of(error) {
        Fate::NotSent => _ = std::fs::remove_file(&path),
        _ => notice(counted),
    })?;
    let board: Value = serde_json::from_str(&reply).unwrap_or_default();
    let members = leaderboard::members(&board).with_context(|| {
        format!("the reply is unrecognised: it is not a leaderboard; {counted}")
    })?;
    save(&board)?;
    Ok((members, Duration::ZERO))
}

/// What the last request saved and its age, while it is too soon for another.
fn recent(path: &Path) -> Option<(Value, Duration)> {
    let saved: Value = serde_json::from_slice(&std::fs::read(path).ok()?).ok()?;
    // A clock that was set back must not keep a board fresh for longer than twice the period.
    let age = Duration::from_secs(clock::now().as_secs().abs_diff(saved["fetched"].as_u64()?));
    (saved["version"] == VERSION && age < FRESH_FOR).then_some((saved, age))
}
