use aoc_core::prelude::*;
use aoc_core::runner::clap::{Arg, ArgMatches};
use aoc_core::runner::{self, Part, Solver};

use super::Floor;

/// This day's command-line options. The default is the puzzle's own floor on the fastest solver.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub(super) solver: Solver,
    pub(super) floor: Floor,
}

impl runner::Options for Options {
    fn args() -> Vec<Arg> {
        let size =
            Arg::new("size").long("size").value_name("WxH").value_parser(str::parse::<Floor>);
        vec![Solver::arg(), size.help("Another floor plan, with the vault in the far corner")]
    }

    fn read(matches: &ArgMatches, _: Option<Part>) -> Result<Self> {
        let floor = matches.get_one("size").copied().unwrap_or_default();
        Ok(Self { solver: Solver::read(matches)?, floor })
    }
}
