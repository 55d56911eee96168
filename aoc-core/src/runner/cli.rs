//! A year's command line.

mod flags;
mod own_args;

use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use aoc_common::{paths, terminal};
use clap::error::{ContextKind, ErrorKind};
use clap::{ArgMatches, Command};
use clap_complete::Shell;

use super::isolate::Limits;
use super::{Day, Ink, Part, options, solver, threads};
use crate::generate::Scale;

/// The hidden flag that makes this process the child for one job.
pub(super) const JOB: &str = "isolated-job";
const SECONDS_IN_A_TABLE: f64 = 60.0;
const MEBIBYTES_IN_A_TABLE: usize = 4096;

pub(super) enum Request {
    Solve(Args),
    /// The job with this index, of the only day in the arguments.
    OneJob(Args, usize),
    Generate {
        day: Day,
        seed: u64,
        scale: Scale,
    },
    List,
    Completions(Shell, Box<Command>),
}

/// A checked command line.
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct Args {
    /// The days to run, each with the flags of its own that were given.
    pub days: Vec<(Day, Vec<String>)>,
    pub whole_year: bool,
    pub part: Option<Part>,
    pub texts: Texts,
    pub json: bool,
    pub bench: bool,
    pub debug: bool,
    pub show: Option<Ink>,
    pub limits: Limits,
}

/// What the days run on.
#[derive(PartialEq, Eq)]
pub(super) enum Texts {
    OwnInput,
    File(PathBuf),
    /// That file, which the parent process has read and now sends on standard input.
    RelayedFile(PathBuf),
    Samples,
    OneSample(usize),
    /// Only the samples that have an answer to check.
    AnsweredSamples,
}

/// Reads the process's arguments.
pub(super) fn read(year: u16, days: &[Day]) -> Result<Request> {
    let words: Vec<OsString> = std::env::args_os().collect();
    let reserved = flags::reserved(year, days);
    let day = named_day(&reserved, days, &words);
    if let Some(day) = day
        && let Some(name) = reserved_name(&reserved, &day)
    {
        bail!("day {} cannot have a flag --{name}, which is the runner's; rename it", day.number());
    }

    let mut command = flags::complete(reserved.clone(), day.as_ref());
    let request = match command.try_get_matches_from_mut(filled_in(&words, day.as_ref())) {
        Ok(matches) => match matches.get_one::<Shell>("completions") {
            Some(&shell) => {
                Ok(Request::Completions(shell, flags::for_completions(reserved, days).into()))
            }
            None => Given { matches, day }.request(year, days),
        },
        Err(error) => Err(misplaced(&error, days, day).ok_or(error)?),
    };
    request.map_err(|cause| {
        command.error(ErrorKind::ValueValidation, terminal::printable(&format!("{cause:#}"))).into()
    })
}

/// Of the days that `words` might name, the first whose flags they fit.
fn named_day(reserved: &Command, days: &[Day], words: &[OsString]) -> Option<Day> {
    let candidates = own_args::named_days(reserved, days, words);
    if candidates.len() < 2 {
        return candidates.first().copied();
    }
    let fits = |day: &&Day| {
        let parse = || {
            flags::complete(reserved.clone(), Some(day))
                .try_get_matches_from(filled_in(words, Some(day)))
        };
        reserved_name(reserved, day).is_none() && parse().is_ok()
    };
    candidates.iter().find(fits).or(candidates.first()).copied()
}

fn filled_in(words: &[OsString], day: Option<&Day>) -> Vec<OsString> {
    options::with_bools_filled_in(&day.map(own_args::of).unwrap_or_default(), words)
}

/// A name that the day has taken from the runner, and must not.
fn reserved_name<'a>(reserved: &'a Command, day: &Day) -> Option<&'a str> {
    let own = (day.own_args)();
    let mut names = reserved.get_arguments().filter_map(clap::Arg::get_long);
    names.find(|&name| own.iter().any(|arg| arg.get_long() == Some(name)))
}

/// A better message for a flag that is unknown here, but is some day's.
fn misplaced(error: &clap::Error, days: &[Day], named: Option<Day>) -> Option<anyhow::Error> {
    if error.kind() != ErrorKind::UnknownArgument {
        return None;
    }
    let flag = error.get(ContextKind::InvalidArg)?.to_string();
    let name = flag.strip_prefix("--")?;
    let is_for_generators = matches!(name, "generate" | "scale");
    let has_it =
        |day: &&Day| day.own_arg(name).is_some() || (is_for_generators && day.generator.is_some());
    let owners: Vec<u8> = days.iter().filter(has_it).map(Day::number).collect();

    Some(match named {
        Some(day) if name == "generate" => {
            anyhow!("day {} has no generator; docs/days.md shows how to add one", day.number())
        }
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

/// A command line that has the right form, and the day whose flags it was read with.
struct Given {
    matches: ArgMatches,
    day: Option<Day>,
}

impl Given {
    fn request(&self, year: u16, days: &[Day]) -> Result<Request> {
        if self.is_on("list") {
            return Ok(Request::List);
        }
        let mut args = self.args(year, days)?;

        if let Some(day) = self.day
            && let Some(seed) = self.number("generate", "a whole number from 0 up")?
        {
            // A generator knows no parameters, so here even a day's own `--scale` is the runner's.
            let scale = self.text("scale").map_or(Ok(Scale::REAL), str::parse)?;
            return Ok(Request::Generate { day, seed, scale });
        }
        ensure!(self.runners_text("scale").is_none(), "--scale needs --generate SEED");

        let Some(job) = self.text(JOB) else { return Ok(Request::Solve(args)) };
        let (day, index) = job.split_once(':').context("a job is DAY:INDEX")?;
        let day: u8 = day.parse()?;
        args.days.retain(|(other, _)| other.number() == day);
        Ok(Request::OneJob(args, index.parse()?))
    }

    fn args(&self, year: u16, days: &[Day]) -> Result<Args> {
        let part = self.text("part").map(|part| if part == "1" { Part::One } else { Part::Two });
        let number = self.matches.get_one::<u8>("DAY").copied();
        let whole_year = number.is_none();
        let show = self.matches.get_flag("show");

        let mut chosen = days.to_vec();
        if let Some(number) = number {
            let day = Day::find(days, number).map_err(|missing| {
                anyhow!("{missing}; start one with `{} new {year} {number}`", paths::xtask())
            })?;
            let has_part = part.is_none_or(|part| day.parts.contains(&part));
            ensure!(has_part, "day {number} has only one part");
            let can_show = day.lesson_with_drawing.is_some();
            ensure!(can_show || !show, "day {number} has nothing to draw; leave out --show");
            chosen = vec![day];
        }

        let mut days = Vec::new();
        for day in chosen {
            let mut flags = own_args::given(&day, &self.matches);
            flags.retain(|flag| !whole_year || is_for_every_day(flag));
            day.settings(&flags, part)?;
            days.push((day, flags));
        }

        let has_colour =
            anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
        Ok(Args {
            days,
            whole_year,
            part,
            texts: self.texts(),
            json: self.matches.get_flag("json"),
            bench: self.matches.get_flag("bench"),
            debug: self.is_on("debug"),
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
        self.matches.try_get_one::<String>(name).ok()?.map(String::as_str)
    }

    fn is_the_days(&self, name: &str) -> bool {
        self.day.is_some_and(|day| day.own_arg(name).is_some())
    }

    /// The value of a flag of the runner's, unless the day has taken its name.
    fn runners_text(&self, name: &str) -> Option<&str> {
        self.text(name).filter(|_| !self.is_the_days(name))
    }

    fn number<T: FromStr>(&self, name: &str, what: &str) -> Result<Option<T>> {
        let parse =
            |text: &str| text.parse().ok().with_context(|| format!("--{name} takes {what}"));
        self.runners_text(name).map(parse).transpose()
    }

    fn is_on(&self, name: &str) -> bool {
        !self.is_the_days(name) && matches!(self.matches.try_get_one(name), Ok(Some(true)))
    }
}

/// In a whole year, only `--solver` and `--threads` can be meant for a day.
fn is_for_every_day(flag: &str) -> bool {
    [solver::OPTION, threads::OPTION].iter().any(|name| flag.starts_with(&format!("--{name}=")))
}
