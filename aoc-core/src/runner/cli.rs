//! A year's command line.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use clap_complete::Shell;

use super::{Day, Ink, Part, Year, solver};
use aoc_common::paths;
use aoc_common::terminal;

/// A checked command line.
pub(super) struct Call {
    /// The days to run, each with the options of its own that were given.
    pub days: Vec<(Day, Vec<String>)>,
    pub whole_year: bool,
    pub part: Option<Part>,
    pub input: Option<PathBuf>,
    pub sample: bool,
    pub json: bool,
    pub bench: bool,
    pub show: Option<Ink>,
}

/// Reads the process's arguments. Gives `None` when they asked for no solving.
pub(super) fn read(year: &Year) -> anyhow::Result<Option<Call>> {
    let mut days = year.days.to_vec();
    days.sort_by_key(|day| day.number);
    let mut command = command(year.number, &days);
    let matches = command.try_get_matches_from_mut(std::env::args_os())?;
    if let Some(&shell) = matches.get_one::<Shell>("completions") {
        terminal::print_completions(shell, command)?;
        return Ok(None);
    }
    match check(year.number, days, &matches) {
        Ok(call) => Ok(Some(call)),
        Err(cause) => {
            let message = terminal::printable(&format!("{cause:#}"));
            Err(command.error(ErrorKind::ValueValidation, message).into())
        }
    }
}

fn command(year: u16, days: &[Day]) -> Command {
    let flag = |name: &'static str, help: &'static str| {
        Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
    };
    let value = |name: &'static str, value: &'static str, help: &'static str| {
        Arg::new(name).long(name).value_name(value).help(help)
    };
    let (name, day) = (format!("y{year}"), days.last().map_or(1, |day| day.number));
    let examples = format!(
        "Examples (in a checkout, write `cargo run -p {name} --` for `{name}`):\n  \
         {name}                       Every day, in a table\n  \
         {name} {day:<2}                    One day, on your input\n  \
         {name} {day:<2} --sample           Check its samples\n  \
         {name} {day:<2} --input - --json   Solve standard input, for a script"
    );
    Command::new(name)
        .version(env!("CARGO_PKG_VERSION"))
        .about(format!("Solves the puzzles of Advent of Code {year}"))
        .after_help(examples)
        .args([
            Arg::new("day")
                .value_name("DAY")
                .value_parser(value_parser!(u8).range(1..=25))
                .help("The number of the day to run; without it, every day"),
            value("part", "PART", "One part only").value_parser(["1", "2"]),
            value("input", "FILE", "Another input; - is standard input")
                .value_parser(value_parser!(PathBuf))
                .requires("day"),
            flag("sample", "Run the samples, and check their answers").conflicts_with("input"),
            flag("json", "Print one JSON object a line"),
            flag("bench", "Repeat after a warm-up, and report the median and the minimum"),
            flag("show", "Draw the route, on days that can").requires("day").conflicts_with("json"),
            value("completions", "SHELL", "Print a completion script")
                .value_parser(value_parser!(Shell))
                .exclusive(true),
        ])
        .next_help_heading("Options of single days")
        .args(day_args(days))
}

/// The days' options, each once. Values stay text here, since two days may read one name differently.
fn day_args(days: &[Day]) -> Vec<Arg> {
    let mut all: Vec<Arg> = Vec::new();
    for arg in days.iter().flat_map(|day| (day.args)()) {
        if all.iter().any(|known| known.get_long() == arg.get_long()) {
            continue;
        }
        let name = arg.get_long().unwrap_or(arg.get_id().as_str()).to_owned();
        let mut plain = Arg::new(name.clone()).long(name).short(arg.get_short());
        plain = plain.help(arg.get_help().cloned().unwrap_or_default());
        all.push(match (arg.get_action().takes_values(), arg.get_value_names()) {
            (true, Some(names)) => plain.value_names(names).allow_negative_numbers(true),
            (true, None) => plain.allow_negative_numbers(true),
            (false, _) => plain.action(ArgAction::SetTrue),
        });
    }
    all
}

/// Each day option that was given: its name, and the argument that passes it on.
fn given(days: &[Day], matches: &ArgMatches) -> Vec<(String, String)> {
    let mut given = Vec::new();
    for arg in day_args(days) {
        let name = arg.get_id().as_str();
        if matches.value_source(name) == Some(ValueSource::CommandLine) {
            let value = matches.try_get_one::<String>(name).ok().flatten();
            let value = value.map(|value| format!("={value}")).unwrap_or_default();
            given.push((name.to_owned(), format!("--{name}{value}")));
        }
    }
    given
}

fn check(year: u16, mut days: Vec<Day>, matches: &ArgMatches) -> anyhow::Result<Call> {
    use anyhow::{bail, ensure};

    let given = given(&days, matches);
    let takes = |day: &Day, name: &str| (day.args)().iter().any(|arg| arg.get_long() == Some(name));
    let part = matches.get_one::<String>("part").map(|part| Part::BOTH[usize::from(part == "2")]);
    let number = matches.get_one::<u8>("day").copied();
    let show = matches.get_flag("show");

    if let Some(number) = number {
        days.retain(|day| day.number == number);
        let Some(day) = days.first() else {
            bail!(
                "day {number} has no solver; start one with `{} new {year} {number}`",
                paths::xtask()
            );
        };
        ensure!(
            part.is_none_or(|part| day.parts.contains(&part)),
            "day {number} has only one part"
        );
        ensure!(day.can_show || !show, "day {number} has nothing to draw; leave out --show");
        for (name, _) in &given {
            ensure!(takes(day, name), "day {number} has no option --{name}");
        }
    } else if let Some((name, _)) = given.iter().find(|(name, _)| name != solver::OPTION) {
        bail!("--{name} belongs to a single day; name the DAY too");
    }

    let mut runs = Vec::new();
    for day in days {
        let own = given.iter().filter(|(name, _)| takes(&day, name));
        let args: Vec<String> = own.map(|(_, arg)| arg.clone()).collect();
        day.settings(&args, part)?;
        runs.push((day, args));
    }
    let colour = anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
    Ok(Call {
        days: runs,
        whole_year: number.is_none(),
        part,
        input: matches.get_one("input").cloned(),
        sample: matches.get_flag("sample"),
        json: matches.get_flag("json"),
        bench: matches.get_flag("bench"),
        show: show.then_some(if colour { Ink::Colour } else { Ink::Plain }),
    })
}
