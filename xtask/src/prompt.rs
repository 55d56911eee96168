//! Questions to a person at a terminal.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result};

pub fn is_possible() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// One trimmed line. The end of input counts as an empty one.
pub fn line(question: &str) -> Result<String> {
    write!(io::stderr(), "{}", aoc_common::terminal::printable(question))?;
    let mut reply = String::new();
    io::stdin().read_line(&mut reply).context("cannot read from the terminal")?;
    Ok(reply.trim().to_owned())
}

/// One line that is not shown as it is typed.
pub fn secret(question: &str) -> Result<String> {
    rpassword::prompt_password(question).context("cannot read from the terminal")
}
