//! The trusted side, which makes inputs and answers them.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use aoc_common::shrink::{Lines, Origin};
use aoc_common::{Part, answer, paths, terminal};

use super::args::Args;
use super::case::{Case, Source};
use super::feeding::{self, Probe, Probes};
use super::program::{Outcome, Program};
use super::{quote, reading};
use crate::calendar::Puzzle;
use crate::lessons::{
    self,
    day::{Answers, Day, REAL_SCALE},
};
use crate::workspace::Workspace;
use crate::workspace::binary::{Binary, TimedOut};

/// However short the search is, the judge must be able to start on a busy machine.
const SHORTEST_LIMIT: Duration = Duration::from_secs(5);
/// Some seeds give the same input, so this many are tried for one that differs.
const SEEDS_TO_DIFFER: u64 = 8;

pub struct Judge {
    /// There is none in a year without lessons, or when the search starts from a file.
    day: Option<Day>,
    /// What `--against` names. It answers in the day's place.
    against: Option<Program>,
    pub part: Part,
    time: Duration,
}

impl Judge {
    pub fn find(args: &Args, puzzle: Puzzle, part: Part) -> Result<Self> {
        let time = args.search_time().max(SHORTEST_LIMIT);
        let day = if args.from.is_some() { None } else { day(args, puzzle, time)? };
        ensure!(day.is_some() || args.against.is_some(), why_there_is_none(puzzle));

        let needs_a_generator = args.scale.is_some() && day.is_none();
        ensure!(!needs_a_generator, "{puzzle} has no generator, so leave out --scale and --seed");
        Ok(Self { day, against: None, part, time })
    }

    /// Finds out how the program of `--against` takes its input.
    pub fn against(&self, args: &Args, probes: &Probes) -> Result<Option<Program>> {
        let Some(command) = &args.against else { return Ok(None) };

        // On Windows a backslash parts the steps of a path, and escapes nothing.
        let command = if cfg!(windows) { command.replace('\\', "/") } else { command.clone() };
        let words = shell_words::split(&command).context("--against has an open quote")?;
        ensure!(!words.is_empty(), "--against needs a command");

        let words: Vec<OsString> = words.into_iter().map(OsString::from).collect();
        feeding::find(&words, None, "the other program", probes, &|text| self.takes_for_real(text))
            .map(Some)
    }

    pub fn hand_over_to(&mut self, against: Option<Program>) {
        self.against = against;
    }

    pub fn day(&self) -> Option<&Day> {
        self.day.as_ref()
    }

    pub fn has_generator(&self) -> bool {
        self.day.is_some()
    }

    /// Inputs that show how a program takes its own. Without a generator they come from `start`.
    pub fn probes(&self, args: &Args, day: u8, start: Option<&str>) -> Result<Probes> {
        let probes = |[first, second, real]: [Probe; 3]| Probes {
            day,
            first,
            second,
            real,
            search_time: args.search_time(),
            run_time: args.run_time(),
        };
        if let Some(start) = start {
            let few_lines = Lines::within(0..start.lines().count().div_ceil(20));
            let inputs = [few_lines.of(start), "0\n".into(), format!("{start}\n")];
            return Ok(probes(inputs.map(|input| Probe { input, answer: None })));
        }

        let answered = |input: String| {
            let answers = self.day.as_ref().and_then(|day| day.answers(&input, self.part).ok());
            Probe { input, answer: answers.map(|answers| answers.answer) }
        };
        let first = answered(self.generate(Origin { seed: 1, scale: 1 })?);
        let mut second = answered(self.generate(Origin { seed: 2, scale: 2 })?);
        for seed in 3..=SEEDS_TO_DIFFER {
            if second.answer == first.answer {
                second = answered(self.generate(Origin { seed, scale: 3 })?);
            }
        }
        let real = answered(self.generate(Origin { seed: 1, scale: REAL_SCALE })?);
        Ok(probes([first, second, real]))
    }

    /// Whether a file's text could be somebody's input for this day. An example is not.
    pub fn takes_for_real(&self, text: &str) -> bool {
        self.day.as_ref().is_none_or(|day| {
            day.examples().all(|example| example.text != text)
                && day.answers(text, self.part).is_ok()
        })
    }

    /// The puzzle's first example that has the real parameters and an answer for the part.
    pub fn example(&self) -> Option<Case> {
        self.day.as_ref()?.listing.samples.iter().filter(|it| !it.made_up).find_map(|sample| {
            Some(Case {
                input: format!("{}\n", sample.text),
                answer: answer::spelt(sample.expected(self.part)?).ok()?,
                other: sample.expected(self.part.other()).map(String::from),
                source: Source::Example,
                kept: None,
            })
        })
    }

    pub fn generate(&self, origin: Origin) -> Result<String> {
        self.day.as_ref().context("the day has no generator")?.generate(origin)
    }

    pub fn allows_cuts(&self) -> bool {
        self.day.as_ref().is_none_or(|day| day.listing.cuts)
    }

    /// Without a day to ask, anything goes.
    pub fn keeps_promises(&self, input: &str) -> Result<bool> {
        self.day.as_ref().map_or(Ok(true), |day| day.keeps_promises(input))
    }

    /// Answers an input. Running out of time is the error [`TimedOut`].
    pub fn case(&self, input: String, source: Source, kept: Option<Lines>) -> Result<Case> {
        let Answers { answer, other } = match (&self.against, &self.day) {
            (Some(against), _) => self.ask(against, &input)?,
            (None, day) => day.as_ref().context("there is no judge")?.answers(&input, self.part)?,
        };
        Ok(Case { input, answer, other, source, kept })
    }

    fn ask(&self, against: &Program, input: &str) -> Result<Answers> {
        // The search needs time for more than one run, even if this is a brute force.
        let attempt = against.run(input, (self.time / 4).max(SHORTEST_LIMIT))?;
        match attempt.outcome {
            Outcome::Finished => {}
            Outcome::TimedOut(limit) => bail!(TimedOut(limit)),
            Outcome::Crashed(how) => bail!("it crashes ({how}){}", quote::error(&attempt.err)),
        }

        let answer = reading::at_first_sight(&attempt.out, self.part);
        Ok(Answers { answer: answer.context("it prints no answer to this part")?, other: None })
    }
}

/// The program that `--judge` names, or else the lesson, or else the workspace's own day.
fn day(args: &Args, puzzle: Puzzle, time: Duration) -> Result<Option<Day>> {
    if let Some(named) = &args.judge {
        let day = Day::of(Binary::at(named.clone()), puzzle, time);
        return day
            .map(Some)
            .with_context(|| format!("{} cannot be the judge", paths::shown(named)));
    }
    if let Some(lessons) = lessons::program(puzzle.year)? {
        return Day::of(lessons, puzzle, time).map(Some);
    }

    let workspace = Workspace::find("a judge").ok().filter(|it| it.has_generator(puzzle));
    let Some(workspace) = workspace else { return Ok(None) };
    let day = Day::of(Binary::build(&workspace, puzzle.year, false, None)?, puzzle, time)?;

    if args.against.is_none() {
        ensure!(
            day.listing.fast || !args.command.is_empty(),
            "your {puzzle} is its own judge, and has no fast solver to compare. Add one, or name another program with `-- COMMAND`"
        );
        terminal::notice("the judge is this workspace's own lesson, on its own generator's inputs");
    }
    Ok(Some(day.into_the_players_own()))
}

fn why_there_is_none(puzzle: Puzzle) -> String {
    format!("{puzzle} has no judge: {}", lessons::why_there_are_none(puzzle.year))
}
