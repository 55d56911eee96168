//! The days' own flags on a year's command line, where two days may read one name differently.

use std::ffi::OsString;

use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command};

use super::flags;
use crate::runner::{Day, options};

/// A day's own flags, with values that stay text until the day itself reads them.
pub(super) fn of(day: &Day) -> Vec<Arg> {
    (day.own_args)().iter().map(as_text).collect()
}

fn as_text(arg: &Arg) -> Arg {
    let name = arg.get_long().unwrap_or(arg.get_id().as_str()).to_owned();
    let aliases = arg.get_all_aliases().into_iter().flatten().map(String::from);
    let plain = Arg::new(name.clone()).long(name).short(arg.get_short()).aliases(aliases);
    let plain = plain.help(arg.get_help().cloned().unwrap_or_default());

    match (arg.get_action().takes_values(), arg.get_value_names()) {
        _ if options::is_bool(arg) => options::as_bool(plain).value_name("true|false"),
        (true, Some(names)) => plain.value_names(names).allow_negative_numbers(true),
        (true, None) => plain.allow_negative_numbers(true),
        (false, _) => plain.action(ArgAction::SetTrue),
    }
}

/// The arguments that pass on to `day` those of its flags that were given.
pub(super) fn given(day: &Day, matches: &ArgMatches) -> Vec<String> {
    let argument = |arg: Arg| {
        let name = arg.get_id().as_str();
        let known = matches.try_contains_id(name).unwrap_or(false);
        if !known || matches.value_source(name) != Some(ValueSource::CommandLine) {
            return None;
        }
        // A whole year's `--threads 2` is not for a day whose own `--threads` takes no value.
        match (matches.try_get_one::<String>(name).ok().flatten(), arg.get_action().takes_values())
        {
            (Some(value), true) => Some(format!("--{name}={value}")),
            (None, false) => Some(format!("--{name}")),
            _ => None,
        }
    };
    day.args().iter().map(as_text).filter_map(argument).collect()
}

/// The days that `words` might name. Whether a number is the day or a flag's value depends on the day.
pub(super) fn named_days(runner: &Command, days: &[Day], words: &[OsString]) -> Vec<Day> {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let mut named = Vec::new();
    for pair in words.windows(2) {
        let Some(day) = pair[1].parse().ok().and_then(|number| Day::find(days, number).ok()) else {
            continue;
        };
        let mut args = of(&day);
        args.extend(runner.get_arguments().cloned());
        args.extend(flags::yielding());
        if !takes_the_next_word(&pair[0], &args) {
            named.push(day);
        }
    }
    named
}

fn takes_the_next_word(word: &str, args: &[Arg]) -> bool {
    let needs_a_value = |arg: &Arg| arg.get_action().takes_values() && !options::is_bool(arg);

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
