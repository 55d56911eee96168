//! The command line, and which command it starts.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use aoc_common::terminal;
use clap::{CommandFactory, Parser, Subcommand};

use crate::args::usage_error;
use crate::commands::{
    counterexample, diagnose, doctor, fetch, hint, leaderboard, login, logout, new, read, remove,
    samples, stars, submit, time, verify,
};

/// Fetches, reads and submits Advent of Code puzzles, over verified TLS
#[derive(Parser)]
#[command(
    name = "xtask",
    version,
    after_help = "\
During an event, YEAR DAY may be left out to mean today's puzzle.

Examples (when installed, write `xtask` for `cargo xtask`):
  cargo xtask login
  cargo xtask fetch 2023 17
  cargo xtask new --wait
  cargo xtask submit 2023 17 1"
)]
struct Cli {
    /// More trust roots, in PEM or DER, added to the system's [env: AOC_CA_CERT]
    #[arg(long, global = true, value_name = "FILE")]
    ca_cert: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Fetch(fetch::Args),
    Login(login::Args),
    /// Forget the cached session cookie
    #[command(after_help = "Examples:\n  cargo xtask logout")]
    Logout,
    /// Say which cookie, proxy, trust roots and folders are in use, and try them
    #[command(
        after_help = "Examples:\n  cargo xtask doctor\n  cargo xtask doctor --ca-cert company.pem"
    )]
    Doctor,
    New(new::Args),
    Remove(remove::Args),
    Read(read::Args),
    Samples(samples::Args),
    Submit(submit::Args),
    Hint(hint::Args),
    Diagnose(diagnose::Args),
    Counterexample(counterexample::Args),
    Verify(verify::Args),
    Time(time::Args),
    Stars(stars::Args),
    Leaderboard(leaderboard::Args),
    /// Print a completion script for an installed xtask
    #[command(
        after_help = "Examples:\n  xtask completions fish > ~/.config/fish/completions/xtask.fish"
    )]
    Completions {
        shell: clap_complete::Shell,
    },
}

pub fn run() -> Result<ExitCode> {
    let Cli { ca_cert, command } = Cli::try_parse().map_err(|error| {
        let quotes_a_cookie = terminal::without_cookies(&error.to_string()) != error.to_string();
        if quotes_a_cookie {
            usage_error("a cookie is never an argument; give it to `login` at the prompt")
        } else {
            error.into()
        }
    })?;
    let ca_cert = ca_cert.as_deref();
    match command {
        Command::Fetch(args) => fetch::run(&args, ca_cert)?,
        Command::Login(args) => login::run(&args, ca_cert)?,
        Command::Logout => logout::run()?,
        Command::Doctor => return doctor::run(ca_cert),
        Command::New(args) => new::run(&args, ca_cert)?,
        Command::Remove(args) => remove::run(&args)?,
        Command::Time(args) => return time::run(&args),
        Command::Read(args) => read::run(&args, ca_cert)?,
        Command::Samples(args) => samples::run(&args, ca_cert)?,
        Command::Submit(args) => return submit::run(&args, ca_cert),
        Command::Hint(args) => return hint::run(&args),
        Command::Diagnose(args) => return diagnose::run(&args),
        Command::Counterexample(args) => return counterexample::run(&args),
        Command::Verify(args) => return verify::run(&args),
        Command::Stars(args) => stars::run(&args, ca_cert)?,
        Command::Leaderboard(args) => leaderboard::run(&args, ca_cert)?,
        Command::Completions { shell } => terminal::print_completions(shell, Cli::command())?,
    }
    Ok(ExitCode::SUCCESS)
}
