//! The crucible router: 2023 day 17's search, in a browser.

mod api;
mod cities;
mod exploration;
mod guard;
mod jobs;
mod page;
mod queries;
mod replies;

use std::io::{ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use aoc_common::terminal;
use clap::{CommandFactory, Parser};

/// A fixed port lets an open tab carry on after a restart.
const USUAL_PORT: u16 = 2317;

/// Shows the search of 2023 day 17 in a browser, served from this machine alone
#[derive(Parser)]
#[command(
    name = "crucible-router",
    version,
    after_help = "\
Examples (in a checkout, write `cargo run -p crucible-router --` for `crucible-router`):
  crucible-router
  crucible-router --input city.txt --port 8080 --no-open"
)]
struct Cli {
    /// The port on 127.0.0.1; 0 takes any free one [default: 2317 if it is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the URL
    #[arg(long)]
    no_open: bool,
    /// Start with this grid
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Print a completion script
    #[arg(long, value_name = "SHELL", exclusive = true)]
    completions: Option<clap_complete::Shell>,
}

fn main() -> ExitCode {
    terminal::exit_status(run().map(|()| ExitCode::SUCCESS))
}

fn run() -> Result<()> {
    let cli = Cli::try_parse()?;
    if let Some(shell) = cli.completions {
        return Ok(terminal::print_completions(shell, Cli::command())?);
    }
    let cities = cities::Catalogue::new(cli.input.as_deref())?;
    let listener = listen(cli.port)?;
    let port = listener.local_addr()?.port();
    let app = page::routes()
        .merge(api::routes(cities))
        .layer(axum::middleware::from_fn_with_state(port, guard::check));

    let url = format!("http://127.0.0.1:{port}/");
    writeln!(std::io::stdout(), "{url}")?;
    terminal::notice("the crucible router is running; Ctrl-C stops it");
    if !cli.no_open && open::that_detached(&url).is_err() {
        terminal::notice("no browser could be started; open the URL yourself");
    }
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime
        .block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, app).await })
        .context("the server failed")
}

fn listen(wanted: Option<u16>) -> Result<TcpListener> {
    let port = wanted.unwrap_or(USUAL_PORT);
    match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
        Err(_) if wanted.is_none() => listen(Some(0)),
        Err(cause) if cause.kind() == ErrorKind::AddrInUse => {
            anyhow::bail!("port {port} is in use; choose another with --port, or --port 0 for any")
        }
        bound => bound
            .with_context(|| format!("cannot listen on port {port}; choose another with --port")),
    }
}
