mod excerpt;

use std::path::Path;

use anyhow::Result;
use aoc_common::terminal::{BOLD, DIM, notice};
use aoc_common::{Part, answer, paths, text};

use self::excerpt::Span;
use crate::args::{Which, usage_error};
use crate::cache::{self, Download};
use crate::calendar::Puzzle;
use crate::prompt;
use crate::site::pages::article::Article;
use crate::workspace::Workspace;
use crate::workspace::sample_file::{self, Entry, Params};

const PREVIEW_LINES: usize = 8;
const MOST_GUESSES: usize = 5;

/// List the puzzle's code blocks, and save the chosen ones as samples
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cargo xtask samples 2023 17                          List them, and ask on a terminal
  cargo xtask samples 2023 17 --block 1 --part1 102    Save one
  cargo xtask samples 2023 17 --block 1 --part2 94     Add its second answer
  cargo xtask samples 2023 14 --block 2 --columns 1-10 Save only the left of a picture
  cargo xtask samples 2024 18 --block 1 --set size=7   Run it with another parameter
  cargo xtask samples 2016 5 --text abc --part1 18f47a30   Save one that is in the prose")]
#[command(group(clap::ArgGroup::new("sample").args(["block", "text"])))]
pub struct Args {
    #[command(flatten)]
    which: Which,
    /// Save the block with this number in the list
    #[arg(long, value_name = "N")]
    block: Option<usize>,
    /// Save this text in place of a block, without the site; - is standard input
    #[arg(long, allow_hyphen_values = true)]
    text: Option<String>,
    /// Keep only these lines of it, counted from 1: 2-5, 2-, -5 or 2
    #[arg(long, value_name = "RANGE", requires = "sample", allow_hyphen_values = true, value_parser = excerpt::span)]
    lines: Option<Span>,
    /// Keep only these columns of it, counted in the same way
    #[arg(long, value_name = "RANGE", requires = "sample", allow_hyphen_values = true, value_parser = excerpt::span)]
    columns: Option<Span>,
    /// A parameter of the day that the sample sets differently; may be repeated
    #[arg(long, value_name = "NAME=VALUE", requires = "sample", value_parser = param)]
    set: Vec<(String, String)>,
    /// The sample's answer to part 1
    #[arg(long, value_name = "ANSWER", requires = "sample", allow_negative_numbers = true)]
    part1: Option<String>,
    /// The sample's answer to part 2
    #[arg(long, value_name = "ANSWER", requires = "sample", allow_negative_numbers = true)]
    part2: Option<String>,
    /// Download the page again
    #[arg(long)]
    refresh: bool,
}

fn param(text: &str) -> Result<(String, String), &'static str> {
    let is_name = |name: &str| {
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
    };
    let pair = text.trim_start_matches('-').split_once('=').filter(|(name, _)| is_name(name));
    let (name, value) = pair.ok_or("expected a parameter and its value, as in size=7")?;
    Ok((name.replace('_', "-"), value.to_owned()))
}

pub fn run(args: &Args, ca_cert: Option<&Path>) -> Result<()> {
    let puzzle = args.which.puzzle(false)?;
    let as_flagged = |text: &str| {
        let answers = [args.part1.clone(), args.part2.clone()];
        let text = excerpt::cut(text, args.lines.as_ref(), args.columns.as_ref())?;
        save(puzzle, &text, args.set.iter().cloned().collect(), answers)
    };
    match args.text.as_deref() {
        Some("-") => return as_flagged(&text::input(&text::read_limited(std::io::stdin())?)?),
        Some(text) => return as_flagged(text),
        None => {}
    }
    let articles = cache::page(puzzle, Part::Two, Download::forced(args.refresh), ca_cert)
        .inspect_err(|_| notice("without the page, you can give the example with --text"))?
        .articles;
    let blocks: Vec<String> = articles.iter().flat_map(Article::code_blocks).collect();
    let block = |number: usize| blocks.get(number.checked_sub(1)?);

    if let Some(number) = args.block {
        let text = block(number).ok_or_else(|| {
            usage_error(format!("there is no block {number}: the page has {}", blocks.len()))
        })?;
        return as_flagged(text);
    }
    list(&articles)?;
    if blocks.is_empty() {
        notice("the page has no code blocks; save an example from its prose with --text TEXT");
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
            Some(text) => save(puzzle, text, Params::new(), ask_for_answers(puzzle, &articles)?)?,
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
        say!("Likely answers to part {part}:{}", if guesses.is_empty() { " none" } else { "" });
        for guess in guesses {
            say!("  {guess}");
        }
        say!();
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

fn save(puzzle: Puzzle, text: &str, params: Params, answers: [Option<String>; 2]) -> Result<()> {
    let workspace = Workspace::find("saving a sample")?;
    workspace.must_have_own(puzzle)?;
    let answers =
        answers.map(|answer| Some(answer::clean(&answer?)).filter(|answer| !answer.is_empty()));
    if puzzle.is_last() && answers[1].is_some() {
        return Err(usage_error("the last day has no part 2 to answer"));
    }
    let path = workspace.samples(puzzle);
    let text = text::input(text.as_bytes())
        .map_err(|cause| usage_error(format!("the text cannot be a sample: {cause:#}")))?;
    let entry = Entry { text, params, answers };
    let number = sample_file::add(&workspace, puzzle, &entry)?;
    say!("Saved as sample {number} in {}", paths::shown(&path));
    let saved = sample_file::load(&path)?;
    if saved.iter().any(|sample| sample.number == number && sample.expected == [None, None]) {
        notice("with no answer, a sample runs but checks nothing");
    }
    sample_file::remind_to_declare(&workspace, puzzle)
}
