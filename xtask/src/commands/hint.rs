//! Gives one step of a part's hints.

use std::process::ExitCode;

use anyhow::Result;
use aoc_common::{Part, paths};

use crate::args::{must_be_a_puzzle, puzzle_and_part, usage_error};
use crate::calendar::Puzzle;
use crate::hints::{self, STEPS};

const WIDEST: usize = 100;

/// Get a hint that gives away as little as it can
#[derive(clap::Args)]
#[command(
    override_usage = "xtask hint [OPTIONS] [YEAR DAY] PART [STEP]",
    after_help = "\
Step 1 asks a question, step 2 gives the insight, and step 3 gives the method in words.

Examples:
  cargo xtask hint 2023 2 1           The first hint for part 1
  cargo xtask hint 2023 2 1 2         The second
  cargo xtask hint 2023 2 1 --traps   The mistakes that players make there"
)]
pub struct Args {
    /// The puzzle (today's if left out), the part, and the step from 1 to 3 (1 if left out)
    #[arg(value_name = "YEAR DAY PART STEP", required = true, num_args = 1..=4)]
    words: Vec<String>,
    /// List the part's known mistakes instead
    #[arg(long)]
    traps: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (puzzle, part, rest) = puzzle_and_part(&args.words, "hint")?;
    must_be_a_puzzle(puzzle, part)?;

    let step = rest.first().map_or(Some(1), |step| step.parse().ok());
    let step = step.filter(|step| (1..=STEPS).contains(step));
    let step = step.ok_or_else(|| usage_error("STEP must be 1, 2 or 3"))?;

    if args.traps {
        let traps = hints::traps(puzzle, part)?;
        say!("In {puzzle}, part {part}, a program is wrong if it:");
        for trap in traps {
            say!("{}", textwrap::fill(trap, layout().initial_indent("- ").subsequent_indent("  ")));
        }
        return Ok(ExitCode::SUCCESS);
    }

    say!("{}\n", textwrap::fill(&hints::hint(puzzle, part, step)?, layout()));
    say!("{}", next_step(puzzle, part, step));
    Ok(ExitCode::SUCCESS)
}

fn layout() -> textwrap::Options<'static> {
    textwrap::Options::new(textwrap::termwidth().min(WIDEST))
}

fn next_step(Puzzle { year, day }: Puzzle, part: Part, step: usize) -> String {
    if step < STEPS {
        let gives = if step == 1 { "the insight" } else { "the method" };
        return format!("For {gives}: {} hint {year} {day} {part} {}", paths::xtask(), step + 1);
    }
    format!(
        "The lesson is a whole solution, explained in words. It is this file of the project: xtask/lessons/{year}/src/day{day:02}.rs"
    )
}
