//! A job is one day on one text, with the answers that it should give.

mod plan;

use std::io;
use std::time::{Duration, Instant};

pub(super) use plan::plan;

use super::day::Settings;
use super::report::Reporter;
use super::run::{self, Event, Solution};
use super::{Day, Ink, Part};
use aoc_common::answer as answers;
use aoc_common::terminal;

const WARM_UP: Duration = Duration::from_millis(100);
const MEASURING: Duration = Duration::from_secs(1);
const FEWEST_RUNS: usize = 3;
const MOST_RUNS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// The user's own.
    Input,
    /// What `--input` named.
    File,
    /// The sample with this number, or 0 if the day has none to give.
    Sample(usize),
}

pub(super) struct Job {
    pub year: u16,
    pub day: Day,
    pub source: Source,
    /// The text's name in messages.
    pub name: String,
    /// The text, or why there is none.
    pub text: Result<String, String>,
    pub settings: Settings,
    pub expected: [Option<String>; 2],
}

#[derive(Default)]
pub(super) struct Outcome {
    pub solutions: [Option<Solution>; 2],
    /// What went wrong outside the parts.
    pub failure: Option<String>,
    /// Under `--bench`, the median.
    pub time: Duration,
    pub bench: Option<Bench>,
}

pub(super) struct Bench {
    pub minimum: Duration,
    pub runs: usize,
}

impl Job {
    /// Whether `solution` is the known answer to `part`, if one is known.
    pub fn matches(&self, part: Part, solution: &Solution) -> Option<bool> {
        let expected = self.expected[part as usize].as_deref()?;
        match solution {
            // A star earned in the browser does not make an unwritten part wrong.
            Solution::Unsolved if self.source == Source::Input => None,
            Solution::Answer(answer) => {
                answers::compare(answer, expected, self.source == Source::Input)
            }
            _ => Some(false),
        }
    }

    pub fn passed(&self, outcome: &Outcome) -> bool {
        let sound = |(part, solution): (Part, &Solution)| {
            !matches!(solution, Solution::Failed(_)) && self.matches(part, solution) != Some(false)
        };
        outcome.failure.is_none() && outcome.solved().all(sound)
    }

    /// Runs the job and reports as it goes. Fails only if the report cannot be written.
    pub fn perform(
        &self,
        bench: bool,
        ink: Option<Ink>,
        reporter: &mut dyn Reporter,
    ) -> io::Result<Outcome> {
        reporter.start(self)?;
        let (mut written, mut undrawn) = (Ok(()), None);
        let mut outcome = self.solve(ink, &mut |event| match event {
            _ if written.is_err() => {}
            Event::Solved(part, solution) => written = reporter.solved(self, part, solution),
            Event::Drawn(_, Ok(drawing)) => written = reporter.drawn(&drawing),
            Event::Drawn(part, Err(cause)) => {
                undrawn = Some(format!("cannot draw part {part}: {cause:#}"))
            }
        });
        written?;
        outcome.failure = outcome.failure.or(undrawn);
        if bench && self.passed(&outcome) {
            self.measure(&mut outcome);
        } else if bench {
            terminal::notice(format_args!(
                "day {} failed, so it is not benchmarked",
                self.day.number
            ));
        }
        reporter.end(self, &outcome)?;
        Ok(outcome)
    }

    pub fn solve(&self, ink: Option<Ink>, listener: &mut dyn FnMut(Event)) -> Outcome {
        let text = match &self.text {
            Ok(text) => text,
            Err(cause) => return Outcome { failure: Some(cause.clone()), ..Outcome::default() },
        };
        let pass = run::pass(&self.day, text, &self.settings, ink, listener);
        let failure = pass.failure.map(|cause| {
            let separator = if cause.to_string().starts_with("line ") { ',' } else { ':' };
            format!("{}{separator} {cause:#}", self.name)
        });
        Outcome { solutions: pass.solutions, failure, time: pass.time, bench: None }
    }

    fn measure(&self, outcome: &mut Outcome) {
        let start = Instant::now();
        let mut times = Vec::new();
        while times.len() < FEWEST_RUNS
            || (times.len() < MOST_RUNS && start.elapsed() < WARM_UP + MEASURING)
        {
            let warm = outcome.time + start.elapsed() >= WARM_UP;
            let again = self.solve(None, &mut |_| {});
            if again.solutions != outcome.solutions {
                outcome.failure = Some("the answers changed from one run to the next".into());
                return;
            }
            times.extend(warm.then_some(again.time));
        }
        times.sort();
        outcome.time = times[times.len() / 2];
        outcome.bench = Some(Bench { minimum: times[0], runs: times.len() });
    }
}

impl Outcome {
    /// The parts that were run.
    pub fn solved(&self) -> impl Iterator<Item = (Part, &Solution)> {
        Part::BOTH
            .into_iter()
            .zip(&self.solutions)
            .filter_map(|(part, solution)| Some((part, solution.as_ref()?)))
    }
}
