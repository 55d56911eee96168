//! The time after a wrong answer in which the site judges no other.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use aoc_common::{document, text};

use crate::clock;
use crate::store::{self, Readers};

/// Far beyond any lock-out that the site is known to give.
const LONGEST: Duration = Duration::from_secs(3600);

fn path() -> Result<PathBuf> {
    Ok(super::state()?.join("lockout.toml"))
}

pub fn must_be_writable() -> Result<()> {
    store::must_be_writable(&path()?)
}

pub fn start(length: Duration) -> Result<()> {
    let (since, seconds) = (clock::now().as_millis(), length.min(LONGEST).as_secs());
    let text =
        format!("version = {}\nsince_ms = {since}\nseconds = {seconds}\n", document::VERSION);
    store::write(&path()?, text, Readers::Owner)
}

/// When the current lock-out ends. After damage or a clock that went back, the site is left to say.
pub fn end() -> Option<Duration> {
    let saved = document::parse(&text::read_if_present(&path().ok()?).ok()??).ok()?;
    let number = |key| u64::try_from(saved.get(key)?.as_integer()?).ok();
    let since = Duration::from_millis(number("since_ms")?);
    let end = since + Duration::from_secs(number("seconds")?).min(LONGEST);
    (since..end).contains(&clock::now()).then_some(end)
}
