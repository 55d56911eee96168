//! The days' own flags on a year's command line, where two days may read one name differently.

use std::ffi::OsString;

use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command};

use super::Day;

/// A day's flags, with values that stay text until the day itself reads them.
pub(super) fn of(day: &Day) -> Vec<Arg> {
    let plain = |arg: Arg| {
        let name = arg.get_long().unwrap_or(arg.get_id().as_str()).to_owned();
        let aliases = arg.get_all_aliases().into_iter().flatten().map(String::from);
        let plain = Arg::new(name.clone()).long(name).short(arg.get_short()).aliases(aliases);
        let plain = plain.help(arg.get_help().cloned().unwrap_or_default());
        match (arg.get_action().takes_values(), arg.get_value_names()) {
            (true, Some(names)) => plain.value_names(names).allow_negative_numbers(true),
            (true, None) => plain.allow_negative_numbers(true),
            (false, _) => plain.action(ArgAction::SetTrue),
        }
    };
    (day.args)().into_iter().map(plain).collect()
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
    of(day).into_iter().filter_map(argument).collect()
}

/// The days that `words` might name. Whether a number is the day or a flag's value depends on the day.
pub(super) fn named_days(runner: &Command, days: &[Day], words: &[OsString]) -> Vec<Day> {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let named = words.windows(2).filter_map(|pair| {
        let day = Day::find(days, pair[1].parse().ok()?).ok()?;
        let own = of(&day);
        let is_switch = |is_named: &dyn Fn(&Arg) -> bool| {
            let arg = own.iter().chain(runner.get_arguments()).find(|arg| is_named(arg));
            arg.is_some_and(|arg| !arg.get_action().takes_values())
        };
        let is_no_value = match (pair[0].strip_prefix("--"), pair[0].strip_prefix('-')) {
            (Some("help" | "version" | ""), _) | (None, None) => true,
            (Some(long), _) => long.contains('=') || is_switch(&|arg| arg.get_long() == Some(long)),
            // In `-vs 7` the last letter takes the next word, and in `-s7` the value is attached.
            (None, Some(shorts)) => {
                let valued = |c| {
                    own.iter()
                        .any(|arg| arg.get_short() == Some(c) && arg.get_action().takes_values())
                };
                shorts.find(valued).is_none_or(|at| shorts[at..].chars().count() > 1)
            }
        };
        is_no_value.then_some(day)
    });
    named.collect()
}
