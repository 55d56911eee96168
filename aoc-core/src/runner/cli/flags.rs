//! The runner's flags.

use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};
use clap_complete::Shell;

use crate::runner::day::{Day, Solver, Threads, Year};

/// The hidden flag that makes this process the child for one job.
pub(super) const JOB: &str = "isolated-job";

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

fn valued(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
}

/// The command with all of the runner's own flags. No day may have a flag with one of these names.
pub(super) fn command(year: &Year) -> Command {
    let name = year.program();
    let day = year.days().last().map_or(1, Day::number);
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
        .about(format!("Solves the puzzles of Advent of Code {}", year.number))
        .after_help(examples)
        .args(args())
}

pub(super) fn args() -> Vec<Arg> {
    vec![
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
        switch("keeps-promises", "For xtask: say if standard input is fair")
            .requires("DAY")
            .hide(true),
        switch("mistakes", "For xtask: print what each known mistake makes of standard input")
            .requires_all(["DAY", "part"])
            .hide(true),
        switch("traps", "For xtask's hints: print every known mistake")
            .conflicts_with("DAY")
            .hide(true),
        valued(JOB, "DAY:INDEX", "For the runner itself: be one job's process").hide(true),
        switch("json", "Print one JSON object a line"),
        switch("bench", "Repeat after a warm-up, and report the median and the minimum"),
        switch("show", "Draw the answer, on days that can").requires("DAY").conflicts_with("json"),
        valued("completions", "SHELL", "Print a completion script")
            .value_parser(value_parser!(Shell))
            .exclusive(true),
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
        valued("generate", "SEED", "Print an input that is made from this number")
            .requires("DAY")
            .conflicts_with_all(["input", "sample", "json", "bench", "show", "part"]),
        valued(
            "scale",
            "N",
            "With --generate, its size from 1 to 1000 [default: 100, like a real input]",
        )
        .requires("generate"),
        switch("list", "Print a JSON object about each day, and run none").conflicts_with("DAY"),
    ]
}
