//! Reads a year's command line into a request.

use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use aoc_common::child::Limits;
use aoc_common::{Part, paths, terminal};
use clap::error::{ContextKind, ErrorKind};
use clap::{ArgMatches, Command};
use clap_complete::Shell;

use super::day_flags;
use super::flags::{self, JOB};
use super::request::{Args, Request, Texts};
use crate::generate::Scale;
use crate::runner::day::{Day, Flag, Ink, Settings, Year};
use crate::runner::exec::Pass;

const SECONDS_IN_A_TABLE: f64 = 60.0;
const MEBIBYTES_IN_A_TABLE: u64 = 4096;

/// Reads the process's arguments.
pub(super) fn read(year: &Year) -> Result<Request> {
    let words: Vec<OsString> = std::env::args_os().collect();
    let days = year.days();
    let day = named_day(year, &words);
    let own = day.as_ref().map(day_flags::of).transpose()?.unwrap_or_default();

    let mut command = with_flags(year, &own);
    let matches = command.try_get_matches_from_mut(day_flags::with_bools_filled_in(&own, &words));
    let request = match matches {
        Ok(matches) => Line { matches, own }.request(year),
        Err(error) => Err(misplaced(&error, &days, day).ok_or(error)?),
    };
    request.map_err(|cause| {
        command.error(ErrorKind::ValueValidation, terminal::printable(&format!("{cause:#}"))).into()
    })
}

fn with_flags(year: &Year, own: &[Flag]) -> Command {
    let command = flags::command(year).next_help_heading("Flags of this day");
    command.args(own.iter().map(day_flags::arg))
}

/// Of the days that `words` might name, the first whose flags they fit.
fn named_day(year: &Year, words: &[OsString]) -> Option<Day> {
    let candidates = day_flags::named_days(&year.days(), words);
    if candidates.len() < 2 {
        return candidates.first().copied();
    }

    let fits = |day: &&Day| {
        day_flags::of(day).is_ok_and(|own| {
            let words = day_flags::with_bools_filled_in(&own, words);
            with_flags(year, &own).try_get_matches_from(words).is_ok()
        })
    };
    candidates.iter().find(fits).or(candidates.first()).copied()
}

/// The script completes each long name of any day.
fn completions(year: &Year, shell: Shell) -> Vec<u8> {
    let mut all: Vec<Flag> = year.days().iter().flat_map(day_flags::of).flatten().collect();
    all.sort_by(|one, other| one.name.cmp(&other.name));
    all.dedup_by(|one, other| one.name == other.name);
    for flag in &mut all {
        flag.short = None;
    }
    terminal::completions(shell, with_flags(year, &all))
}

/// A better message for a flag that is unknown here, but is some day's.
fn misplaced(error: &clap::Error, days: &[Day], named: Option<Day>) -> Option<anyhow::Error> {
    if error.kind() != ErrorKind::UnknownArgument {
        return None;
    }
    let flag = error.get(ContextKind::InvalidArg)?.to_string();
    let name = flag.strip_prefix("--")?;
    let has_it = |day: &&Day| (day.flags)().iter().any(|flag| flag.name == name);
    let owners: Vec<u8> = days.iter().filter(has_it).map(Day::number).collect();

    Some(match named {
        _ if owners.is_empty() => return None,
        Some(day) => {
            anyhow!(
                "day {} has no option {flag}, which is for {}",
                day.number(),
                terminal::days(owners)
            )
        }
        None => anyhow!("{flag} is for {}; name the DAY too", terminal::days(owners)),
    })
}

/// A command line that has the right form, and the flags of the day that it names.
struct Line {
    matches: ArgMatches,
    own: Vec<Flag>,
}

impl Line {
    fn request(&self, year: &Year) -> Result<Request> {
        if let Some(&shell) = self.matches.get_one::<Shell>("completions") {
            return Ok(Request::Completions(completions(year, shell)));
        }
        if self.matches.get_flag("list") {
            return Ok(Request::List);
        }
        if self.matches.get_flag("traps") {
            return Ok(Request::Traps);
        }
        let mut args = self.args(year)?;

        if let Some(part) = args.settings.part.filter(|_| self.matches.get_flag("mistakes")) {
            return Ok(Request::Mistakes(args.days[0], part));
        }
        if self.matches.get_flag("keeps-promises") {
            return Ok(Request::KeepsPromises(args.days[0]));
        }
        if let Some(seed) = self.number("generate", "a whole number from 0 up")? {
            let day = args.days[0];
            ensure!(
                day.generator.is_some(),
                "day {} has no generator; docs/days.md shows how to add one",
                day.number()
            );
            let scale = self.text("scale").map_or(Ok(Scale::REAL), str::parse)?;
            return Ok(Request::Generate { day, seed, scale });
        }

        let Some(job) = self.text(JOB) else { return Ok(Request::Solve(args)) };
        let (day, index) = job.split_once(':').context("a job is DAY:INDEX")?;
        let day: u8 = day.parse()?;
        args.days.retain(|other| other.number() == day);
        Ok(Request::OneJob(args, index.parse()?))
    }

    fn args(&self, year: &Year) -> Result<Args> {
        let part = self.text("part").map(|part| if part == "1" { Part::One } else { Part::Two });
        let settings = Settings { part, ..day_flags::settings(&self.own, &self.matches)? };
        let number = self.matches.get_one::<u8>("DAY").copied();
        let whole_year = number.is_none();
        let show = self.matches.get_flag("show");

        let mut days = year.days();
        if let Some(number) = number {
            let day = Day::find(&days, number).map_err(|missing| {
                anyhow!(
                    "{missing}; start one with `{} new {} {number}`",
                    paths::xtask(),
                    year.number
                )
            })?;
            let has_part = part.is_none_or(|part| day.parts.contains(&part));
            ensure!(has_part, "day {number} has only one part");
            let can_show = day.lesson_with_drawing.is_some();
            ensure!(can_show || !show, "day {number} has nothing to draw; leave out --show");

            // A value that the day refuses is a usage error, and so is found here.
            Pass::new(&day, settings.clone())?;
            days = vec![day];
        }

        let has_colour =
            anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
        Ok(Args {
            days,
            whole_year,
            is_lessons: year.is_lessons,
            settings,
            texts: self.texts(),
            json: self.matches.get_flag("json"),
            bench: self.matches.get_flag("bench"),
            debug: self.matches.get_flag("debug"),
            show: show.then_some(if has_colour { Ink::Colour } else { Ink::Plain }),
            limits: self.limits(whole_year)?,
        })
    }

    fn texts(&self) -> Texts {
        if let Some(path) = self.matches.get_one::<PathBuf>("input") {
            let is_a_child = self.text(JOB).is_some();
            return if is_a_child {
                Texts::RelayedFile(path.clone())
            } else {
                Texts::File(path.clone())
            };
        }
        match self.matches.get_one::<usize>("SAMPLE") {
            _ if !self.matches.get_flag("sample") => Texts::OwnInput,
            Some(&number) => Texts::OneSample(number),
            None if self.matches.get_flag("answered-only") => Texts::AnsweredSamples,
            None => Texts::Samples,
        }
    }

    fn limits(&self, whole_year: bool) -> Result<Limits> {
        let seconds = self.number("timeout", "a number of seconds")?;
        let seconds = seconds.or(whole_year.then_some(SECONDS_IN_A_TABLE)).unwrap_or(0.0);
        let time = Duration::try_from_secs_f64(seconds).ok();
        let time = time.context("--timeout takes a number of seconds, from 0 up")?;

        let mebibytes = self.number("memory-limit", "a whole number of MiB")?;
        let mebibytes = mebibytes.or(whole_year.then_some(MEBIBYTES_IN_A_TABLE));
        Ok(Limits {
            time: Some(time).filter(|time| !time.is_zero()),
            mebibytes: mebibytes.filter(|&most| most > 0),
        })
    }

    fn text(&self, name: &str) -> Option<&str> {
        self.matches.get_one::<String>(name).map(String::as_str)
    }

    fn number<T: FromStr>(&self, name: &str, what: &str) -> Result<Option<T>> {
        let parse =
            |text: &str| text.parse().ok().with_context(|| format!("--{name} takes {what}"));
        self.text(name).map(parse).transpose()
    }
}
