//! A day's own flags as clap reads them, on a command line or among a sample's arguments.

use std::ffi::{OsStr, OsString};

use anyhow::{Result, bail};
use clap::{Arg, ArgAction, ArgMatches};

use super::flags;
use crate::runner::day::{self, Day, Flag, Given, Settings, Solver, Takes, Threads};

const BOOLS: [&str; 2] = ["true", "false"];

/// The day's flags. It is an error if one has the name of one of the runner's.
pub(super) fn of(day: &Day) -> Result<Vec<Flag>> {
    let own = (day.flags)();
    let mut taken: Vec<String> =
        flags::args().iter().filter_map(|arg| Some(arg.get_long()?.to_owned())).collect();
    taken.extend(["help", "version", "solver", "threads"].map(String::from));

    if let Some(name) = own.iter().flat_map(names).find(|name| taken.contains(name)) {
        bail!("day {} cannot have a flag --{name}, which is the runner's; rename it", day.number());
    }
    Ok(own)
}

fn names(flag: &Flag) -> impl Iterator<Item = &String> {
    flag.aliases.iter().chain([&flag.name])
}

/// The flag for clap. Its value stays text until the day itself reads it.
pub(super) fn arg(flag: &Flag) -> Arg {
    let arg = Arg::new(&flag.name).long(&flag.name).aliases(&flag.aliases).short(flag.short);
    let arg = arg.help(&flag.help);
    match &flag.takes {
        Takes::Nothing => arg.action(ArgAction::SetTrue),
        Takes::Bool => arg
            .num_args(0..=1)
            .value_parser(BOOLS)
            .hide_possible_values(true)
            .value_name("true|false"),
        Takes::Value(name) => arg.value_name(name).allow_negative_numbers(true),
    }
}

/// Reads the day's flags, `--solver` and `--threads` from words such as a sample's `args`.
pub fn settings_of(day: &Day, words: &[impl AsRef<OsStr>]) -> Result<Settings> {
    let own = of(day)?;
    let args = own.iter().map(arg).chain([Solver::arg(), Threads::arg()]).collect();
    settings(&own, &day::parse_words(args, with_bools_filled_in(&own, words))?)
}

/// What `matches` say of the flags `own`, of `--solver` and of `--threads`.
pub(super) fn settings(own: &[Flag], matches: &ArgMatches) -> Result<Settings> {
    let mut given = Vec::new();
    for Flag { name, takes, .. } in own {
        if *takes == Takes::Nothing {
            given.extend(matches.get_flag(name).then(|| Given { name: name.clone(), value: None }));
        } else if let Some(value) = matches.get_one::<String>(name) {
            given.push(Given { name: name.clone(), value: Some(value.clone()) });
        }
    }

    let solver = matches.contains_id("solver").then(|| Solver::read(matches)).transpose()?;
    Ok(Settings { part: None, solver, threads: Threads::read(matches)?, given })
}

/// Writes a bare `--play` as `--play=true`, so that in `--play 7` the day is not taken for its value.
pub(super) fn with_bools_filled_in(own: &[Flag], words: &[impl AsRef<OsStr>]) -> Vec<OsString> {
    let bools = own.iter().filter(|flag| flag.takes == Takes::Bool);
    let flags: Vec<OsString> =
        bools.flat_map(names).map(|name| format!("--{name}").into()).collect();

    let mut words: Vec<OsString> = words.iter().map(|word| word.as_ref().to_owned()).collect();
    for at in 0..words.len() {
        let has_value =
            words.get(at + 1).is_some_and(|next| BOOLS.iter().any(|value| next == value));
        if flags.contains(&words[at]) && !has_value {
            words[at].push("=true");
        }
    }
    words
}

/// The days that `words` might name. Whether a number is the day or a flag's value depends on the day.
pub(super) fn named_days(days: &[Day], words: &[OsString]) -> Vec<Day> {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let mut named = Vec::new();
    for pair in words.windows(2) {
        let Some(day) = pair[1].parse().ok().and_then(|number| Day::find(days, number).ok()) else {
            continue;
        };
        let mut args: Vec<Arg> = (day.flags)().iter().map(arg).collect();
        args.extend(flags::args());
        if !takes_the_next_word(&pair[0], &args) {
            named.push(day);
        }
    }
    named
}

fn takes_the_next_word(word: &str, args: &[Arg]) -> bool {
    let is_optional = |arg: &Arg| arg.get_num_args().is_some_and(|count| count.min_values() == 0);
    let needs_a_value = |arg: &Arg| arg.get_action().takes_values() && !is_optional(arg);

    if let Some(long) = word.strip_prefix("--") {
        if matches!(long, "help" | "version" | "") || long.contains('=') {
            return false;
        }
        let name = long.replace('_', "-");
        let is_named = |arg: &&Arg| arg.get_long().is_some_and(|own| own == long || own == name);
        return args.iter().find(is_named).is_none_or(needs_a_value);
    }

    // In `-vs 7` the last letter takes the next word, and in `-s7` the value is attached.
    let Some(shorts) = word.strip_prefix('-') else { return false };
    let is_valued =
        |short| args.iter().any(|arg| arg.get_short() == Some(short) && needs_a_value(arg));
    shorts.find(is_valued).is_some_and(|at| shorts[at..].chars().count() == 1)
}
