use std::path::Path;

use anyhow::{Context, Result};
use aoc_common::Part;

use crate::args::Which;
use crate::cache::{self, Download};
use crate::render;

/// Show the puzzle, and save it as Markdown beside the input
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cargo xtask read 2023 17
  cargo xtask read 2023 17 --part 2
  cargo xtask read 2023 17 --refresh    After earning a star in the browser")]
pub struct Args {
    #[command(flatten)]
    which: Which,
    /// One part only
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=2))]
    part: Option<u8>,
    /// Download the page again
    #[arg(long)]
    refresh: bool,
}

pub fn run(args: &Args, ca_cert: Option<&Path>) -> Result<()> {
    let last = if args.part == Some(1) { Part::One } else { Part::Two };
    let page =
        cache::page(args.which.puzzle(false)?, last, Download::forced(args.refresh), ca_cert)?;
    let wanted =
        args.part.map_or(0..page.articles.len(), |part| usize::from(part - 1)..part.into());
    let articles = page.articles.get(wanted);
    let articles = articles.context("part 2 is not at hand. It opens when part 1 is accepted")?;
    say!("{}", render::styled(articles));
    Ok(())
}
