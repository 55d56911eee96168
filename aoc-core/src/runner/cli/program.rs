//! Carries a request out.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result};
use aoc_common::child::{Child, Limits};
use aoc_common::outcome::{Event, Failure, Outcome, Step};
use aoc_common::record::{ListedSample, Listing, Source};
use aoc_common::samples::Sample;
use aoc_common::{Part, terminal, text};

use super::flags::JOB;
use super::job::Job;
use super::report::Report;
use super::request::{Args, Request};
use super::{command_line, day_flags, mistakes, plan};
use crate::runner::day::{Day, STACK_BYTES, Year, set_debugging};
use crate::runner::exec::{self, Isolated, Pass, Task};

impl Year {
    /// Solves `text`, and touches neither files nor the terminal.
    ///
    /// `args` are the day's own flags, such as `["--size", "7"]`, or `--solver` and `--threads`.
    /// There is one result for each of
    /// `parts` that the day has. It is an error if the day is missing, or refuses the flags or the
    /// text. An error may be a [`ParseError`](crate::parse::ParseError) or a
    /// [`Panic`](crate::runner::Panic).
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
        let passes = Pass::for_each(&day, &day_flags::settings_of(&day, args)?, parts)?;
        let text = text::input(text.as_bytes())?;

        let results = Task { day: &day, text: &text, passes: &passes }.results();
        match results.failure {
            Some(failure) => Err(failure),
            None => Ok(results.attempts.into_iter().flatten().map(|it| it.result).collect()),
        }
    }

    /// Reads the command line, runs what it asks for, and gives the exit status.
    pub fn main(&self) -> ExitCode {
        let result = std::thread::scope(|scope| {
            let solver = std::thread::Builder::new().name("solver".into()).stack_size(STACK_BYTES);
            let thread =
                solver.spawn_scoped(scope, || run(self)).context("cannot start a thread")?;
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        terminal::exit_status(result)
    }
}

fn run(year: &Year) -> Result<ExitCode> {
    match command_line::read(year)? {
        Request::Solve(args) => return run_jobs(year, &args),
        Request::OneJob(args, index) => run_for_the_parent(year, &args, index)?,
        Request::Generate { day, seed, scale } => {
            io::stdout().write_all(day.generate(seed, scale).unwrap_or_default().as_bytes())?;
        }
        Request::KeepsPromises(day) => {
            let text = text::input(&text::read_limited(io::stdin())?)?;
            return Ok(terminal::status(
                day.cuts.is_some_and(|keeps_promises| keeps_promises(&text)),
            ));
        }
        Request::Mistakes(day, part) => mistakes::print_wrong_answers(&day, part)?,
        Request::Traps => io::stdout().write_all(year.traps().as_bytes())?,
        Request::List => {
            for day in year.days() {
                writeln!(io::stdout(), "{}", listing(year, &day).to_json())?;
            }
        }
        Request::Completions(script) => io::stdout().write_all(&script)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn listing(year: &Year, day: &Day) -> Listing {
    // A broken samples file is reported when the day runs.
    let samples = day.samples().unwrap_or_default().into_iter();
    let (samples, other_samples): (Vec<_>, Vec<_>) =
        samples.partition(|sample| sample.args.is_empty() && sample.ignore.is_none());
    let listed = |sample: Sample| {
        let [part1, part2] = sample.expected;
        ListedSample {
            text: sample.text,
            part1,
            part2,
            args: sample.args,
            made_up: sample.is_made_up,
        }
    };

    Listing {
        year: year.number,
        day: day.number(),
        title: day.title().into(),
        parts: day.parts.len(),
        fast: day.has_two_solvers(),
        generator: day.generator.is_some(),
        lesson: day.is_borrowed,
        cuts: day.cuts.is_some(),
        samples: samples.into_iter().map(listed).collect(),
        other_samples: other_samples.into_iter().map(listed).collect(),
    }
}

fn run_jobs(year: &Year, args: &Args) -> Result<ExitCode> {
    // Asked later, Linux would name a file that is gone if the year has been rebuilt since.
    let is_bounded = args.whole_year || args.limits != Limits::default();
    let program: Option<PathBuf> = is_bounded.then(std::env::current_exe).transpose()?;

    exec::capture_panics();
    let (jobs, notes) = plan::jobs(year.number, args);
    notes.print(year.number, args);

    let mut report = Report::new(&year.days(), args);
    let mut passed = true;
    let mut run_all = || {
        for jobs_of_a_day in jobs.chunk_by(|a, b| a.day.number() == b.day.number()) {
            for (index, job) in jobs_of_a_day.iter().enumerate() {
                report.start(job)?;
                let listener = &mut |event| report.hear(job, event);
                let outcome = match &program {
                    Some(program) if job.text.is_ok() => {
                        run_apart(program, job, index, args, listener)
                    }
                    _ => run_here(job, args, listener),
                };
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

/// Runs the day's job number `index` in a process of its own.
fn run_apart(
    program: &Path,
    job: &Job,
    index: usize,
    args: &Args,
    listener: &mut dyn FnMut(Event),
) -> Outcome {
    // JSON has standard output to itself.
    let printing: &mut dyn Write = if args.json { &mut io::stderr() } else { &mut io::stdout() };
    let isolated = Isolated { name: &job.name, limits: args.limits, printing, listener };

    let outcome = start_child(program, job, index, args).and_then(|child| isolated.follow(child));
    outcome.unwrap_or_else(|cause| {
        Outcome::failed(Failure::new(
            "failed",
            format_args!("cannot run a process for it: {cause}"),
        ))
    })
}

/// The child is this program again, with the same arguments and one more that names the job.
fn start_child(program: &Path, job: &Job, index: usize, args: &Args) -> io::Result<Child> {
    let mut command = Command::new(program);
    command.arg(format!("--{JOB}={}:{index}", job.day.number())).args(std::env::args_os().skip(1));

    // A pipe that `--input` named cannot be read twice.
    if let (Source::File, Ok(text)) = (job.source, &job.text) {
        return Child::start_reading(command, text, args.limits);
    }
    if args.whole_year {
        command.stdin(Stdio::null());
    } else if io::stdin().is_terminal() {
        return Child::start_at_the_keyboard(command, args.limits);
    }
    Child::start(command, args.limits)
}

fn run_for_the_parent(year: &Year, args: &Args, index: usize) -> Result<()> {
    exec::capture_panics();
    let (jobs, _) = plan::jobs(year.number, args);
    let job = jobs.get(index).context("the day's files changed during the run")?;

    let outcome = run_here(job, args, &mut |event| exec::tell_the_parent(&event));
    exec::tell_the_parent(&Event::Finished(Box::new(outcome)));
    Ok(())
}

fn run_here(job: &Job, args: &Args, listener: &mut dyn FnMut(Event)) -> Outcome {
    // A whole year's table would be lost among the lessons' working.
    let is_a_lesson = job.day.is_borrowed || args.is_lessons;
    let is_on_a_sample = job.source == Source::Sample && !(args.whole_year && is_a_lesson);
    set_debugging(args.debug || is_on_a_sample);
    let mut outcome = job.solve(args.show, listener);
    set_debugging(false);
    if !args.bench {
        return outcome;
    }

    match job.task() {
        Ok(task) if job.passed(&outcome) && outcome.failure.is_none() => {
            listener(Event::Started(Step::Benchmarking));
            if let Err(cause) = exec::measure(task, &mut outcome) {
                outcome.failure = Some(Failure::new("failed", format_args!("{cause:#}")));
            }
        }
        _ => {
            let day = job.day.number();
            terminal::notice(format_args!("day {day} failed, so it is not benchmarked"));
        }
    }
    outcome
}
