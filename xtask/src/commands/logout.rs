use anyhow::{Context, Result};
use aoc_common::terminal::notice;

use crate::home::cookie::{self, Cookie};

pub fn run() -> Result<()> {
    cookie::remove_drafts()?;
    let path = cookie::cache()?;
    match std::fs::remove_file(&path) {
        Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => say!("No cookie was cached"),
        removed => {
            removed.with_context(|| format!("cannot remove {}", path.display()))?;
            say!("The cached cookie is forgotten");
        }
    }
    if let Ok(Some(other)) = Cookie::find() {
        notice(format_args!("{} is still in use", other.source));
    }
    Ok(())
}
