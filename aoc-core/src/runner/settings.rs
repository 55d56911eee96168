//! A day's flags: which it has, and what they come to once it has accepted them.

use anyhow::{Result, anyhow};
use clap::{Arg, ArgMatches, Command};

use super::cpu::Cpu;
use super::{Day, Part, Solver, Threads, options, solver};

#[derive(Clone, Debug)]
pub(super) struct Settings {
    pub matches: ArgMatches,
    /// The part that was asked for alone.
    pub asked: Option<Part>,
    /// Whether each part is to be solved.
    pub wanted: [bool; 2],
    pub cpu: Cpu,
    /// The flags as they were given.
    words: Vec<String>,
}

impl Settings {
    pub fn solver(&self) -> Solver {
        self.cpu.named.unwrap_or_default()
    }

    /// The same under `--solver reference`, if that makes a difference and no solver was named.
    pub fn for_the_lesson(&self, day: &Day) -> Option<Self> {
        if !day.has_two_solvers() || self.matches.contains_id(solver::OPTION) {
            return None;
        }
        let mut words = self.words.clone();
        words.push(format!("--{}=reference", solver::OPTION));
        day.settings(&words, self.asked).ok()
    }
}

/// A flag that every day takes. Its hidden alias tells it from a day's own flag of that name.
pub(super) fn shared_arg(name: &'static str) -> Arg {
    Arg::new(name).long(name).alias(format!("runner-{name}"))
}

/// Whether two flags cannot stand on one command line.
pub(super) fn clash(one: &Arg, other: &Arg) -> bool {
    let names = |arg: &Arg| {
        let aliases = arg.get_all_aliases().into_iter().flatten();
        aliases.chain(arg.get_long()).map(String::from).collect::<Vec<_>>()
    };
    names(one).iter().any(|name| names(other).contains(name))
}

impl Day {
    /// The day's own flag with this long name.
    pub(super) fn own_arg(&self, name: &str) -> Option<Arg> {
        (self.own_args)().into_iter().find(|arg| arg.get_long() == Some(name))
    }

    /// The day's own flags, and then `--solver` and `--threads` where it has left those names free.
    pub(super) fn args(&self) -> Vec<Arg> {
        let mut args = (self.own_args)();
        for shared in [Solver::arg(), Threads::arg()] {
            if !args.iter().any(|own| own.get_id() == shared.get_id() || clash(own, &shared)) {
                args.push(shared);
            }
        }
        args
    }

    /// Whether the day's own options include this flag of the runner's.
    pub(super) fn uses(&self, shared: &Arg) -> bool {
        is_among(shared, &(self.own_args)())
    }

    /// Whether this flag of the runner's has its usual meaning on this day.
    pub(super) fn follows(&self, shared: &Arg) -> bool {
        is_among(shared, &self.args())
    }

    /// Checks the day's flags. Where one is given twice, the later wins.
    pub(super) fn settings(&self, words: &[String], asked: Option<Part>) -> Result<Settings> {
        let args = self.args();
        let filled_in = options::with_bools_filled_in(&args, words);
        let has_solver = is_among(&Solver::arg(), &args);
        let has_threads = is_among(&Threads::arg(), &args);

        let command = Command::new("day").no_binary_name(true).disable_help_flag(true);
        let matches = command.args_override_self(true).args(args).try_get_matches_from(filled_in);
        let matches = matches.map_err(|error| {
            let message = error.to_string();
            let cause = message.split("\n\n").next().unwrap_or_default();
            anyhow!("{}", cause.trim_start_matches("error: ").trim_end())
        })?;

        let cpu = Cpu {
            named: if has_solver { Solver::named(&matches)? } else { None },
            threads: if has_threads { Threads::read(&matches)? } else { Threads::default() },
        };
        let is_one_problem = (self.is_one_problem)(&matches, asked)?;
        let only = asked.or(is_one_problem.then_some(Part::One));
        let is_wanted = |part| self.parts.contains(&part) && only.is_none_or(|only| only == part);
        Ok(Settings {
            matches,
            asked,
            wanted: Part::BOTH.map(is_wanted),
            cpu,
            words: words.to_vec(),
        })
    }

    /// Settings that answer each of `parts`, even under flags that make one problem of the day.
    pub(super) fn settings_for_each(
        &self,
        words: &[String],
        parts: &[Part],
    ) -> Result<Vec<Settings>> {
        let parts = Part::BOTH.into_iter().filter(|part| parts.contains(part));
        let alone: Vec<_> =
            parts.map(|part| self.settings(words, Some(part))).collect::<Result<_>>()?;
        if alone.len() < self.parts.len() {
            return Ok(alone);
        }

        let together = self.settings(words, None)?;
        let suffices = self.parts.iter().all(|&part| together.wanted[part as usize]);
        Ok(if suffices { vec![together] } else { alone })
    }
}

fn is_among(shared: &Arg, args: &[Arg]) -> bool {
    let marks = shared.get_all_aliases().unwrap_or_default();
    let mut aliases = args.iter().filter_map(Arg::get_all_aliases).flatten();
    aliases.any(|alias| marks.contains(&alias))
}
