use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use aoc_common::document::VERSION;
use aoc_common::terminal::{BOLD, DIM};
use serde_json::{Value, json};

use crate::calendar::{self, Puzzle};
use crate::site::Site;
use crate::site::pages::leaderboard::{self, Member};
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
    Puzzle { year, day: 1 }.must_be_open(clock::now())?;
    let path = home::state()?.join(format!("leaderboard-{year}-{id}.json"));
    let lock = store::lock(&path.with_extension("lock"))?;
    let (members, age) = match cached(&path) {
        Some(fresh) => fresh,
        None => {
            let board: Value =
                serde_json::from_str(&Site::as_user(ca_cert)?.leaderboard(year, id)?)
                    .unwrap_or_default();
            let members = leaderboard::members(&board)
                .context("the reply is unrecognised: it is not a leaderboard")?;
            let saved =
                json!({ "version": VERSION, "fetched": clock::now().as_secs(), "board": board });
            store::write(&path, saved.to_string(), Readers::Owner)?;
            (members, Duration::ZERO)
        }
    };
    drop(lock);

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

/// The saved board and its age, while it is fresh.
fn cached(path: &Path) -> Option<(Vec<Member>, Duration)> {
    let saved: Value = serde_json::from_slice(&std::fs::read(path).ok()?).ok()?;
    // A clock that was set back must not keep a board fresh for longer than twice the period.
    let age = Duration::from_secs(clock::now().as_secs().abs_diff(saved["fetched"].as_u64()?));
    let members = leaderboard::members(&saved["board"])?;
    (saved["version"] == VERSION && age < FRESH_FOR).then_some((members, age))
}
