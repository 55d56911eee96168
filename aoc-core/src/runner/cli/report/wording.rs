//! The words that the lines and the table share.

use aoc_common::outcome::{Outcome, Solution};
use aoc_common::record::{Source, Status};
use aoc_common::terminal::{BAD, GOOD, printable};
use aoc_common::{Part, timing};

use crate::runner::cli::job::Job;

/// A solution in a few words.
pub(super) fn words(solution: &Solution) -> String {
    match solution {
        Solution::Answer(answer) => printable(answer),
        Solution::Unsolved => "unsolved".into(),
        Solution::Failed(failure) => failure.label.clone(),
    }
}

/// How a solution stands against what is known, styled. Empty if there is nothing to say.
pub(super) fn verdict(job: &Job, part: Part, solution: &Solution) -> String {
    if let Some(reason) = solution.answer().and_then(|answer| job.rejection(part, answer)) {
        return format!("{BAD}✗ {}{BAD:#}", printable(&reason));
    }
    let known = if job.source == Source::Input { "accepted" } else { "expected" };
    match (job.judge(part, solution).ok(), &job.expected[part as usize]) {
        (Some(Status::Right), _) => format!("{GOOD}✓ as {known}{GOOD:#}"),
        (Some(Status::Unchecked), _) if job.source == Source::Sample => "(not checked)".into(),
        (Some(Status::Unsolved), _) if job.source == Source::Input => String::new(),
        (Some(_), Some(answer)) => {
            format!("{BAD}✗ differs from the {known} {}{BAD:#}", printable(answer))
        }
        _ => String::new(),
    }
}

/// What `--bench` adds to a time.
pub(super) fn spread(outcome: &Outcome) -> Option<String> {
    let timing = outcome.timing?;
    Some(format!("median of {} runs, minimum {}", timing.runs, timing::shown(timing.minimum)))
}

/// The lesson's time beside the fast solver's.
pub(super) fn comparison(outcome: &Outcome) -> Option<String> {
    let lesson = outcome.lesson_time?;
    let ratio = lesson.div_duration_f64(outcome.time());
    Some(format!(
        "lesson {}, fast {}: {ratio:.1}× as fast",
        timing::shown(lesson),
        timing::shown(outcome.time())
    ))
}
