//! The [`day!`](crate::day) declaration and a year's command line.
//!
//! A year's `lib.rs` lists its days in a [`Year`], and its `main` is one call to [`Year::main`].

mod answer;
#[cfg(feature = "harness")]
#[doc(hidden)]
pub mod bench;
mod cli;
mod day;
mod job;
mod options;
mod panics;
mod report;
mod run;
#[cfg(feature = "harness")]
mod sample_tests;
mod solver;

use std::process::ExitCode;

use anyhow::{Context, Result};

pub use answer::{Answer, unsolved};
pub use aoc_common::Part;
/// The argument parser that [`Options`] are declared with.
pub use clap;
pub use day::Day;
pub use options::{Ink, Options};
#[doc(hidden)]
pub use run::Run;
pub use solver::Solver;

use aoc_common::terminal;

/// Room for the deep recursion that puzzles invite. Only what is used takes memory.
const STACK_BYTES: usize = 256 << 20;

/// The days of one event.
#[derive(Clone, Copy, Debug)]
pub struct Year {
    number: u16,
    days: &'static [Day],
}

impl Year {
    /// A year with these days, in any order.
    pub const fn new(number: u16, days: &'static [Day]) -> Self {
        Self { number, days }
    }

    /// Reads the command line, runs what it asks for, and gives the exit status.
    pub fn main(&self) -> ExitCode {
        let result = std::thread::scope(|scope| {
            let solver = std::thread::Builder::new().name("solver".into()).stack_size(STACK_BYTES);
            let thread =
                solver.spawn_scoped(scope, || self.obey()).context("cannot start a thread")?;
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        terminal::exit_status(result.map(terminal::status))
    }

    fn obey(&self) -> Result<bool> {
        let Some(call) = cli::read(self)? else { return Ok(true) };
        panics::capture();
        let mut reporter = report::for_call(self, &call);
        let mut passed = true;
        let mut run_all = || {
            for (day, args) in &call.days {
                for job in job::plan(self.number, day, args, &call) {
                    let outcome = job.perform(call.bench, call.show, &mut *reporter)?;
                    passed &= job.passed(&outcome);
                }
            }
            reporter.finish()
        };
        match run_all() {
            // A reader that leaves ends the run, but does not undo an earlier failure.
            Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => {}
            written => written.context("cannot write to standard output")?,
        }
        Ok(passed)
    }
}
