//! The runner's flags.

use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};
use clap_complete::Shell;

use super::{JOB, own_args};
use crate::runner::settings::clash;
use crate::runner::{Day, Solver, Threads};

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

fn valued(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
}

/// The command with only the flags whose names no day can have.
pub(super) fn reserved(year: u16, days: &[Day]) -> Command {
    let name = format!("y{year}");
    let day = days.last().map_or(1, Day::number);
    let examples = format!(
        "Examples (in a checkout, write `cargo run -p {name} --` for `{name}`):\n  \
         {name}                       Every day, in a table\n  \
         {name} {day:<2}                    One day, on your input\n  \
         {name} {day:<2} --sample           Check its samples\n  \
         {name} {day:<2} --sample 2         Check only the second\n  \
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
            Arg::new("SAMPLE")
                .value_parser(value_parser!(usize))
                .requires("sample")
                .help("With --sample, the number of the one to run"),
            valued("part", "PART", "One part only").value_parser(["1", "2"]),
            valued("input", "FILE", "Another input; - is standard input")
                .value_parser(value_parser!(PathBuf))
                .requires("DAY"),
            switch("sample", "Run the samples, and check their answers").conflicts_with("input"),
            switch("answered-only", "For xtask: skip samples with no answer").hide(true),
            valued(JOB, "DAY:INDEX", "For the runner itself: be one job's process").hide(true),
            switch("json", "Print one JSON object a line"),
            switch("bench", "Repeat after a warm-up, and report the median and the minimum"),
            switch("show", "Draw the answer, on days that can")
                .requires("DAY")
                .conflicts_with("json"),
            valued("completions", "SHELL", "Print a completion script")
                .value_parser(value_parser!(Shell))
                .exclusive(true),
        ])
}

/// The flags that give way to a day's own flag of the same name.
pub(super) fn yielding() -> Vec<Arg> {
    vec![
        Solver::arg(),
        Threads::arg(),
        switch("debug", "Print what debugln! is given, as on a sample, and draw no clock"),
        valued(
            "timeout",
            "SECONDS",
            "Stop a day after so long; 0 is never [default: 60 in a year's table]",
        ),
        valued(
            "memory-limit",
            "MIB",
            "Stop a day that takes more; 0 is never [default: 4096 in a year's table]",
        ),
    ]
}

fn for_generators() -> [Arg; 2] {
    [
        valued("generate", "SEED", "Print an input that is made from this number")
            .conflicts_with_all(["input", "sample", "json", "bench", "show", "part"]),
        valued(
            "scale",
            "N",
            "With --generate, its size from 1 to 1000 [default: 100, like a real input]",
        ),
    ]
}

fn for_listing() -> Arg {
    switch("list", "Print a JSON object about each day, and run none")
}

/// The whole command for one day, or for the year.
pub(super) fn complete(reserved: Command, day: Option<&Day>) -> Command {
    let mut shared = yielding();
    match day {
        Some(day) if day.generator.is_some() => shared.extend(for_generators()),
        Some(_) => {}
        None => shared.push(for_listing()),
    }
    with_own(reserved, shared, day.map(own_args::of).unwrap_or_default())
}

/// The command with each long name of any day once.
pub(super) fn for_completions(reserved: Command, days: &[Day]) -> Command {
    let mut own: Vec<Arg> = days.iter().flat_map(own_args::of).map(|arg| arg.short(None)).collect();
    own.sort_by(|a, b| a.get_id().cmp(b.get_id()));
    own.dedup();

    let mut shared = yielding();
    shared.extend(for_generators());
    shared.push(for_listing());
    with_own(reserved, shared, own)
}

fn with_own(reserved: Command, mut shared: Vec<Arg>, own: Vec<Arg>) -> Command {
    shared.retain(|arg| !own.iter().any(|own| clash(own, arg)));
    reserved.args(shared).next_help_heading("Flags of this day").args(own)
}
