use aoc_core::prelude::*;
use aoc_core::runner::clap::{Arg, ArgMatches, value_parser};
use aoc_core::runner::{self, Part, Solver};

use super::Runs;

/// This day's command-line options. The default is the puzzle's own rules on the fastest solver.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub(super) solver: Solver,
    custom: Option<Runs>,
}

impl Options {
    pub(super) fn runs(&self, part: Part) -> Runs {
        self.custom.unwrap_or([Runs::CRUCIBLE, Runs::ULTRA][part as usize])
    }
}

impl runner::Options for Options {
    fn args() -> Vec<Arg> {
        let run = |name: &'static str, help: &'static str| {
            Arg::new(name).long(name).value_name("N").value_parser(value_parser!(u32)).help(help)
        };
        vec![
            Solver::arg(),
            run("min-run", "Solve once, with straight runs of at least N blocks"),
            run("max-run", "Solve once, with straight runs of at most N blocks"),
        ]
    }

    fn read(matches: &ArgMatches, part: Option<Part>) -> Result<Self> {
        let part = part.unwrap_or(Part::One);
        let usual = Self::default().runs(part);
        let custom = match [matches.get_one("min-run"), matches.get_one("max-run")] {
            [None, None] => None,
            [Some(&min), Some(&max)] => Some(Runs::new(min, max)?),
            [min, max] => {
                let runs = Runs::new(*min.unwrap_or(&usual.min()), *max.unwrap_or(&usual.max()));
                Some(runs.map_err(|cause| {
                    anyhow!("{cause} (part {part} fills in the limit left out; give both --min-run and --max-run)")
                })?)
            }
        };
        Ok(Self { solver: Solver::read(matches)?, custom })
    }

    fn is_one_problem(&self) -> bool {
        self.custom.is_some()
    }
}
