//! The trusted side: a year's binary, which makes inputs and answers them with its lesson.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use aoc_common::record::Listing;
use aoc_common::{Part, answer, paths, terminal, text};

use super::process::{self, End};
use super::program::input_file;
use crate::calendar::Puzzle;
use crate::workspace::Workspace;
use crate::workspace::binary::{self, Binary};
use crate::workspace::shipped::Shipped;

/// The scale of a real input.
pub const REAL_SCALE: u16 = 100;
/// Far more than the slowest shipped lesson needs.
const TIME_LIMIT: Duration = Duration::from_secs(120);

pub struct Judge {
    binary: Binary,
    listing: Listing,
    part: Part,
}

/// An input, and its right answer.
pub struct Case {
    pub input: String,
    pub answer: String,
    /// A sample has none.
    pub origin: Option<Origin>,
    /// How long the judge needed.
    pub took: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Origin {
    pub seed: u64,
    pub scale: u16,
}

impl Judge {
    /// Takes the one that is `named`, or else the shipped day, or else the workspace's own.
    pub fn find(
        puzzle: Puzzle,
        part: Part,
        named: Option<&Path>,
        tries_own_day: bool,
    ) -> Result<Self> {
        if let Some(named) = named {
            let judge = Self::of(Binary::at(named.to_owned()), puzzle, part);
            return judge.with_context(|| format!("{} cannot be the judge", paths::shown(named)));
        }

        let workspace = Workspace::find("without --judge PROGRAM, this")?;
        let shipped = Shipped::find(&workspace);
        if let Some(shipped) = shipped.as_ref().filter(|shipped| shipped.can_judge(puzzle)) {
            return Self::of(shipped.binary(puzzle.year)?, puzzle, part);
        }

        if !workspace.has_generator(puzzle) {
            bail!("{puzzle} has no judge. {}", days_with_a_judge(&workspace, shipped.as_ref())?);
        }
        let judge = Self::of(Binary::build(&workspace, puzzle.year, false, None)?, puzzle, part)?;
        ensure!(
            judge.listing.fast || !tries_own_day,
            "your {puzzle} is its own judge, and has no fast solver to compare. Add one, or name another program with `-- COMMAND`"
        );
        terminal::notice("the judge is this workspace's own lesson, on its own generator's inputs");
        Ok(judge)
    }

    fn of(binary: Binary, puzzle: Puzzle, part: Part) -> Result<Self> {
        let mut days = binary.days()?;
        days.retain(|listing| listing.generator);
        let year = days.first().context("none of its days has a generator")?.year;

        let others = terminal::days(days.iter().map(|listing| listing.day));
        let is_asked = |listing: &Listing| (listing.year, listing.day) == (puzzle.year, puzzle.day);
        let listing = days.into_iter().find(is_asked);
        let listing = listing.with_context(|| format!("it judges only {year} {others}"))?;
        Ok(Self { binary, listing, part })
    }

    /// The day's first sample that has the real parameters and an answer for the part.
    pub fn sample(&self) -> Option<Case> {
        self.listing.samples.iter().find_map(|sample| {
            let answer = answer::spelt(sample.expected(self.part)?).ok()?;
            let input = format!("{}\n", sample.text);
            Some(Case { input, answer, origin: None, took: Duration::ZERO })
        })
    }

    /// The length of an input that is like a real one.
    pub fn real_length(&self) -> Result<usize> {
        Ok(self.generate(Origin { seed: 1, scale: REAL_SCALE })?.len())
    }

    pub fn generate(&self, Origin { seed, scale }: Origin) -> Result<String> {
        let mut command = self.binary.command();
        command.arg(self.listing.day.to_string());
        command.args([format!("--generate={seed}"), format!("--scale={scale}")]);

        let run = process::run(command, TIME_LIMIT, text::MAX_BYTES)?;
        let is_whole = matches!(run.end, End::Exited(status) if status.success()) && !run.is_cut;
        ensure!(
            is_whole,
            "the judge's generator fails with --generate {seed} --scale {scale}\n{}",
            run.err.trim_end()
        );
        Ok(run.out)
    }

    /// Has the lesson answer a generated input.
    pub fn case(&self, input: String, origin: Origin) -> Result<Case> {
        let file = input_file(&input)?;
        let mut command = self.binary.solving_stdin(self.listing.day, self.part);
        command.stdin(File::open(&file)?);
        if self.listing.fast {
            command.arg("--solver=reference");
        }

        let run = process::run(command, TIME_LIMIT, process::KEPT_BYTES)?;
        let record = binary::records(&run.out).pop().context("it crashed or hung")?;
        let answer = record.answer(self.part).with_context(|| match &record.errors[..] {
            [] => format!("its part {} is not written", self.part),
            errors => errors.join("; "),
        })?;
        Ok(Case { input, answer: answer::spelt(answer)?, origin: Some(origin), took: run.took })
    }
}

/// Whether the command would find a judge for the workspace's own day. Nothing is built.
pub fn has_judge(puzzle: Puzzle) -> bool {
    Workspace::find("a judge")
        .is_ok_and(|workspace| can_judge(&workspace, Shipped::find(&workspace).as_ref(), puzzle))
}

fn can_judge(workspace: &Workspace, shipped: Option<&Shipped>, puzzle: Puzzle) -> bool {
    shipped.is_some_and(|shipped| shipped.can_judge(puzzle)) || workspace.has_generator(puzzle)
}

fn days_with_a_judge(workspace: &Workspace, shipped: Option<&Shipped>) -> Result<String> {
    let mut years = workspace.years()?;
    years.extend(crate::workspace::shipped::YEARS);
    years.sort_unstable();
    years.dedup();

    let mut lists = Vec::new();
    for year in years {
        let judged = Puzzle::all_of(year).filter(|&puzzle| can_judge(workspace, shipped, puzzle));
        let days: Vec<u8> = judged.map(|puzzle| puzzle.day).collect();
        if !days.is_empty() {
            lists.push(format!("{year} {}", terminal::days(days)));
        }
    }

    let these = if lists.is_empty() {
        "No day has one here, since git's history lacks the shipped years".into()
    } else {
        format!("These have one: {}", lists.join("; "))
    };
    Ok(format!(
        "{these}.\nA day of your own becomes a judge when it has a generator, and --judge PROGRAM names an installed year"
    ))
}
