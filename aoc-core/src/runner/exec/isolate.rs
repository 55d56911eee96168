//! Runs a task in a process of its own, so that a crash, an endless loop or a leak ends only that.
//!
//! The child writes its events to standard output behind a mark, among whatever the day prints.

use std::io::{self, Write};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use aoc_common::child::{self, Child, End, Limits, News};
use aoc_common::outcome::{Event, Failure, Outcome, Solution, Solved, Step};

const MARK: u8 = 0;
/// How many times as long as one run a benchmark may take.
const BENCH_ALLOWANCE: u32 = 10;
/// What it needs for its repeats, however quick the day is.
const BENCH_EXTRA: Duration = Duration::from_secs(5);
/// Rust says this as it aborts, and gives no other sign of the cause.
const STACK_OVERFLOW: &str = "has overflowed its stack";

/// The child's side.
pub fn tell_the_parent(event: &Event) {
    // With the parent gone, there is nobody to work for.
    if writeln!(io::stdout(), "{}{}", char::from(MARK), event.to_json()).is_err() {
        std::process::exit(1);
    }
}

/// The parent's side.
pub struct Isolated<'a> {
    /// The text's name in messages.
    pub name: &'a str,
    pub limits: Limits,
    /// Where the day's own printing goes.
    pub printing: &'a mut dyn Write,
    pub listener: &'a mut dyn FnMut(Event),
}

/// What is known of the child's work, in case it ends abruptly.
struct SoFar {
    outcome: Outcome,
    step: Step,
    /// When the step began, unless it has ended.
    running_since: Option<Instant>,
    is_finished: bool,
    has_overflowed: bool,
}

impl Isolated<'_> {
    /// Follows `child` to its end, and passes its events on.
    pub fn follow(mut self, mut child: Child) -> io::Result<Outcome> {
        let mut so_far = SoFar {
            outcome: Outcome::default(),
            step: Step::Parsing,
            running_since: None,
            is_finished: false,
            has_overflowed: false,
        };
        let mut unread = Vec::new();

        let end = loop {
            match child.hear()? {
                News::Out(bytes) => unread.extend(bytes),
                News::Err(bytes) => {
                    so_far.has_overflowed |=
                        String::from_utf8_lossy(&bytes).contains(STACK_OVERFLOW);
                    let _ = io::stderr().write_all(&bytes);
                }
                News::Nothing => {}
                News::Ended(end) => break end,
            }

            while let Some(event) = self.next_event(&mut unread) {
                if let Event::Started(Step::Benchmarking) = event {
                    let longer = |time: Duration| {
                        time.saturating_mul(BENCH_ALLOWANCE).saturating_add(BENCH_EXTRA)
                    };
                    child.allow(self.limits.time.map(longer));
                }
                so_far.note(&event);
                if !so_far.is_finished {
                    (self.listener)(event);
                }
            }
        };

        let _ = self.printing.write_all(&unread);
        Ok(if so_far.is_finished { so_far.outcome } else { self.cut_short(so_far, end) })
    }

    /// Takes the next whole event from `unread`, and passes on what the day printed before it.
    fn next_event(&mut self, unread: &mut Vec<u8>) -> Option<Event> {
        loop {
            let line_end = unread.iter().position(|&byte| byte == MARK).and_then(|mark| {
                let length = unread[mark..].iter().position(|&byte| byte == b'\n')?;
                Some(mark + length)
            });
            // The day may print marks too, so only the last on a line can start an event.
            let line = &unread[..line_end.unwrap_or(unread.len())];
            let printed = line.iter().rposition(|&byte| byte == MARK).unwrap_or(line.len());
            self.print(unread.drain(..printed).as_slice());

            let line: Vec<u8> = unread.drain(..=line_end? - printed).collect();
            match Event::from_json(&line[1..]) {
                Some(event) => return Some(event),
                None => self.print(&line),
            }
        }
    }

    fn print(&mut self, bytes: &[u8]) {
        let _ = self.printing.write_all(bytes).and_then(|()| self.printing.flush());
    }

    fn cut_short(self, so_far: SoFar, end: End) -> Outcome {
        let SoFar { mut outcome, step, running_since, has_overflowed, .. } = so_far;
        if let Some((phase, since)) = step.phase().zip(running_since) {
            outcome.times[phase] += since.elapsed();
        }

        let failure = match end {
            End::Exited(status) => crash(status, has_overflowed),
            End::TimedOut(limit) => Failure::new(
                "timed out",
                format_args!("timed out after {} s; --timeout allows longer", limit.as_secs_f64()),
            ),
            End::OutOfMemory(mebibytes) => Failure::new(
                "out of memory",
                format_args!("it took more than {mebibytes} MiB; --memory-limit allows more"),
            ),
        };

        match step {
            Step::Solving(part) if outcome.parts[part as usize].is_none() => {
                let solved = Solved { solution: Solution::Failed(failure), by: None };
                (self.listener)(Event::Solved(part, solved.clone()));
                outcome.parts[part as usize] = Some(solved);
            }
            _ => {
                let message = format_args!("{}, {step}: {}", self.name, failure.message);
                outcome.failure = Some(Failure::new(&failure.label, message));
            }
        }
        outcome
    }
}

impl SoFar {
    fn note(&mut self, event: &Event) {
        match event {
            Event::Started(step) => {
                self.step = *step;
                self.running_since = Some(Instant::now());
            }
            Event::Timed(step, took) => {
                self.running_since = None;
                if let Some(phase) = step.phase() {
                    self.outcome.times[phase] += *took;
                }
            }
            Event::Solved(part, solved) => {
                self.outcome.parts[*part as usize] = Some(solved.clone());
            }
            Event::Drawn(_) => {}
            Event::Finished(outcome) => {
                self.outcome = Outcome::clone(outcome);
                self.is_finished = true;
            }
        }
    }
}

fn crash(status: ExitStatus, has_overflowed: bool) -> Failure {
    if has_overflowed {
        return Failure::new(
            "crashed",
            "its stack overflowed, which usually means endless recursion",
        );
    }
    Failure::new("crashed", format_args!("its process ended early ({})", child::in_words(status)))
}
