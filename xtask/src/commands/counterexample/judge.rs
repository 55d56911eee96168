//! The trusted side: a year's binary, which makes inputs and answers them with its lesson.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use aoc_common::child::{Child, End, Limits, Run};
use aoc_common::record::Listing;
use aoc_common::shrink::Origin;
use aoc_common::{Part, answer, paths, terminal, text};

use crate::calendar::Puzzle;
use crate::workspace::Workspace;
use crate::workspace::binary::{self, Binary};
use crate::{interrupt, lessons};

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

impl Judge {
    /// Takes the one that is `named`, or else the lesson, or else the workspace's own.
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

        if let Some(lessons) = lessons::program(puzzle.year)? {
            return Self::of(lessons, puzzle, part);
        }

        let workspace = Workspace::find("a judge").ok().filter(|it| it.has_generator(puzzle));
        let Some(workspace) = workspace else { bail!(why_there_is_none(puzzle)) };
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

        let run = run(command, "")?;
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
        let mut command = self.binary.solving_stdin(self.listing.day, self.part);
        if self.listing.fast {
            command.arg("--solver=reference");
        }

        let run = run(command, &input)?;
        let record = binary::records(&run.out).pop().context("it crashed or hung")?;
        let answer = record.answer(self.part).with_context(|| match &record.errors[..] {
            [] => format!("its part {} is not written", self.part),
            errors => errors.join("; "),
        })?;
        Ok(Case { input, answer: answer::spelt(answer)?, origin: Some(origin), took: run.took })
    }
}

fn run(command: Command, input: &str) -> Result<Run> {
    let judge =
        Child::start_reading(command, input, Limits { time: Some(TIME_LIMIT), mebibytes: None })?;
    Ok(judge.finish(text::MAX_BYTES, interrupt::has_come)?)
}

/// Whether the command would find a judge. Nothing is built.
pub fn has_judge(puzzle: Puzzle) -> bool {
    lessons::are_at_hand(puzzle.year)
        || Workspace::find("a judge").is_ok_and(|workspace| workspace.has_generator(puzzle))
}

fn why_there_is_none(puzzle: Puzzle) -> String {
    if lessons::YEARS.contains(&puzzle.year) {
        let name = lessons::name(puzzle.year);
        return format!(
            "{puzzle} has no judge here. Run this inside a checkout, or install {name}"
        );
    }
    let years = lessons::YEARS.map(|year| year.to_string()).join(", ");
    format!(
        "{puzzle} has no judge. These years have lessons: {years}.\n\
         A day of your own becomes a judge when it has a generator, and --judge PROGRAM names a year's binary"
    )
}
