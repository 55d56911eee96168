use std::path::Path;

use anyhow::Result;
use aoc_common::terminal::{BOLD, DIM, notice};
use aoc_common::{paths, text};

use crate::args::{Which, usage_error};
use crate::calendar::Puzzle;
use crate::site::pages::article::Article;
use crate::workspace::{Workspace, sample_file};
use crate::{cache, prompt};

const PREVIEW_LINES: usize = 8;
const MOST_GUESSES: usize = 5;

/// List the puzzle's code blocks, and save the chosen ones as samples
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cargo xtask samples 2023 17                          List them, and ask on a terminal
  cargo xtask samples 2023 17 --block 1 --part1 102    Save one
  cargo xtask samples 2023 17 --block 1 --part2 94     Add its second answer")]
pub struct Args {
    #[command(flatten)]
    which: Which,
    /// Save the block with this number in the list
    #[arg(long, value_name = "N")]
    block: Option<usize>,
    /// The block's answer to part 1
    #[arg(long, value_name = "ANSWER", requires = "block", allow_negative_numbers = true)]
    part1: Option<String>,
    /// The block's answer to part 2
    #[arg(long, value_name = "ANSWER", requires = "block", allow_negative_numbers = true)]
    part2: Option<String>,
    /// Download the page again
    #[arg(long)]
    refresh: bool,
}

pub fn run(args: &Args, ca_cert: Option<&Path>) -> Result<()> {
    let puzzle = args.which.puzzle(false)?;
    let articles = cache::page(puzzle, args.refresh, ca_cert)?.articles;
    let blocks: Vec<String> = articles.iter().flat_map(Article::code_blocks).collect();
    let block = |number: usize| blocks.get(number.checked_sub(1)?);

    if let Some(number) = args.block {
        let text = block(number).ok_or_else(|| {
            usage_error(format!("there is no block {number}: the page has {}", blocks.len()))
        })?;
        return save(puzzle, text, [args.part1.clone(), args.part2.clone()]);
    }
    list(&articles)?;
    if blocks.is_empty() {
        notice(format_args!(
            "the page has no code blocks; write any samples into y{}/samples/day{:02}.toml",
            puzzle.year, puzzle.day
        ));
        return Ok(());
    }
    if !prompt::is_possible() {
        notice(
            "nothing is saved until you pick: add --block N, with --part1 ANSWER or --part2 ANSWER",
        );
        return Ok(());
    }
    loop {
        let reply = prompt::line("Block to save (Enter to finish): ")?;
        match reply.parse().ok().and_then(block) {
            Some(text) => save(puzzle, text, ask_for_answers(puzzle, &articles)?)?,
            None if reply.is_empty() => return Ok(()),
            None => notice(format_args!("give a number from 1 to {}", blocks.len())),
        }
    }
}

fn list(articles: &[Article]) -> Result<()> {
    let mut numbers = 1..;
    for (part, article) in (1..).zip(articles) {
        for (block, number) in article.code_blocks().zip(&mut numbers) {
            say!("{BOLD}Block {number}{BOLD:#} (in part {part})");
            for line in block.lines().take(PREVIEW_LINES) {
                say!("  {DIM}|{DIM:#} {line}");
            }
            if let Some(more @ 1..) = block.lines().count().checked_sub(PREVIEW_LINES) {
                say!("  {DIM}and {more} more{DIM:#}");
            }
            say!();
        }
        let guesses: Vec<_> = article.likely_answers().into_iter().take(MOST_GUESSES).collect();
        say!(
            "Likely answers to part {part}: {}\n",
            if guesses.is_empty() { "none".into() } else { guesses.join(", ") }
        );
    }
    Ok(())
}

/// The guess is wrong more often than not, so Enter alone never takes it.
fn ask_for_answers(puzzle: Puzzle, articles: &[Article]) -> Result<[Option<String>; 2]> {
    let mut answers = [None, None];
    for (index, article) in articles.iter().enumerate().take(if puzzle.is_last() { 1 } else { 2 }) {
        let guess = article.likely_answers().first().map(ToString::to_string);
        let offer = guess.as_ref().map(|guess| format!("y for {guess}, ")).unwrap_or_default();
        let reply =
            prompt::line(&format!("Its answer to part {} ({offer}Enter for none): ", index + 1))?;
        answers[index] = match &*reply.to_ascii_lowercase() {
            "y" | "yes" => guess,
            "n" | "no" => None,
            _ => Some(reply),
        };
    }
    Ok(answers)
}

fn save(puzzle: Puzzle, block: &str, answers: [Option<String>; 2]) -> Result<()> {
    let workspace = Workspace::find("saving a sample")?;
    workspace.must_have(puzzle)?;
    let answers =
        answers.map(|answer| Some(answer?.trim().to_owned()).filter(|answer| !answer.is_empty()));
    if puzzle.is_last() && answers[1].is_some() {
        return Err(usage_error("the last day has no part 2 to answer"));
    }
    let (path, source) = (workspace.samples(puzzle), workspace.day_source(puzzle));
    let number = sample_file::add(&path, &text::normalise(block), &answers)?;
    say!("Saved as sample {number} in {}", paths::shown(&path));
    if answers == [None, None] {
        notice("with no answer, a sample runs but checks nothing");
    }
    if !text::read_if_present(&source)?.is_some_and(|code| code.contains("samples:")) {
        notice(format_args!(
            "add `samples: \"../samples/day{:02}.toml\"` to the day! in {}",
            puzzle.day,
            paths::shown(&source)
        ));
    }
    Ok(())
}
