use std::path::Path;

use anyhow::Result;
use aoc_common::terminal::{DIM, NOTE};

use crate::calendar::{self, Puzzle};
use crate::site::Site;
use crate::{args, clock};

/// Show your stars in a year
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  cargo xtask stars\n  cargo xtask stars 2016")]
pub struct Args {
    /// The event; the latest if left out
    #[arg(value_parser = args::year)]
    year: Option<u16>,
}

pub fn run(args: &Args, ca_cert: Option<&Path>) -> Result<()> {
    let year = args.year.unwrap_or_else(|| calendar::latest_year(clock::now()));
    Puzzle { year, day: 1 }.must_be_open(clock::now())?;
    let days = Site::as_user(ca_cert)?.stars(year)?;

    let earned: usize = days.iter().map(|&(_, stars)| usize::from(stars)).sum();
    say!("{year}: {earned} of {} stars", 2 * calendar::days_in(year));
    for row in days.chunks(5) {
        let cell = |&(day, stars): &(u8, u8)| {
            let (earned, left) = ("*".repeat(stars.into()), ".".repeat(2 - usize::from(stars)));
            format!("{day:>2} {NOTE}{earned}{NOTE:#}{DIM}{left}{DIM:#}")
        };
        say!("{}", row.iter().map(cell).collect::<Vec<_>>().join("   "));
    }
    Ok(())
}
