//! Runs a job in a process of its own, so that a crash, an endless loop or a leak ends only that job.
//!
//! The child is this program again, with the same arguments and one more that names the job. It
//! writes its events to standard output behind a mark, among whatever the day prints itself.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use aoc_common::outcome::{Event, Failure, Outcome, Solution, Solved, Step};
use aoc_common::record::Source;

use super::cli::{Args, JOB};
use super::job::Job;

const MARK: u8 = 0;
/// The exit statuses of a child that has stopped itself.
const OUT_OF_TIME: i32 = 124;
const OUT_OF_MEMORY: i32 = 125;
const BETWEEN_CHECKS: Duration = Duration::from_millis(10);
/// How many times as long as one run a benchmark may take, and what it needs for its repeats.
const BENCH_ALLOWANCE: (u32, Duration) = (10, Duration::from_secs(5));
/// A day that prints without line ends is passed on in pieces of this size.
const LONGEST_PIECE: u64 = 1 << 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Limits {
    pub time: Option<Duration>,
    pub mebibytes: Option<usize>,
}

/// Runs the day's job number `index` in a child, and passes its events on.
pub(super) fn run(
    job: &Job,
    index: usize,
    args: &Args,
    listener: &mut dyn FnMut(Event),
) -> io::Result<Outcome> {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(format!("--{JOB}={}:{index}", job.day.number())).args(std::env::args_os().skip(1));
    // A pipe that `--input` named cannot be read twice.
    if job.source == Source::File {
        command.stdin(Stdio::piped());
    }
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    if let (Some(mut stdin), Ok(text)) = (child.stdin.take(), &job.text) {
        let _ = stdin.write_all(text.as_bytes());
    }

    let start = Instant::now();
    let mut so_far = Outcome::default();
    let mut step = Step::Parsing;
    let mut finished = None;
    let mut hear = |event| match event {
        Event::Finished(outcome) => finished = Some(*outcome),
        event => {
            match &event {
                Event::Started(next) => step = *next,
                Event::Solved(part, solved) => so_far.parts[*part as usize] = Some(solved.clone()),
                Event::Drawn(_) | Event::Finished(_) => {}
            }
            listener(event);
        }
    };
    // JSON has standard output to itself.
    let mut printing: Box<dyn Write> =
        if args.json { Box::new(io::stderr()) } else { Box::new(io::stdout()) };
    if let Some(output) = child.stdout.take() {
        read_events(output, &mut hear, &mut printing);
    }
    let status = child.wait()?;

    Ok(finished.unwrap_or_else(|| {
        so_far.times[0] = start.elapsed();
        cut_short(job, so_far, step, &failure(status, args.limits), listener)
    }))
}

fn read_events(output: ChildStdout, hear: &mut dyn FnMut(Event), printing: &mut dyn Write) {
    let mut output = BufReader::new(output);
    let mut line = Vec::new();
    while (&mut output).take(LONGEST_PIECE).read_until(b'\n', &mut line).is_ok_and(|read| read > 0)
    {
        if let Some(mark) = line.iter().rposition(|&byte| byte == MARK) {
            if !line.ends_with(b"\n") {
                let _ = output.read_until(b'\n', &mut line);
            }
            if let Some(event) = Event::from_json(&line[mark + 1..]) {
                let _ = printing.write_all(&line[..mark]);
                line.clear();
                hear(event);
            }
        }
        let _ = printing.write_all(&line);
        line.clear();
    }
}

/// The outcome of a job whose process ended during `step`.
fn cut_short(
    job: &Job,
    mut outcome: Outcome,
    step: Step,
    failure: &Failure,
    listener: &mut dyn FnMut(Event),
) -> Outcome {
    match step {
        Step::Solving(part) if outcome.parts[part as usize].is_none() => {
            let solved = Solved { solution: Solution::Failed(failure.clone()), by: None };
            listener(Event::Solved(part, solved.clone()));
            outcome.parts[part as usize] = Some(solved);
        }
        _ => {
            let message = format_args!("{}, {step}: {}", job.name, failure.message);
            outcome.failure = Some(Failure::new(&failure.label, message));
        }
    }
    outcome
}

fn failure(status: ExitStatus, limits: Limits) -> Failure {
    match (status.code(), limits.time, limits.mebibytes) {
        (Some(OUT_OF_TIME), Some(time), _) => Failure::new(
            "timed out",
            format_args!("timed out after {} s; --timeout allows longer", time.as_secs_f64()),
        ),
        (Some(OUT_OF_MEMORY), _, Some(mebibytes)) => Failure::new(
            "out of memory",
            format_args!("it took more than {mebibytes} MiB; --memory-limit allows more"),
        ),
        _ => Failure::new(
            "crashed",
            format_args!("crashed ({status}). A stack overflow usually means endless recursion"),
        ),
    }
}

/// The child's side: it reports to the parent, and ends the process if a limit is passed.
pub(super) struct Child {
    deadlines: Sender<Option<Instant>>,
    limits: Limits,
}

impl Child {
    pub fn start(limits: Limits) -> Self {
        let (deadlines, news) = mpsc::channel();
        let mut deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        std::thread::spawn(move || {
            loop {
                match news.recv_timeout(BETWEEN_CHECKS) {
                    Ok(later) => deadline = later,
                    Err(RecvTimeoutError::Timeout) => enforce(deadline, limits.mebibytes),
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
        });
        Self { deadlines, limits }
    }

    pub fn send(&self, event: &Event) {
        if let Event::Started(Step::Benchmarking) = event {
            let (times, extra) = BENCH_ALLOWANCE;
            let allowed =
                self.limits.time.map(|time| time.saturating_mul(times).saturating_add(extra));
            let _ = self.deadlines.send(allowed.and_then(|time| Instant::now().checked_add(time)));
        }
        // With the parent gone, there is nobody to work for.
        if writeln!(io::stdout(), "{}{}", char::from(MARK), event.to_json()).is_err() {
            std::process::exit(1);
        }
    }
}

fn enforce(deadline: Option<Instant>, mebibytes: Option<usize>) {
    if deadline.is_some_and(|deadline| Instant::now() > deadline) {
        std::process::exit(OUT_OF_TIME);
    }
    if let Some(most) = mebibytes
        && memory_stats::memory_stats().is_some_and(|used| used.physical_mem >> 20 > most)
    {
        std::process::exit(OUT_OF_MEMORY);
    }
}
