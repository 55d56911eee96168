use std::io;
use std::process::ExitCode;

use anyhow::{Context, Result};
use aoc_common::{terminal, text};

use super::{Day, Part, STACK_BYTES, cli, panics, plan, report};

/// The days of one event.
#[derive(Clone, Copy, Debug)]
pub struct Year {
    pub(super) number: u16,
    days: &'static [Day],
}

impl Year {
    /// A year with these days, in any order.
    pub const fn new(number: u16, days: &'static [Day]) -> Self {
        Self { number, days }
    }

    /// The days that have a solver, in order.
    pub fn days(&self) -> Vec<Day> {
        let mut days = self.days.to_vec();
        days.sort_by_key(Day::number);
        days
    }

    /// Solves `text`, and touches neither files nor the terminal.
    ///
    /// `args` are the day's own flags, such as `["--size", "7"]`. There is one result for each of
    /// `parts` that the day has. It is an error if the day is missing, or refuses the flags or the
    /// text. An error may be a [`ParseError`](crate::parse::ParseError) or a
    /// [`Panic`](super::Panic).
    ///
    /// ```
    /// use aoc_core::prelude::*;
    /// use aoc_core::runner::{Part, Year};
    ///
    /// day! { day: 1, title: "Stairs", parts: 1, params: { step: usize = 2 } }
    ///
    /// fn parse(text: &str, _: &Params) -> Result<usize> {
    ///     number(text)
    /// }
    ///
    /// fn part1(stairs: &usize, params: &Params) -> usize {
    ///     stairs / params.step
    /// }
    ///
    /// fn main() -> Result<()> {
    ///     let year = Year::new(2015, &[DAY]);
    ///     assert_eq!(year.days()[0].title(), "Stairs");
    ///     assert_eq!(year.solve(1, "12\r\n", &Part::BOTH, &["--step", "3"])?.remove(0)?, "4");
    ///     Ok(())
    /// }
    /// ```
    pub fn solve(
        &self,
        day: u8,
        text: &str,
        parts: &[Part],
        args: &[&str],
    ) -> Result<Vec<Result<String>>> {
        let day = Day::find(&self.days(), day)?;
        let args: Vec<String> = args.iter().map(ToString::to_string).collect();
        let passes = day.settings_for_each(&args, parts)?;
        let pass = day.solve(&text::input(text.as_bytes())?, &passes, None, &mut |_| {});
        pass.failure.map_or_else(|| Ok(pass.solutions.into_iter().flatten().collect()), Err)
    }

    /// Reads the command line, runs what it asks for, and gives the exit status.
    pub fn main(&self) -> ExitCode {
        let result = std::thread::scope(|scope| {
            let solver = std::thread::Builder::new().name("solver".into()).stack_size(STACK_BYTES);
            let thread =
                solver.spawn_scoped(scope, || self.run()).context("cannot start a thread")?;
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        terminal::exit_status(result)
    }

    fn run(&self) -> Result<ExitCode> {
        let days = self.days();
        let Some(args) = cli::read(self.number, &days)? else { return Ok(ExitCode::SUCCESS) };
        panics::capture();
        let mut reporter = report::for_args(&days, &args);
        let mut passed = true;
        let mut run_all = || {
            for job in plan::jobs(self.number, &args) {
                let outcome = report::perform(&job, &args, &mut *reporter)?;
                passed &= job.passed(&outcome);
            }
            reporter.finish()
        };
        match run_all() {
            // A reader that leaves ends the run, but does not undo an earlier failure.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
            written => written.context("cannot write to standard output")?,
        }
        Ok(terminal::status(passed))
    }
}
