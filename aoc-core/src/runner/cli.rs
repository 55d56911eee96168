//! A year's command line.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use aoc_common::{paths, terminal};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use clap_complete::Shell;

use super::day::list;
use super::{Day, Ink, Part, Solver, Threads, own_args, solver, threads};

/// A checked command line.
pub(super) struct Args {
    /// The days to run, each with the flags of its own that were given.
    pub days: Vec<(Day, Vec<String>)>,
    pub whole_year: bool,
    pub part: Option<Part>,
    pub texts: Texts,
    pub json: bool,
    pub bench: bool,
    pub show: Option<Ink>,
}

/// What the days run on.
#[derive(PartialEq, Eq)]
pub(super) enum Texts {
    OwnInput,
    File(PathBuf),
    Samples,
    /// Only the samples that have an answer to check.
    AnsweredSamples,
}

/// Reads the process's arguments. Gives `None` when they asked for no solving.
pub(super) fn read(year: u16, days: &[Day]) -> Result<Option<Args>> {
    let words: Vec<_> = std::env::args_os().collect();
    let runner = command(year, days);
    let mut named = own_args::named_days(&runner, days, &words);
    let clash = |day: &Day| runner.get_arguments().find_map(|arg| day.arg(arg.get_long()?));
    let fits = |day: &Day| {
        clash(day).is_none()
            && with_flags(runner.clone(), own_args::of(day)).try_get_matches_from(&words).is_ok()
    };
    if named.len() > 1 {
        named.sort_by_cached_key(|day| !fits(day));
    }
    let day = named.first().copied();
    let mut command =
        with_flags(runner.clone(), day.as_ref().map(own_args::of).unwrap_or_default());
    if let Some(day) = day
        && let Some(taken) = clash(&day)
    {
        let name = taken.get_long().unwrap_or_default();
        bail!("day {} cannot have a flag --{name}, which is the runner's; rename it", day.number());
    }
    let checked = match command.try_get_matches_from_mut(words) {
        Ok(matches) => match matches.get_one::<Shell>("completions") {
            Some(&shell) => {
                terminal::print_completions(shell, with_flags(runner, every_days_flags(days)))?;
                return Ok(None);
            }
            None => check(year, days, &matches),
        },
        Err(error) => Err(misplaced(&error, days, day).ok_or(error)?),
    };
    checked.map(Some).map_err(|cause| {
        command.error(ErrorKind::ValueValidation, terminal::printable(&format!("{cause:#}"))).into()
    })
}

/// The flags that no day can have.
fn command(year: u16, days: &[Day]) -> Command {
    let flag = |name: &'static str, help: &'static str| {
        Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
    };
    let value = |name: &'static str, value: &'static str, help: &'static str| {
        Arg::new(name).long(name).value_name(value).help(help)
    };
    let (name, day) = (format!("y{year}"), days.last().map_or(1, Day::number));
    let examples = format!(
        "Examples (in a checkout, write `cargo run -p {name} --` for `{name}`):\n  \
         {name}                       Every day, in a table\n  \
         {name} {day:<2}                    One day, on your input\n  \
         {name} {day:<2} --sample           Check its samples\n  \
         {name} {day:<2} --help             List its own flags too\n  \
         {name} {day:<2} --input - --json   Solve standard input, for a script"
    );
    Command::new(name)
        .version(env!("CARGO_PKG_VERSION"))
        .about(format!("Solves the puzzles of Advent of Code {year}"))
        .after_help(examples)
        .args([
            Arg::new("DAY")
                .value_parser(value_parser!(u8).range(1..=25))
                .help("The number of the day to run; without it, every day"),
            value("part", "PART", "One part only").value_parser(["1", "2"]),
            value("input", "FILE", "Another input; - is standard input")
                .value_parser(value_parser!(PathBuf))
                .requires("DAY"),
            flag("sample", "Run the samples, and check their answers").conflicts_with("input"),
            flag("answered-only", "For xtask: skip samples with no answer").hide(true),
            flag("json", "Print one JSON object a line"),
            flag("bench", "Repeat after a warm-up, and report the median and the minimum"),
            flag("show", "Draw the answer, on days that can")
                .requires("DAY")
                .conflicts_with("json"),
            value("completions", "SHELL", "Print a completion script")
                .value_parser(value_parser!(Shell))
                .exclusive(true),
        ])
}

/// Adds a day's flags, and then `--solver` and `--threads` unless it has its own.
fn with_flags(runner: Command, own: Vec<Arg>) -> Command {
    let mut shared = vec![Solver::arg(), Threads::arg()];
    shared.retain(|arg| own.iter().all(|own| own.get_id() != arg.get_id()));
    runner.args(shared).next_help_heading("Flags of this day").args(own)
}

/// For completion: each long name once.
fn every_days_flags(days: &[Day]) -> Vec<Arg> {
    let mut all: Vec<Arg> = days.iter().flat_map(own_args::of).map(|arg| arg.short(None)).collect();
    all.sort_by(|a, b| a.get_id().cmp(b.get_id()));
    all.dedup();
    all
}

/// A better message for a flag that is unknown here, but is some day's.
fn misplaced(error: &clap::Error, days: &[Day], named: Option<Day>) -> Option<anyhow::Error> {
    let flag = error
        .get(ContextKind::InvalidArg)
        .filter(|_| error.kind() == ErrorKind::UnknownArgument)?
        .to_string();
    let name = flag.strip_prefix("--")?;
    let owners: Vec<u8> =
        days.iter().filter(|day| day.arg(name).is_some()).map(Day::number).collect();
    (!owners.is_empty()).then(|| match named {
        Some(day) => {
            anyhow!("day {} has no option {flag}, which is for {}", day.number(), list(owners))
        }
        None => anyhow!("{flag} is for {}; name the DAY too", list(owners)),
    })
}

fn check(year: u16, days: &[Day], matches: &ArgMatches) -> Result<Args> {
    let part = matches.get_one::<String>("part").map(|part| Part::BOTH[usize::from(part == "2")]);
    let number = matches.get_one::<u8>("DAY").copied();
    let show = matches.get_flag("show");

    let mut chosen = days.to_vec();
    if let Some(number) = number {
        let day = Day::find(days, number).map_err(|missing| {
            anyhow!("{missing}; start one with `{} new {year} {number}`", paths::xtask())
        })?;
        ensure!(
            part.is_none_or(|part| day.parts.contains(&part)),
            "day {number} has only one part"
        );
        ensure!(day.can_show || !show, "day {number} has nothing to draw; leave out --show");
        chosen = vec![day];
    }
    // A day checks the values that it takes. These are checked even if every day ignores them.
    let ignored = |name| chosen.iter().all(|day| day.arg(name).is_none());
    if ignored(solver::OPTION) {
        Solver::read(matches)?;
    }
    if ignored(threads::OPTION) {
        Threads::read(matches)?;
    }

    let with_args = |day: Day| {
        let mut args = own_args::given(&day, matches);
        // In a whole year, only these two can be meant for a day.
        let shared = |arg: &String| {
            [solver::OPTION, threads::OPTION]
                .iter()
                .any(|name| arg.starts_with(&format!("--{name}=")))
        };
        args.retain(|arg| number.is_some() || shared(arg));
        day.settings(&args, part).map(|_| (day, args))
    };
    let colour = anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
    Ok(Args {
        days: chosen.into_iter().map(with_args).collect::<Result<_>>()?,
        whole_year: number.is_none(),
        part,
        texts: match (matches.get_one::<PathBuf>("input"), matches.get_flag("sample")) {
            (Some(path), _) => Texts::File(path.clone()),
            (None, true) if matches.get_flag("answered-only") => Texts::AnsweredSamples,
            (None, true) => Texts::Samples,
            (None, false) => Texts::OwnInput,
        },
        json: matches.get_flag("json"),
        bench: matches.get_flag("bench"),
        show: show.then_some(if colour { Ink::Colour } else { Ink::Plain }),
    })
}
