//! One day of a year's program, which makes inputs and answers them.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use aoc_common::child::{Child, End, Limits, Run};
use aoc_common::record::{ListedSample, Listing, Record, WrongAnswer};
use aoc_common::shrink::Origin;
use aoc_common::{Part, answer, terminal, text};

use crate::calendar::Puzzle;
use crate::interrupt;
use crate::workspace::binary::{self, Binary, TimedOut};

/// The scale of a real input.
pub const REAL_SCALE: u16 = 100;
pub const MOST_MEBIBYTES: u64 = 4096;

pub struct Day {
    binary: Binary,
    pub listing: Listing,
    /// For each run.
    time: Duration,
    /// Whether it is a player's own, whose fast solver and other part cannot be trusted.
    is_own: bool,
}

/// A part's right answer, and the other part's if there is one.
pub struct Answers {
    pub answer: String,
    pub other: Option<String>,
}

impl Day {
    /// It is an error unless `binary` has a generator for `puzzle`.
    pub fn of(binary: Binary, puzzle: Puzzle, time: Duration) -> Result<Self> {
        let mut days = binary.days()?;
        days.retain(|listing| listing.generator);
        let year = days.first().context("none of its days has a generator")?.year;

        let others = terminal::days(days.iter().map(|listing| listing.day));
        let is_asked = |listing: &Listing| (listing.year, listing.day) == (puzzle.year, puzzle.day);
        let listing = days.into_iter().find(is_asked);
        let listing = listing.with_context(|| format!("it judges only {year} {others}"))?;
        Ok(Self { binary, listing, time, is_own: false })
    }

    pub fn into_the_players_own(self) -> Self {
        Self { is_own: true, ..self }
    }

    /// Every sample, whatever its parameters.
    pub fn examples(&self) -> impl Iterator<Item = &ListedSample> {
        self.listing.samples.iter().chain(&self.listing.other_samples)
    }

    pub fn generate(&self, Origin { seed, scale }: Origin) -> Result<String> {
        let run = self.run(&[&format!("--generate={seed}"), &format!("--scale={scale}")], "")?;
        ensure!(
            has_succeeded(&run) && !run.is_cut,
            "the judge's generator fails with --generate {seed} --scale {scale}\n{}",
            run.err.trim_end()
        );
        Ok(run.out)
    }

    /// Whether a generated input is still fair, now that it has lost lines.
    pub fn keeps_promises(&self, input: &str) -> Result<bool> {
        Ok(self.listing.cuts && has_succeeded(&self.run(&["--keeps-promises"], input)?))
    }

    pub fn answers(&self, input: &str, part: Part) -> Result<Answers> {
        let only = format!("--part={part}");
        let flags: &[&str] = if self.is_own { &["--solver=reference", &only] } else { &[] };
        let record = self.record(flags, input)?;

        let answer = record.answer(part).with_context(|| match &record.errors[..] {
            [] => format!("its part {part} is not written"),
            errors => errors.join("; "),
        })?;
        let other = record.answer(part.other()).and_then(|other| answer::spelt(other).ok());
        Ok(Answers { answer: answer::spelt(answer)?, other })
    }

    /// The answer to `part` alone, under some of the day's own `flags`.
    pub fn answer(&self, input: &str, part: Part, flags: &[String]) -> Result<String> {
        let only = format!("--part={part}");
        let flags: Vec<&str> = flags.iter().chain([&only]).map(String::as_str).collect();

        let record = self.record(&flags, input)?;
        answer::spelt(record.answer(part).with_context(|| record.errors.join("; "))?)
    }

    /// What the known mistakes make of `input`, as far as they get, and whether they all finished.
    pub fn wrong_answers(&self, input: &str, part: Part) -> Result<(Vec<WrongAnswer>, bool)> {
        let run = self.run_for_a_while(&["--mistakes", &format!("--part={part}")], input)?;
        let mut all: Vec<WrongAnswer> =
            run.out.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();

        // They run side by side, and so come in any order.
        all.sort_by(|one, other| one.mistake.cmp(&other.mistake));
        Ok((all, has_succeeded(&run)))
    }

    /// What the lesson prints with `debugln!`.
    pub fn working(&self, input: &str, part: Part) -> Result<String> {
        let flags = ["--input=-", "--solver=reference", "--debug", &format!("--part={part}")];
        Ok(self.run_for_a_while(&flags, input)?.err)
    }

    /// Solves `input` under `flags`.
    fn record(&self, flags: &[&str], input: &str) -> Result<Record> {
        let run = self.run(&[&["--input=-", "--json"], flags].concat(), input)?;
        binary::records(&run.out).pop().context("it crashed")
    }

    /// Running out of time is the error [`TimedOut`].
    fn run(&self, flags: &[&str], input: &str) -> Result<Run> {
        let run = self.run_for_a_while(flags, input)?;
        if let End::TimedOut(limit) = run.end {
            bail!(TimedOut(limit));
        }
        Ok(run)
    }

    fn run_for_a_while(&self, flags: &[&str], input: &str) -> Result<Run> {
        let mut command = self.binary.command();
        command.arg(self.listing.day.to_string()).args(flags);

        let limits = Limits { time: Some(self.time), mebibytes: Some(MOST_MEBIBYTES) };
        let child = Child::start_reading(command, input, limits);
        let child = child.with_context(|| self.binary.cannot_start())?;
        Ok(child.finish(text::MAX_BYTES, interrupt::has_come)?)
    }
}

fn has_succeeded(run: &Run) -> bool {
    matches!(run.end, End::Exited(status) if status.success())
}
