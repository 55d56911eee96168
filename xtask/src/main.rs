//! The tasks around solving: fetching, reading, submitting and checking.

#![warn(clippy::pedantic)]
// Doc comments here are help texts, where backticks would show, and the other three flag what reads well.
#![allow(
    clippy::doc_markdown,
    clippy::format_push_string,
    clippy::similar_names,
    clippy::single_match_else
)]

/// Prints a line of results.
macro_rules! say {
    ($($argument:tt)*) => {{
        use std::io::Write;
        $crate::check_printing(writeln!(anstream::stdout(), $($argument)*))?
    }};
}

mod args;
mod cache;
mod calendar;
mod cli;
mod clock;
mod commands;
mod hints;
mod home;
mod input;
mod interrupt;
mod ledger;
mod lessons;
mod markdown;
mod prompt;
mod render;
mod site;
mod store;
mod workspace;

/// A reader that has gone away changes neither the work nor the exit status.
fn check_printing(written: std::io::Result<()>) -> anyhow::Result<()> {
    match written {
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
        written => anyhow::Context::context(written, "cannot write to standard output"),
    }
}

fn main() -> std::process::ExitCode {
    aoc_common::terminal::exit_status(cli::run())
}
