use anyhow::Result;
use aoc_common::terminal::notice;

use crate::home::cookie::{self, Cookie};

pub fn run() -> Result<()> {
    if cookie::forget()? {
        say!("The cached cookie is forgotten");
    } else {
        say!("No cookie was cached");
    }

    if let Ok(Some(other)) = Cookie::find() {
        notice(format_args!("{} is still in use", other.source));
    }
    Ok(())
}
