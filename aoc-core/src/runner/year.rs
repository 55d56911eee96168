use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use aoc_common::outcome::{Event, Failure, Outcome, Step};
use aoc_common::record::Source;
use aoc_common::{terminal, text};

use super::cli::{self, Args, Request};
use super::job::Job;
use super::report::Report;
use super::{Day, Part, STACK_BYTES, bench, debug, isolate, panics, plan};

/// The days of one event.
#[derive(Clone, Copy, Debug)]
pub struct Year {
    pub(super) number: u16,
    days: &'static [Day],
    #[cfg(feature = "harness")]
    pub(super) has_damage_tests: bool,
}

impl Year {
    /// A year with these days, in any order.
    pub const fn new(number: u16, days: &'static [Day]) -> Self {
        Self {
            number,
            days,
            #[cfg(feature = "harness")]
            has_damage_tests: false,
        }
    }

    /// The days that have a solver, in order.
    pub fn days(&self) -> Vec<Day> {
        let mut days = self.days.to_vec();
        days.sort_by_key(Day::number);
        days
    }

    /// Solves `text`, and touches neither files nor the terminal.
    ///
    /// `args` are the day's own flags, such as `["--size", "7"]`, or `--solver` and `--threads`.
    /// There is one result for each of
    /// `parts` that the day has. It is an error if the day is missing, or refuses the flags or the
    /// text. An error may be a [`ParseError`](crate::parse::ParseError) or a
    /// [`Panic`](super::Panic).
    ///
    /// The day runs on the caller's thread. A lesson that recurses may need more stack for an extreme
    /// input than a thread usually has: [`main`](Self::main) gives it 256 MiB.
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
        match pass.failure {
            Some(failure) => Err(failure),
            None => Ok(pass.solutions.into_iter().flatten().map(|it| it.result).collect()),
        }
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
        match cli::read(self.number, &days)? {
            Request::Solve(args) => return self.run_jobs(&args),
            Request::OneJob(args, index) => self.run_for_the_parent(&args, index)?,
            Request::Generate { day, seed, scale } => {
                io::stdout().write_all(day.generate(seed, scale).unwrap_or_default().as_bytes())?;
            }
            Request::List => {
                for day in &days {
                    writeln!(io::stdout(), "{}", day.listing(self.number).to_json())?;
                }
            }
            Request::Completions(shell, command) => terminal::print_completions(shell, *command)?,
        }
        Ok(ExitCode::SUCCESS)
    }

    fn run_jobs(&self, args: &Args) -> Result<ExitCode> {
        panics::capture();
        let (jobs, notes) = plan::jobs(self.number, args);
        notes.print(self.number, args);

        let mut report = Report::new(&self.days(), args);
        let mut passed = true;
        let mut run_all = || {
            for jobs_of_a_day in jobs.chunk_by(|a, b| a.day.number() == b.day.number()) {
                for (index, job) in jobs_of_a_day.iter().enumerate() {
                    report.start(job)?;
                    let outcome = run_job(job, index, args, &mut |event| report.hear(job, event));
                    report.end(job, &outcome)?;
                    passed &= job.passed(&outcome);
                }
            }
            report.finish()
        };
        match run_all() {
            // A reader that leaves ends the run, but does not undo an earlier failure.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
            written => written.context("cannot write to standard output")?,
        }
        Ok(terminal::status(passed))
    }

    fn run_for_the_parent(&self, args: &Args, index: usize) -> Result<()> {
        panics::capture();
        let (jobs, _) = plan::jobs(self.number, args);
        let job = jobs.get(index).context("the day's files changed during the run")?;

        let child = isolate::Child::start(args.limits);
        let outcome = run_here(job, args, &mut |event| child.send(&event));
        child.send(&Event::Finished(Box::new(outcome)));
        Ok(())
    }
}

/// Runs the day's job number `index`, in a process of its own if it must be kept in bounds.
fn run_job(job: &Job, index: usize, args: &Args, listener: &mut dyn FnMut(Event)) -> Outcome {
    let is_bounded = args.whole_year || args.limits != isolate::Limits::default();
    if !is_bounded || job.text.is_err() {
        return run_here(job, args, listener);
    }
    isolate::run(job, index, args, listener).unwrap_or_else(|cause| {
        let failure =
            Failure::new("failed", format_args!("cannot start a process for it: {cause}"));
        Outcome { failure: Some(failure), ..Outcome::default() }
    })
}

fn run_here(job: &Job, args: &Args, listener: &mut dyn FnMut(Event)) -> Outcome {
    debug::set(args.debug || job.source == Source::Sample);
    let mut outcome = job.solve(args.show, listener);
    debug::set(false);

    if args.bench && job.passed(&outcome) && outcome.failure.is_none() {
        listener(Event::Started(Step::Benchmarking));
        if let Err(cause) = bench::measure(job, &mut outcome) {
            outcome.failure = Some(Failure::new("failed", format_args!("{cause:#}")));
        }
    } else if args.bench {
        terminal::notice(format_args!("day {} failed, so it is not benchmarked", job.day.number()));
    }
    outcome
}
